/** Buttons that keep the keyboard's place when the part of the page around them is drawn again. */

import { h } from "../site/dom.js";
import { onPress } from "../ui/attempt.js";
import { icon } from "../ui/icons.js";

/** @typedef {{kind?: string, symbol?: string}} Look */

/**
 * @param {string} key Names the button from one drawing to the next.
 * @param {string} label
 * @param {() => unknown} act A refusal that it throws is shown.
 * @param {Look} [look] With the kind "icon", the label is only spoken.
 */
export function button(key, label, act, { kind = "", symbol } = {}) {
  const element = h("button", { type: "button", class: `button ${kind}`, "data-key": key });
  if (symbol) element.append(icon(symbol));
  if (element.classList.contains("icon")) {
    element.setAttribute("aria-label", label);
    element.title = label;
  } else {
    element.append(label);
  }
  onPress(element, async () => act());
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
