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

/** Chevrons between the squares, where no piece covers them. @param {Layout} layout @param {number} seat */
export function drawGuide(layout, seat) {
  const { centre, lanes } = layout.geometry;
  const { homeStretch, scales } = layout.look;
  const guide = svg("g", { class: "guide", "data-colour": layout.paint(seat) });
  for (let step = 1; step <= centre; step++) {
    const turning = lanes.includes(step) || (!homeStretch && step === centre);
    const [from, to] = [layout.square(seat, step - 1), layout.square(seat, step)];
    if (!turning && homeStretch && (step % 2 === 0 || step > lanes[1])) continue;
    const edge = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const size = scales.chevron * (turning ? 1.15 : 1);
    const transform = at(edge, size, bearing(from, to));
    guide.append(
      turning
        ? svg("g", { class: "lane-turn", transform }, circle("", 23), chevron("", "scale(.9)"))
        : svg("g", { transform }, chevron("chevron-edge", ""), chevron("chevron", "")),
    );
  }
  return guide;
}

/** @param {Layout} layout @param {Mark} mark @param {number} [slot] The yard slot that it starts from. */
export function drawMark(layout, { seat, origin, target, kind = "move" }, slot) {
  const points = [
    layout.point(seat, origin, slot),
    ...layout.route(seat, origin, Math.min(target, layout.geometry.centre)),
  ];
  const [before, end] = points.slice(-2);
  const angle = bearing(before, end);
  // The line stops at the rims of the pieces at both ends, so that they stay in view.
  points[0] = towards(points[0], points[1], layout.look.radii.piece);
  const tip = towards(end, before, 48);
  points[points.length - 1] = tip;
  const size = layout.look.scales.arrow;
  return svg(
    "g",
    { class: `mark mark-${kind}`, "data-colour": layout.paint(seat) },
    path("mark-edge", line(points)),
    path("mark-line", line(points)),
    kind === "blocked"
      ? path(
          "mark-head",
          "M0-9 17-26 26-17 9 0 26 17 17 26 0 9-17 26-26 17-9 0-26-17-17-26Z",
          at(end, size),
        )
      : path("mark-head", "M-12-23 22 0-12 23Z", at(tip, size, angle)),
    kind === "blocked" ? null : circle("landing", layout.look.radii.landing, end),
  );
}

/** @type {(from: Point, to: Point, length: number) => Point} */
function towards(from, to, length) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}
