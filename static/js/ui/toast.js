import { h } from "../site/dom.js";

const shelf = document.getElementById("toasts") ?? h("div", { class: "toasts" });

/** A modal dialog makes all else inert, so the toasts move into the topmost one. */
export function raiseToasts() {
  const parent = [...document.querySelectorAll("dialog.dialog[open]")].at(-1) ?? document.body;
  if (shelf.parentNode !== parent) parent.append(shelf);
}

/**
 * Say something without taking the focus.
 * @param {string | Node} content
 * @param {{kind?: string, ms?: number}} [how] kind: "error", "success" or "panel"; ms: Infinity to stay
 * @returns {HTMLElement} remove it to end the toast early
 */
export function toast(content, { kind = "", ms = 6000 } = {}) {
  const element = h("div", { class: `toast ${kind}` }, content);
  for (const other of [...shelf.children]) {
    if (typeof content === "string" && other.textContent === content) other.remove();
  }
  raiseToasts();
  shelf.append(element);
  const expire = () => {
    if (element.matches(":hover, :focus-within")) setTimeout(expire, 1000);
    else element.remove();
  };
  if (Number.isFinite(ms)) setTimeout(expire, ms);
  return element;
}
