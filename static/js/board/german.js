// German's board: round fields joined by a line, painted on wood, with turned pawns.

import { svg } from "../site/dom.js";
import { bearing } from "./layout.js";
import { at, circle, emblem, line, path, quarter, rect, slots } from "./shapes.js";

/** @import { Layout, Look } from "./layout.js" */

const YARD_MIDDLE = { x: 190, y: 910 };
const ROSETTE = "M0-34 8-8 34 0 8 8 0 34-8 8-34 0-8-8Z";

/** Wavy lines from edge to edge, unevenly spaced and the same every time. @param {number} width */
function grain(width) {
  const lines = Array.from({ length: 24 }, (_, i) => {
    const y = Math.round(22 + i * 46 + 15 * Math.sin(i * 2.4));
    const [bend, sway] = [0.5, 0.37].map((rate) => Math.round(34 * Math.sin(i * rate)));
    return `M0 ${y}c${width * 0.3} ${bend} ${width * 0.6} ${-sway} ${width} 0`;
  });
  return [0, 1].map((kind) =>
    path(`grain grain-${kind}`, lines.filter((_, i) => Number(i % 3 === 0) === kind).join("")),
  );
}

/** @param {Layout} layout */
function drawGerman(layout) {
  const { width, middle, seats, geometry } = layout;
  const { margin } = layout.look;
  const ring = layout.route(layout.bottom, -1, geometry.goal - 1);
  const ways = seats.map((seat) => line(layout.route(seat, geometry.goal - 2, geometry.centre)));
  return [
    rect("frame", -margin, -margin, width + 2 * margin, width + 2 * margin, 48),
    rect("wood", -8, -8, width + 16, width + 16, 28),
    ...grain(width),
    path("track", `${line(ring)}Z${ways.join("")}`),
    ...ring.map((point) => circle("tile", 41, point)),
    path("rosette", ROSETTE, at({ x: middle, y: middle })),
    ...seats.map((seat) => drawSeat(layout, seat)),
  ];
}

/** A seat's yard, start square and goal. @param {Layout} layout @param {number} seat */
function drawSeat(layout, seat) {
  const { goal, centre } = layout.geometry;
  const [start, next] = layout.route(seat, -1, 1);
  const yard = layout.turned(seat, YARD_MIDDLE);
  return quarter(
    layout,
    seat,
    circle("yard", 166, yard),
    circle("yard-floor", 140, yard),
    circle("yard-glow", 153, yard),
    path("ornament rosette", ROSETTE, at(yard, 2, 45)),
    path("ornament rosette", ROSETTE, at(yard, 3.2)),
    ...slots(layout, seat),
    circle("own-tile", 43, start),
    path("way-in", "M-20 0H20M4-17 21 0 4 17", at(start, 1, bearing(start, next))),
    ...layout
      .route(seat, goal - 1, centre)
      .map((point) =>
        svg(
          "g",
          { class: "in-goal", transform: at(point) },
          circle("own-tile", 41),
          circle("slot", 29),
          emblem(layout.paint(seat), "scale(.75)"),
        ),
      ),
  );
}

/** @type {Look} */
export const german = {
  draw: drawGerman,
  yard: { middle: YARD_MIDDLE, spread: 54 },
  teamBadge: [
    { x: 44, y: 1056 },
    { x: 104, y: 1056 },
  ],
  margin: 32,
  home: 0,
  homeStretch: true,
  scales: { piece: 1, yardPiece: 0.95, chevron: 1.1, arrow: 0.85, badge: 1.05 },
  radii: { landing: 48, slot: 43 },
};
