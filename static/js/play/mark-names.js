import { h } from "../site/dom.js";

/** @import { View } from "./view.js" */

/**
 * A sentence in parts, with the players' names marked for a page translator to leave alone.
 * @param {View} view
 * @param {string} sentence
 */
export function markNames(view, sentence) {
  const names = view.state.seats
    .map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (names.length === 0) return [sentence];
  const parts = sentence.split(new RegExp(`(^|\\P{L})(${names.join("|")})(?!\\p{L})`, "u"));
  return parts.map((part, i) => (i % 3 === 2 ? h("span", { translate: "no" }, part) : part));
}
