import { h } from "../site/dom.js";
import { onPress } from "./attempt.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "../site/dom.js" */
/** @typedef {{kind?: string, symbol?: string}} Look */

/**
 * @param {string} kind
 * @param {Child | Child[]} content
 * @param {(() => void) | null} onclick
 * @param {Attributes} [attributes]
 */
export const plainButton = (kind, content, onclick, attributes) =>
  h("button", { type: "button", class: `button ${kind}`, onclick, ...attributes }, content);

/**
 * A button that is busy while its action runs, and shows the refusal if there is one.
 * @type {(kind: string, content: Child, act: () => unknown, attributes?: Attributes) => HTMLButtonElement}
 */
export function actionButton(kind, content, act, attributes) {
  const element = plainButton(kind, content, null, attributes);
  onPress(element, async () => act());
  return element;
}

/**
 * A button that keeps the keyboard's place when the part of the page around it is drawn again.
 * @param {string} key Names the button from one drawing to the next.
 * @param {string} label
 * @param {() => unknown} act A refusal that it throws is shown.
 * @param {Look} [look] With the kind "icon", the label is only spoken.
 */
export function button(key, label, act, { kind = "", symbol } = {}) {
  const element = actionButton(kind, symbol && icon(symbol), act, { "data-key": key });
  if (element.classList.contains("icon")) {
    element.setAttribute("aria-label", label);
    element.title = label;
  } else {
    element.append(label);
  }
  return element;
}

/**
 * @param {string} href
 * @param {string} label
 * @param {Look} [look]
 */
export function link(href, label, { kind = "", symbol } = {}) {
  return h("a", { href, class: `button ${kind}`, "data-key": href }, symbol && icon(symbol), label);
}

/**
 * Replaces the container's children, unless they would look the same: a press that has begun on
 * a button is then not lost, and a screen reader does not read it all again.
 * @param {Element} container
 * @param {...(Node | null | undefined | false)} children
 */
export function redraw(container, ...children) {
  const nodes = children.filter((child) => child instanceof Node);
  const old = container.childNodes;
  if (nodes.length === old.length && nodes.every((node, i) => node.isEqualNode(old[i]))) return;

  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...nodes);
  const key = focused?.getAttribute("data-key");
  const heir = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
