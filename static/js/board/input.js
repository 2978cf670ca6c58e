// Turns a pointer into the move that it most likely means. Fingers are wider than Classic's squares,
// so the nearest movable piece counts, not the element that happened to be hit.

import { distance, SQUARE } from "./layout.js";

/** @import { Point } from "./layout.js" */

const FINGER_PIXELS = 30;

/**
 * @typedef {object} Target
 * @property {Point} point
 * @property {number} origin
 * @property {Element[]} [parts] What shows it, which may reach beyond its square.
 * @property {number} [lockOf] The seat, if this is its lock on the centre.
 * @property {"movable" | "landing" | "stuck"} kind
 */

/**
 * @param {SVGSVGElement} element
 * @param {() => Target[]} targets
 * @param {{point: (target?: Target) => void, pick: (target: Target) => void}} listener
 */
export function watchPointer(element, targets, listener) {
  const find = (/** @type {MouseEvent} */ event) => {
    const toScreen = element.getScreenCTM();
    if (!toScreen) return undefined;
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    const reach = Math.max(SQUARE * 0.75, FINGER_PIXELS / toScreen.a);
    return nearest(targets(), point, reach, /** @type {Node} */ (event.target));
  };
  element.addEventListener("pointermove", (event) => listener.point(find(event)));
  element.addEventListener("pointerleave", () => listener.point());
  const pick = (/** @type {MouseEvent} */ event) => {
    const target = find(event);
    if (target) listener.pick(target);
  };
  element.addEventListener("click", pick);
  // A mouse gives no click if what it pressed, such as an arrow, is redrawn before it lets go.
  /** @type {Node | null} */
  let pressed = null;
  element.addEventListener("pointerdown", ({ target, pointerType, button }) => {
    pressed = pointerType === "mouse" && button === 0 ? /** @type {Node} */ (target) : null;
  });
  element.addEventListener("pointerup", (event) => {
    if (pressed?.isConnected === false) pick(event);
    pressed = null;
  });
}

/** @param {Target[]} targets @param {Point} point @param {number} reach @param {Node} hit */
function nearest(targets, point, reach, hit) {
  const away = (/** @type {Target} */ target) => distance(target.point, point);
  const sorted = [...targets].sort((a, b) => away(a) - away(b));
  const onSquare = (/** @type {Target["kind"]} */ kind) =>
    sorted.find(
      (target) =>
        target.kind === kind &&
        Math.abs(target.point.x - point.x) <= SQUARE / 2 &&
        Math.abs(target.point.y - point.y) <= SQUARE / 2,
    );
  const touched = (/** @type {Target["kind"]} */ kind) =>
    sorted.find(
      (target) => target.kind === kind && target.parts?.some((part) => part.contains(hit)),
    );
  // A near miss of a piece must not play another whose landing square happens to lie beside it.
  return (
    touched("movable") ??
    onSquare("movable") ??
    onSquare("stuck") ??
    touched("landing") ??
    sorted.find((target) => target.kind === "movable" && away(target) <= reach * 0.65) ??
    onSquare("landing") ??
    touched("stuck") ??
    sorted.find((target) => away(target) <= reach)
  );
}
