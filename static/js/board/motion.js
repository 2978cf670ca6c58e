// Animation only decorates: a piece already stands where the game has it, and is shown arriving.
// So a new position never waits for an old one, and cancelling anything leaves the truth.

/** @import { Spot } from "./pieces.js" */

/** @typedef {Spot & {tilt?: number, squash?: number}} Pose `squash` above 1 is wide and low. */

const HOP_MS = 150;
const LONGEST_WALK_MS = 840;
const LEAP_MS = 380;
const REEL_MS = 300;
const FLIGHT_MS = 600;
/** From a pawn's middle to its foot, which stays on the ground when it is squashed. */
const FOOT = 44;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Pose} pose */
export function transformOf({ x, y, scale, tilt = 0, squash = 1 }) {
  const sunk = y + FOOT * scale * (1 - 1 / squash);
  return `translate(${x}px, ${sunk}px) rotate(${tilt}deg) scale(${scale * squash}, ${scale / squash})`;
}

/** @typedef {[ms: number, pose: Pose, easing?: string]} Leg The time to reach a pose from the last. */

/**
 * @param {Element} element @param {Pose} from @param {Leg[]} legs @param {number} pace
 * @returns {number} when it ends
 */
function play(element, from, legs, pace, delay = 0) {
  const total = legs.reduce((sum, [ms]) => sum + ms, 0);
  let spent = 0;
  const frames = [/** @type {Leg} */ ([0, from]), ...legs].map(([ms, pose], i) => {
    spent += ms;
    return { offset: spent / total, transform: transformOf(pose), easing: legs[i]?.[2] };
  });
  stop(element);
  element.animate(frames, { duration: total * pace, delay, fill: "backwards" });
  return delay + total * pace;
}

/** @param {Element} element */
export function stop(element) {
  for (const animation of element.getAnimations()) animation.cancel();
}

/** @type {(from: Spot, to: Pose, ms: number, height: number, swell: number) => Leg[]} */
function arc(from, to, ms, height, swell) {
  const apex = {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2 - height * to.scale,
    scale: Math.max(from.scale, to.scale) * swell,
    tilt: to.tilt ? to.tilt / 2 : Math.sign(to.x - from.x) * 8,
    squash: 0.95,
  };
  return [
    [ms / 2, apex, "ease-out"],
    [ms / 2, to, "ease-in"],
  ];
}

/**
 * Hops through every spot, the first being where it stood.
 * @param {Element} element @param {Spot[]} spots @param {number} pace
 * @param {boolean} leap Whether the last hop is a high one.
 * @returns {number} when it touches down
 */
export function hop(element, spots, pace, leap) {
  const hops = spots.length - 1;
  const ms = Math.min(LONGEST_WALK_MS, HOP_MS * Math.max(hops, 1.5)) / hops;
  const legs = spots
    .slice(1)
    .flatMap((to, i) =>
      leap && i === hops - 1
        ? arc(spots[i], { ...to, squash: 1.25 }, LEAP_MS, 95, 1.35)
        : arc(spots[i], { ...to, squash: 1.1 }, ms, 36, 1.08),
    );
  const end = play(element, spots[0], [...legs, [HOP_MS, spots[hops], "ease-out"]], pace);
  return end - HOP_MS * pace;
}

/**
 * A captured piece is knocked aside, reels, and somersaults to its yard.
 * @type {(element: Element, from: Spot, to: Spot, pace: number, delay: number) => number}
 */
export function fly(element, from, to, pace, delay) {
  const side = to.x < from.x ? -1 : 1;
  const aside = {
    x: from.x + side * 85 * from.scale,
    y: from.y - 20 * from.scale,
    scale: from.scale * 1.3,
  };
  const tilt = side * 360;
  /** @type {Leg[]} */
  const legs = [
    [REEL_MS * 0.3, { ...aside, tilt: side * 32, squash: 1.15 }, "ease-out"],
    [REEL_MS * 0.35, { ...aside, tilt: side * 10 }],
    [REEL_MS * 0.35, { ...aside, tilt: side * 24 }],
    ...arc(aside, { ...to, tilt, squash: 1.2 }, FLIGHT_MS * 0.8, 90, 1.2),
    [FLIGHT_MS * 0.2, { ...to, tilt }, "ease-out"],
  ];
  return play(element, from, legs, pace, delay);
}

/** Makes room, or closes up. @type {(element: Element, from: Spot, to: Spot, pace: number, delay: number) => number} */
export const shuffle = (element, from, to, pace, delay) =>
  play(element, from, [[HOP_MS, to, "ease-out"]], pace, delay);

/** @type {(element: Element, delay: number) => void} */
export function appear(element, delay) {
  element.animate({ opacity: [0, 1] }, { duration: 120, delay, fill: "backwards" });
}

/** A shake of the head. @param {Element} element */
export function refuse(element) {
  element.animate({ translate: ["0", "-12px", "10px", "-6px", "0"] }, 280);
}
