// Animation only decorates: a piece already stands where the game has it, and is shown arriving.
// So a new position never waits for an old one, and cancelling anything leaves the truth.

/** @import { Point } from "./layout.js" */
/** @import { Spot } from "./pieces.js" */

const HOP_MS = 150;
const LONGEST_WALK_MS = 840;
const FLIGHT_MS = 520;

/** @type {(spot: Spot) => string} */
export const transformOf = ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`;

/** @type {(from: Spot, to: Spot, height: number, swell: number) => Spot} */
const apex = (from, to, height, swell) => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2 - height,
  scale: Math.max(from.scale, to.scale) * swell,
});

/** @type {(element: Element, frames: Keyframe[], duration: number, delay?: number) => number} */
function play(element, frames, duration, delay = 0) {
  stop(element);
  element.animate(frames, { duration, delay, fill: "backwards" });
  return delay + duration;
}

/** @param {Element} element */
export function stop(element) {
  for (const animation of element.getAnimations()) animation.cancel();
}

/** @type {(from: Spot, to: Spot, height: number, swell: number) => Keyframe[]} */
const arc = (from, to, height, swell) => [
  { transform: transformOf(from), easing: "ease-out" },
  { transform: transformOf(apex(from, to, height, swell)), easing: "ease-in" },
];

/**
 * Hops through every spot, the first being where it stood.
 * @param {Element} element @param {Spot[]} spots @param {number} pace
 * @returns {number} the time that it takes
 */
export function hop(element, spots, pace) {
  const hops = spots.length - 1;
  const frames = spots.slice(1).flatMap((to, i) => arc(spots[i], to, 34, 1.16));
  frames.push({ transform: transformOf(spots[hops]) });
  return play(element, frames, Math.min(LONGEST_WALK_MS, HOP_MS * Math.max(hops, 2)) * pace);
}

/** @type {(element: Element, from: Spot, to: Spot, pace: number, delay: number) => number} */
export function fly(element, from, to, pace, delay) {
  const frames = [...arc(from, to, 130, 1.7), { transform: transformOf(to) }];
  return play(element, frames, FLIGHT_MS * pace, delay);
}

/** Makes room, or closes up. @type {(element: Element, from: Spot, to: Spot, pace: number, delay: number) => number} */
export function shuffle(element, from, to, pace, delay) {
  const frames = [from, to].map((spot) => ({ transform: transformOf(spot), easing: "ease-out" }));
  return play(element, frames, HOP_MS * pace, delay);
}

/** A ring that spreads from a capture or an arrival. @type {(ring: Element, point: Point, pace: number, delay: number) => void} */
export function ripple(ring, point, pace, delay) {
  const frames = [
    { transform: transformOf({ ...point, scale: 0.6 }), opacity: 1, easing: "ease-out" },
    { transform: transformOf({ ...point, scale: 2.6 }), opacity: 0 },
  ];
  const animation = ring.animate(frames, { duration: FLIGHT_MS * pace, delay });
  animation.onfinish = () => ring.remove();
}

/** @type {(element: Element, delay: number) => void} */
export function appear(element, delay) {
  element.animate({ opacity: [0, 1] }, { duration: 120, delay, fill: "backwards" });
}

/** A shake of the head. @param {Element} element */
export function refuse(element) {
  element.animate({ translate: ["0", "-12px", "10px", "-6px", "0"] }, 280);
}
