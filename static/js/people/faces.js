// People's avatars and the computers' characters. The stylesheet gives each its picture, which has
// no eyes or mouth: those are drawn here, so that every face has every mood.

import { colourOf } from "../site/colours.js";
import { h, svg } from "../site/dom.js";
import { seatMark } from "../ui/icons.js";

/** @typedef {"calm" | "happy" | "sad"} Mood */

const MOOD_MS = 1600;
/** On a picture of 64 by 64: what is stroked, and what is filled. */
export const FEATURES = {
  calm: ["M28 44q4 4 8 0", "M25 32a2.5 3 0 1 0 .01 0M39 32a2.5 3 0 1 0 .01 0"],
  happy: ["M22 36q3-5 6 0m8 0q3-5 6 0", "M26 43h12a6 6.5 0 0 1-12 0"],
  sad: ["M22 35q3 2 6-1m8 0q3 3 6 1M28 47q4-4 8 0", ""],
};
const TEAR = "M43 38c5 7-5 7 0 0";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Mood} mood */
function features(mood) {
  const [stroked, filled] = FEATURES[mood];
  return svg(
    "svg",
    { viewBox: "0 0 64 64" },
    svg("path", { class: "stroked", d: stroked }),
    svg("path", { d: filled }),
    mood === "sad" && svg("path", { class: "tear", d: TEAR }),
  );
}

/** @param {{avatar?: string | null}} entry @param {Mood} [mood] */
export const face = ({ avatar }, mood = "calm") =>
  h("span", { class: "face", "data-avatar": avatar, "aria-hidden": true }, features(mood));

/**
 * A face on its seat's colour, with that colour's shape, once it has one.
 * @param {{avatar?: string | null, colour?: string | null}} entry
 * @param {Mood} [mood]
 */
export function markedFace(entry, mood) {
  const colour = entry.colour ? colourOf(entry) : null;
  const mark = colour !== null && seatMark(colour);
  return h("span", { class: "marked-face", "data-colour": colour }, face(entry, mood), mark);
}

/**
 * Show a mood for a moment.
 * @param {Element} element a face, or what holds one
 * @param {"happy" | "sad"} mood
 */
export function react(element, mood) {
  const shown = element.querySelector(".face") ?? element;
  const show = (/** @type {Mood} */ next) => {
    shown.setAttribute("data-mood", next);
    shown.querySelector("svg")?.replaceWith(features(next));
  };
  clearTimeout(timers.get(shown));
  timers.set(shown, setTimeout(show, MOOD_MS, "calm"));
  show(mood);
}
