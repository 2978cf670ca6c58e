import { h } from "../site/dom.js";

const shelf = document.getElementById("toasts") ?? h("div", { class: "toasts" });

/**
 * Where toasts can be seen and pressed, best first. A modal dialog makes all else inert. At a
 * table they keep off the board: in the dock, or in a sheet that lies over it.
 */
const PLACES = ["dialog.dialog[open]", "[data-holds-toasts]", "#dock-cards", "body"];

export function raiseToasts() {
  const [parent] = PLACES.flatMap((place) => [...document.querySelectorAll(place)].slice(-1));
  if (shelf.parentNode !== parent) parent.append(shelf);
}

/** @param {Element} sheet a column that may lie over the dock @param {boolean} open */
export function holdToasts(sheet, open) {
  sheet.toggleAttribute("data-holds-toasts", open);
  raiseToasts();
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
