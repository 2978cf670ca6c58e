// The smiling pawn, drawn round the middle of its square. Its head reaches into the square above.

import { svg } from "../site/dom.js";
import { emblem, path } from "./shapes.js";

const OUTLINE = "M-18-25A31 31 0 1 1 18-25C22-4 41 4 41 25A41 19 0 0 1-41 25C-41 4-22-4-18-25Z";
const SHADE = "M-19-26Q0-15 19-26L22-16Q0-7-22-16ZM-41 23A43 19 0 0 0 41 23A41 21 0 0 1-41 23Z";
const EYES = "M-16-55a4 5 0 1 0 8 0 4 5 0 1 0-8 0M8-55a4 5 0 1 0 8 0 4 5 0 1 0-8 0";
const FACES = {
  calm: `${EYES}M-11-42Q0-35 11-42Q0-28-11-42`,
  happy: "M-19-53q7-13 14 0-7-7-14 0M5-53q7-13 14 0-7-7-14 0M-13-44H13a13 14 0 0 1-26 0",
  sad: `${EYES}M-10-34Q0-47 10-34Q0-41-10-34M-20-63l10-5M20-63l-10-5`,
  hurt: "M-19-63l12 7-12 6 9-6ZM19-63l-12 7 12 6-9-6ZM-7-37a7 8 0 1 0 14 0 7 8 0 1 0-14 0",
};

/** @typedef {keyof typeof FACES} Mood */

/** @param {Mood} mood */
export const face = (mood) => path("piece-face", FACES[mood]);

/** @param {number} colour @param {Mood} [mood] */
export const pawn = (colour, mood = "calm") =>
  svg(
    "g",
    { class: "piece-body" },
    svg("ellipse", { class: "piece-shadow", cx: 3, cy: 34, rx: 48, ry: 21 }),
    path("piece-rim", OUTLINE),
    path("piece-top", OUTLINE),
    path("piece-shade", SHADE),
    path("piece-gleam", "M-21-64q4-8 13-10"),
    face(mood),
    emblem(colour, "translate(0 13) scale(.8)"),
  );
