// Arrows on the board: the way round for a seat, and single moves.

import { svg } from "../site/dom.js";
import { bearing } from "./layout.js";
import { at, chevron, circle, line, path } from "./shapes.js";

/** @import { Layout, Point } from "./layout.js" */

/**
 * @typedef {object} Mark
 * @property {number} seat
 * @property {number} origin
 * @property {number} target
 * @property {"move" | "best" | "blocked"} [kind] A blocked move ends in a cross.
 */

const CROSS = "M0-9 17-26 26-17 9 0 26 17 17 26 0 9-17 26-26 17-9 0-26-17-17-26Z";

/**
 * A few faint chevrons, the same whoever is on turn, and an arrow in the seat's colour wherever it
 * turns inwards.
 * @param {Layout} layout @param {number} seat
 * @param {boolean} full Whether to mark every step, as a diagram of the rules does.
 */
export function drawGuide(layout, seat, full) {
  const { centre, lanes, seats } = layout.geometry;
  const { homeStretch, scales } = layout.look;
  const arm = Math.round(lanes[1] / seats);
  const guide = svg("g", { class: "guide", "data-colour": layout.paint(seat) });
  let heading = Number.NaN;
  for (let step = 1; step <= centre; step++) {
    const [from, to] = [layout.square(seat, step - 1), layout.square(seat, step)];
    const edge = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const before = heading;
    heading = bearing(from, to);
    if (lanes.includes(step) || (!homeStretch && step === centre)) {
      const transform = at(edge, scales.chevron, heading);
      guide.append(
        svg("g", { class: "lane-turn", transform }, circle("", 21), chevron("", "scale(.8)")),
      );
    } else if (full) {
      const place = homeStretch ? to : towards(to, from, 30);
      const plain = !homeStretch || (step < lanes[1] && !layout.geometry.safe_steps.includes(step));
      if (plain) guide.append(chevron("chevron", at(place, scales.chevron * 1.2, heading)));
    } else if (!homeStretch) {
      // Twist's lanes run in opposite directions, so each corner says which.
      const corner = step > 1 && heading !== before;
      if (corner)
        guide.append(chevron("chevron", at(towards(to, from, 33), scales.chevron, heading)));
    } else if (step < lanes[1] && [2, Math.floor(arm / 2) + 1].includes(step % arm)) {
      guide.append(chevron("chevron", at(to, scales.chevron, heading)));
    }
  }
  return guide;
}

/**
 * @param {Layout} layout @param {Mark} mark @param {number} [slot] The yard slot that it starts from.
 * @returns {SVGElement[]} the line, to lie under the pieces, and its head, to lie over them
 */
export function drawMark(layout, { seat, origin, target, kind = "move" }, slot) {
  const points = [
    layout.point(seat, origin, slot),
    ...layout.route(seat, origin, Math.min(target, layout.geometry.centre)),
  ];
  const [before, end] = points.slice(-2);
  const angle = bearing(before, end);
  const tip = towards(end, before, 48);
  points[points.length - 1] = tip;
  const size = layout.look.scales.arrow;
  const blocked = kind === "blocked";
  return [
    svg(
      "g",
      { class: `mark mark-${kind}`, "data-kind": kind },
      path("mark-edge", line(points)),
      path("mark-line", line(points)),
      !blocked && circle("landing", layout.look.radii.landing, end),
    ),
    svg("path", {
      class: "mark-head",
      "data-kind": kind,
      d: blocked ? CROSS : "M-12-23 22 0-12 23Z",
      transform: blocked ? at(end, size) : at(tip, size, angle),
    }),
  ];
}

/** @type {(from: Point, to: Point, length: number) => Point} */
function towards(from, to, length) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}
