// The cross of Classic Ludo: ivory and enamel, set in gold on a violet ground.

import { svg } from "../site/dom.js";
import { middleOf } from "./layout.js";
import { at, circle, emblem, path, quarter, rect, slots, star, tiles } from "./shapes.js";

/** @import { Layout } from "./layout.js" */

const YARD_MIDDLE = { x: 296, y: 1204 };
const CORNERS =
  "M-262-262h74a74 74 0 0 1-74 74ZM262-262v74a74 74 0 0 1-74-74ZM262 262h-74a74 74 0 0 1 74-74ZM-262 262v-74a74 74 0 0 1 74 74Z";

/** A flower of twelve round petals. @param {number} radius */
function scallops(radius) {
  const arcs = Array.from({ length: 12 }, (_, i) => {
    const angle = ((i + 1) * Math.PI) / 6;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(part * radius));
    return `A${radius * 0.3} ${radius * 0.3} 0 0 1 ${x} ${y}`;
  });
  return `M${radius} 0${arcs.join("")}Z`;
}

/** @param {Layout} layout */
function drawClassic(layout) {
  const { geometry, width, middle } = layout;
  const { margin } = layout.look;
  const starts = geometry.paths.map((steps) => String(steps[0]));
  const ring = new Map(
    geometry.paths.flatMap((steps) =>
      steps.slice(0, geometry.lanes[1]).map((square) => [String(square), square]),
    ),
  );
  const safe = geometry.safe.filter((square) => !starts.includes(String(square)));
  return [
    rect("frame", -margin, -margin, width + 2 * margin, width + 2 * margin, 64),
    path("setting", "M600 0H900V600H1500V900H900V1500H600V900H0V600H600Z"),
    tiles("tile", [...ring.values()]),
    tiles("safe-tile", safe),
    ...layout.seats.map((seat) => drawSeat(layout, seat)),
    ...geometry.safe.map((square) => star(at(middleOf(square), 1.08))),
    svg("g", { transform: at({ x: middle, y: middle }) }, circle("medal", 40), star("scale(.8)")),
  ];
}

/** A seat's yard, start square, home stretch and share of the centre. @param {Layout} layout @param {number} seat */
function drawSeat(layout, seat) {
  const { paths, lanes, centre } = layout.geometry;
  const stretch = (/** @type {number} */ side) => paths[side].slice(lanes[1], centre);
  return quarter(
    layout,
    seat,
    svg(
      "g",
      { transform: layout.rotation(seat) },
      tiles("own-tile", [paths[0][0], ...stretch(0)]),
      path("goal", "M750 768 870 888H630Z"),
    ),
    svg(
      "g",
      { transform: at(layout.turned(seat, YARD_MIDDLE)) },
      rect("yard", -286, -286, 572, 572, 40),
      path("corners", CORNERS),
      rect("inlay", -262, -262, 524, 524, 18),
      path("yard-floor", scallops(220)),
      rect("yard-glow", -286, -286, 572, 572, 40),
      // What an unused yard shows in place of its slots.
      svg(
        "g",
        { class: "ornament" },
        path("inlay", scallops(160), "rotate(15)"),
        path("inlay", scallops(100)),
        star("scale(1.8)"),
      ),
    ),
    ...slots(layout, seat),
    svg(
      "g",
      { class: "on-stretch" },
      stretch(layout.side(seat)).map((square) =>
        emblem(layout.paint(seat), at(middleOf(square), 0.7)),
      ),
    ),
  );
}

/** @type {import("./layout.js").Look} */
export const classic = {
  draw: drawClassic,
  yard: { middle: YARD_MIDDLE, spread: 92 },
  teamBadge: [
    { x: 62, y: 1440 },
    { x: 136, y: 1440 },
  ],
  margin: 22,
  home: 98,
  homeStretch: true,
  scales: { piece: 1.16, yardPiece: 1.5, chevron: 1.3, arrow: 1, badge: 1.4 },
  radii: { landing: 50, slot: 66 },
};
