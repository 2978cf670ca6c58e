// The grid of Twist, after the embroidered cloths that Chowka Bhara is played on.

import { svg } from "../site/dom.js";
import { middleOf, SQUARE } from "./layout.js";
import { at, circle, path, quarter, rect, slots, tiles } from "./shapes.js";

/** @import { Layout, Point } from "./layout.js" */

const PETALS =
  "M0 0Q-4-26 0-40Q4-26 0 0Q26-4 40 0Q26 4 0 0Q4 26 0 40Q-4 26 0 0Q-26 4-40 0Q-26-4 0 0";
const LEAVES =
  "M0 0Q2-34 36-36Q34-2 0 0Q34 2 36 36Q2 34 0 0Q-2 34-36 36Q-34 2 0 0Q-34-2-36-36Q-2-34 0 0";

/** @param {Point} point */
const flower = (point) =>
  svg(
    "g",
    { class: "flower", transform: at(point) },
    path("leaves", LEAVES),
    path("petals", PETALS),
    circle("heart", 6),
  );

/** @param {Layout} layout */
function drawTwist(layout) {
  const { geometry, width } = layout;
  const { margin } = layout.look;
  const starts = geometry.paths.map((steps) => String(steps[0]));
  const inner = [...starts, String(geometry.paths[0][geometry.centre])];
  const safe = geometry.safe.filter((square) => !inner.includes(String(square)));
  return [
    rect("frame", -margin, -margin, width + 2 * margin, width + 2 * margin, 44),
    ...lanes(layout),
    ...safe.flatMap((square) => [tiles("safe-tile", [square]), flower(middleOf(square))]),
    ...layout.seats.map((seat) => drawSeat(layout, seat)),
  ];
}

/** Each lane is a ring of squares in a shade of its own, with a seam round it. @param {Layout} layout */
function lanes({ geometry, width }) {
  const rings = Array.from({ length: (geometry.size + 1) / 2 }, (_, lane) => lane);
  const last = geometry.size - 1;
  const squares = geometry.paths[0].slice(0, geometry.centre);
  return [
    ...rings.slice(0, -1).map((lane) =>
      tiles(
        `tile lane-${lane}`,
        squares.filter(
          ([row, column]) => Math.min(row, column, last - row, last - column) === lane,
        ),
      ),
    ),
    ...rings.map((lane) => {
      const inset = lane * SQUARE;
      return rect("seam", inset, inset, width - 2 * inset, width - 2 * inset, 12);
    }),
  ];
}

/** A seat's yard, start square and share of the centre. @param {Layout} layout @param {number} seat */
function drawSeat(layout, seat) {
  const { width, middle, geometry } = layout;
  const y = width + 44;
  const trim = (/** @type {number} */ from, /** @type {number} */ to) =>
    Array.from(
      { length: Math.ceil((to - from) / 38) },
      (_, i) => `M${from + i * 38} ${y - 13}l10 13-10 13-10-13Zm19 10 3 3-3 3-3-3Z`,
    ).join("");
  const yardEnd = middle + 76;
  return quarter(
    layout,
    seat,
    svg(
      "g",
      { transform: layout.rotation(seat) },
      path("trim", trim(yardEnd, width - 10)),
      path("trim ornament", trim((yardEnd % 38) - 38, yardEnd)),
      rect("yard", -70, y - 35, middle + 112, 70, 35),
      rect("yard-glow", -70, y - 35, middle + 112, 70, 35),
      path("way-in", `M${middle - 14} ${y + 8}l14-15 14 15`),
      tiles("own-tile", [geometry.paths[0][0]]),
      flower(middleOf(geometry.paths[0][0])),
      path("goal", `M${middle} ${middle + 4}l40 40h-80Z`),
    ),
    ...slots(layout, seat),
  );
}

/** @type {import("./layout.js").Look} */
export const twist = {
  draw: drawTwist,
  yard: ({ middle, width }, slot) => ({
    x: -32 + slot * Math.min(82, (middle + 26) / 4),
    y: width + 44,
  }),
  margin: 88,
  drop: 17,
  home: 29,
  homeStretch: false,
  scales: { piece: 0.74, yardPiece: 0.54, chevron: 0.62, arrow: 0.7, badge: 0.62 },
  radii: { landing: 44, slot: 31 },
};
