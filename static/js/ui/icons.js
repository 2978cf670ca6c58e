import { svg } from "../site/dom.js";

const SEAT_SHAPES = [
  "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0z",
  "M12 3l10 17H2z",
  "M12 1.5 22.5 12 12 22.5 1.5 12z",
  "M4 4h16v16H4z",
];

/** @param {string} name one of those in templates/partials/icons.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

/** A seat's shape in its colour: circle, triangle, diamond or square.
 * @param {number} seat */
export function seatMark(seat) {
  return svg(
    "svg",
    { class: "seat-mark", viewBox: "0 0 24 24", "data-colour": seat, "aria-hidden": true },
    svg("path", { d: SEAT_SHAPES[seat] }),
  );
}
