import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "./buttons.js";
import { icon } from "./icons.js";
import { raiseToasts } from "./toast.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [value] what `closed` resolves to
 * @property {string} [kind] "primary", "quiet" or "danger"
 * @property {string} [submits] the id of a form to submit, instead of closing
 *
 * @typedef {{element: HTMLDialogElement, closed: Promise<string>, close: (value?: string) => void}} Dialog
 */

let opened = 0;

/**
 * Show a modal dialog. `closed` resolves to the chosen action's value, or "" if it was dismissed.
 * @param {object} parts
 * @param {string | Node} parts.title
 * @param {string | Node | (string | Node | null | false)[]} [parts.body]
 * @param {Action[]} [parts.actions]
 * @param {boolean} [parts.dismissible]
 * @param {string} [parts.name] becomes `data-dialog`
 * @returns {Dialog}
 */
export function openDialog({ title, body = [], actions = [], dismissible = true, name }) {
  const id = `dialog-${++opened}`;
  const opener = document.activeElement;
  /** @type {(value: string) => void} */
  let resolve;
  /** @type {Promise<string>} */
  const closed = new Promise((settle) => {
    resolve = settle;
  });

  function close(value = "") {
    if (!element.isConnected) return;
    element.close();
    raiseToasts();
    element.remove();
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    resolve(value);
  }

  const buttons = actions.map(({ label, value, kind = "", submits }) =>
    plainButton(kind, label, submits ? null : () => close(value), {
      type: submits ? "submit" : "button",
      form: submits,
      value,
    }),
  );
  const parts = [body].flat().map((part) => (typeof part === "string" ? h("p", null, part) : part));
  const content = h("div", { class: "dialog-body", id: `${id}-body` }, parts);
  const element = h(
    "dialog",
    {
      class: "dialog",
      tabindex: -1,
      "data-dialog": name,
      "aria-labelledby": id,
      "aria-describedby": typeof body === "string" ? content.id : null,
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id }, title),
      dismissible &&
        plainButton("quiet icon", icon("close"), () => close(), { "aria-label": gettext("Close") }),
    ),
    content,
    buttons.length > 0 && h("div", { class: "dialog-actions" }, buttons),
  );

  element.addEventListener("cancel", (event) => {
    event.preventDefault();
    if (dismissible) close();
  });
  // Browsers close a dialog on a second Escape whatever the page says.
  element.addEventListener("close", () => {
    if (dismissible) close(element.returnValue);
    else if (element.isConnected) element.showModal();
  });
  // Both ends of the click must be on the backdrop: selecting text may well end there.
  let pressedBackdrop = false;
  element.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === element;
  });
  element.addEventListener("click", (event) => {
    if (dismissible && pressedBackdrop && event.target === element) close();
  });

  element.classList.toggle("with-input", element.querySelector("input[autofocus]") !== null);
  document.body.append(element);
  element.showModal();
  raiseToasts();
  if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
  // No button gets the focus: a Space meant for the die must not answer a question.
  if (!element.querySelector("[autofocus]")) element.focus();
  return { element, closed, close };
}

/**
 * @param {{title: string | Node, body?: string | Node, confirm: string, danger?: boolean, name?: string}} parts
 * @returns {Promise<boolean>}
 */
export async function confirmDialog({ title, body, confirm, danger = false, name = "confirm" }) {
  const actions = [
    { label: gettext("Cancel"), value: "" },
    { label: confirm, value: "yes", kind: danger ? "danger" : "primary" },
  ];
  return (await openDialog({ title, body, actions, name }).closed) === "yes";
}
