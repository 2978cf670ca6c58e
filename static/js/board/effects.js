// What makes a moment of a move: sparks, and the pawns' feelings. Fetched once a game is under way.

import { svg } from "../site/dom.js";
import { face } from "./pawn.js";
import { at, BURST, circle, path, star } from "./shapes.js";

/** @import { Mood } from "./pawn.js" */
/** @import { Spot } from "./pieces.js" */

/**
 * @typedef {object} Cue
 * @property {SVGElement} piece
 * @property {Spot} spot Where it comes to stand.
 * @property {SVGElement} layer For what is drawn behind the pieces.
 * @property {number} pace
 * @property {number} delay
 */

/** Plays an ornament once, and takes it away. @type {(part: Element, frames: Keyframe[], duration: number, delay: number) => void} */
function once(part, frames, duration, delay) {
  part.classList.add("effect");
  const animation = part.animate(frames, { duration, delay });
  animation.onfinish = () => part.remove();
}

/** A figure that spreads from the spot and fades. @type {(cue: Cue, figure: Element, size: number, ms: number) => void} */
function spread({ piece, spot, layer, pace, delay }, figure, size, ms) {
  const { x, y, scale } = spot;
  const grown = (/** @type {number} */ by) => `translate(${x}px, ${y}px) scale(${scale * by})`;
  const frames = [
    { transform: grown(size * 0.4), opacity: 1, easing: "ease-out" },
    { transform: grown(size * 0.9), opacity: 1, offset: 0.45 },
    { transform: grown(size), opacity: 0 },
  ];
  const part = layer.appendChild(svg("g", { "data-colour": piece.dataset.colour }, figure));
  once(part, frames, ms * pace, delay);
}

/** A ring of stars. It moves as one, which costs a slow phone no more than one star. @param {number} count */
const stars = (count, degrees = 0) =>
  svg(
    "g",
    {},
    Array.from({ length: count }, (_, i) =>
      star(`rotate(${degrees + (i * 360) / count}) ${at({ x: 0, y: -62 }, i % 2 ? 0.24 : 0.34)}`),
    ),
  );

/** Lays another face over the smile for a while. @type {(piece: Element, mood: Mood, ms: number, delay: number) => void} */
function feel(piece, mood, ms, delay) {
  const mask = svg("g", {}, circle("piece-skin", 26, { x: 0, y: -50 }), face(mood));
  piece.firstElementChild?.append(mask);
  once(mask, [{ opacity: 1 }, { opacity: 1 }], ms, delay);
}

/** @type {(piece: Element, poses: string[], duration: number, delay: number) => void} */
function gesture(piece, poses, duration, delay) {
  const frames = ["none", ...poses, "none"].map((transform) => ({ transform, easing: "ease-out" }));
  piece.firstElementChild?.animate(frames, { duration, delay });
}

/** Jumps for joy. @type {(piece: Element, pace: number, delay: number) => void} */
export function cheer(piece, pace, delay) {
  const jump = (/** @type {number} */ tilt) => `translateY(-60px) rotate(${tilt}deg) scale(1.5)`;
  feel(piece, "happy", 1100 * pace, delay);
  gesture(piece, [jump(-12), "scale(1.3, 1.1)", jump(12)], 700 * pace, delay);
}

/** Droops, and shakes its head. @type {(piece: Element, pace: number) => void} */
export function sulk(piece, pace) {
  const droops = [-9, 9, -9, 9].map((tilt) => `translateY(5px) rotate(${tilt}deg) scale(1.05, .9)`);
  feel(piece, "sad", 1400 * pace, 0);
  gesture(piece, droops, 900 * pace, 0);
}

/** @param {Cue} cue */
export function enter(cue) {
  feel(cue.piece, "happy", cue.delay + 600 * cue.pace, 0);
  spread(cue, circle("ripple", 50), 2, 420);
  spread(cue, stars(6), 2.3, 520);
}

/** @param {Cue} cue */
export function finish(cue) {
  // A finished piece is drawn small, but its party is not.
  const large = { ...cue, spot: { ...cue.spot, scale: cue.spot.scale * 1.5 } };
  cheer(cue.piece, cue.pace, cue.delay);
  spread(large, circle("ripple", 50), 3, 520);
  spread(large, stars(10), 3.4, 700);
  spread({ ...large, delay: cue.delay + 220 * cue.pace }, stars(8, 20), 2.6, 600);
}

/** @param {Cue} cue @param {Element[]} victims @param {number} home When they are back in their yard. */
export function capture(cue, victims, home) {
  const { piece, layer, pace, delay } = cue;
  feel(piece, "happy", 1000 * pace, delay);
  // They see it coming.
  const dread = Math.max(0, delay - 300 * pace);
  for (const victim of victims) {
    feel(victim, "sad", home - dread + 900 * pace, dread);
    feel(victim, "hurt", home - delay, delay);
  }
  const flash = svg("g", {}, path("burst", BURST), path("burst-core", BURST, "scale(.62)"));
  spread(cue, flash, 2.3, 420);
  spread(cue, stars(8), 3.4, 560);
  const jolts = ["0, 0", "-.3%, 1%", ".5%, -.5%", "-.3%, .3%", "0, 0"];
  layer.ownerSVGElement?.animate(
    { transform: jolts.map((by) => `translate(${by})`) },
    { duration: 240 * pace, delay },
  );
}
