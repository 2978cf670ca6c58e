// The cross of Classic Ludo.

import { svg } from "../site/dom.js";
import { middleOf, SQUARE } from "./layout.js";
import { at, emblem, path, piece, quarter, rect, slots, star } from "./shapes.js";

/** @import { Layout } from "./layout.js" */

/** @type {(name: string, square: number[]) => SVGElement} */
const tile = (name, [row, column]) =>
  rect(name, column * SQUARE + 3, row * SQUARE + 3, SQUARE - 6, SQUARE - 6, 14);

/** @param {Layout} layout */
function drawClassic(layout) {
  const { geometry, width } = layout;
  const { margin } = layout.look;
  const starts = geometry.paths.map((steps) => String(steps[0]));
  const ring = new Map(
    geometry.paths.flatMap((steps) =>
      steps.slice(0, geometry.lanes[1]).map((square) => [String(square), square]),
    ),
  );
  return [
    rect("frame", -margin, -margin, width + 2 * margin, width + 2 * margin, 64),
    ...[...ring.values()].map((square) => tile("tile", square)),
    ...layout.seats.map((seat) => drawSeat(layout, seat)),
    ...geometry.safe.map((square) =>
      svg(
        "g",
        { class: starts.includes(String(square)) ? "on-start" : "" },
        star(at(middleOf(square))),
      ),
    ),
  ];
}

/** A seat's yard, start square, home stretch and share of the centre. @param {Layout} layout @param {number} seat */
function drawSeat(layout, seat) {
  const { paths, lanes, centre } = layout.geometry;
  return quarter(
    layout,
    seat,
    svg(
      "g",
      { transform: layout.rotation(seat) },
      rect("yard", 5, 905, 590, 590, 48),
      path("yard-sheen", "M53 905H420L5 1320V953a48 48 0 0 1 48-48"),
      rect("yard-glow", 72, 972, 456, 456, 116),
      rect("yard-floor", 100, 1000, 400, 400, 90),
      tile("own-tile", paths[0][0]),
      ...paths[0].slice(lanes[1], centre).map((square) => tile("own-tile", square)),
      path("goal", "M750 764 879 891H621Z"),
    ),
    ...slots(layout, seat),
    ...paths[layout.side(seat)]
      .slice(lanes[1], centre)
      .map((square) =>
        svg("g", { class: "on-stretch" }, emblem(layout.paint(seat), at(middleOf(square), 0.7))),
      ),
  );
}

/** @type {import("./layout.js").Look} */
export const classic = {
  draw: drawClassic,
  piece,
  yard: { middle: { x: 300, y: 1200 }, spread: 85 },
  teamBadge: [
    { x: 62, y: 1440 },
    { x: 136, y: 1440 },
  ],
  margin: 16,
  home: 98,
  homeStretch: true,
  scales: { piece: 1.12, yardPiece: 1.4, chevron: 1.15, arrow: 1, badge: 1.2 },
  radii: { piece: 48, landing: 50, capture: 63, badge: 44, yardBadge: 44, slot: 66 },
};
