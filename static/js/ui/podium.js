/** The pieces of a podium, for a game or a tournament. Its styles are in `podium.css`. */

import { h, svg } from "../site/dom.js";
import { number } from "../site/i18n.js";

/** @import { Child } from "../site/dom.js" */

/** 24 wide and 16 high. */
export const CROWN = "M4 15 2 4l6 4 4-7 4 7 6-4-2 11z";

export const crown = () =>
  svg(
    "svg",
    { class: "crown", viewBox: "0 0 24 16", "aria-hidden": true },
    svg("path", { d: CROWN }),
  );

/**
 * @param {{place: number | null, raised: boolean, colour?: number | null}} step
 * @param {Node[]} people those who stand on it
 * @param {...(Child | Child[])} words what is written on it, under the place
 */
export function podiumStep({ place, raised, colour }, people, ...words) {
  return h(
    "li",
    { class: raised ? "raised" : "below", "data-place": place, "data-colour": colour },
    h("div", { class: "standing-side" }, people),
    h(
      "div",
      { class: "standing-step" },
      place !== null && h("span", { class: "standing-place" }, number(place)),
      ...words,
    ),
  );
}
