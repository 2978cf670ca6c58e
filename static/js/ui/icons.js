import { svg } from "../site/dom.js";

const SEAT_SHAPES = [
  "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0z",
  "M12 3l10 17H2z",
  "M12 1.5 22.5 12 12 22.5 1.5 12z",
  "M4 4h16v16H4z",
  "M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",
  "M12 2.5A9.5 9.5 0 1 0 21.5 12 6.8 6.8 0 1 1 12 2.5z",
];

/** @param {string} name one of those in templates/partials/icons.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

/** A colour's shape: circle, triangle, diamond, square, plus or moon.
 * @param {number} colour */
export function seatMark(colour) {
  return svg(
    "svg",
    { class: "seat-mark", viewBox: "0 0 24 24", "data-colour": colour, "aria-hidden": true },
    svg("path", { d: SEAT_SHAPES[colour] }),
  );
}
