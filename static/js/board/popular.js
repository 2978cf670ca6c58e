// Popular's board, with four arms or six: sweets on a night-blue tray.

import { svg } from "../site/dom.js";
import { SQUARE } from "./layout.js";
import { at, circle, emblem, line, path, quarter, slots, star } from "./shapes.js";

/** @import { Layout, Look, Point } from "./layout.js" */

const ARM = 6 * SQUARE;
const HALF_ARM = 1.5 * SQUARE;
const LIP = "translate(0 8)";
const CROWN = "M-27 19-33-16-15-3 0-25 15-3 33-16 27 19Z";

/** Shapes here get their round corners from a thick stroke. @param {Point[]} corners */
const polygon = (corners) => `${line(corners)}Z`;

/** @param {Point[]} middles */
const tiles = (middles) => middles.map(({ x, y }) => `M${x - 32} ${y - 32}h64v64h-64Z`).join("");

/** From the middle of the board to where the arms begin. @param {Layout} layout */
const hub = ({ seats }) => Math.round(HALF_ARM / Math.tan(Math.PI / seats.length));

/**
 * A shape of the bottom seat's, turned to this one's. The light comes from above whatever the side.
 * @param {Layout} layout @param {number} seat @param {string} name @param {string} d
 */
const raised = (layout, seat, name, d) => [
  path(`${name} lip`, d, `${LIP} ${layout.rotation(seat)}`),
  path(name, d, layout.rotation(seat)),
];

/**
 * @param {Layout} layout
 * @param {string} frame
 * @param {{outline: string, middle: Point, radius: number}} yard The bottom seat's.
 */
function drawPopular(layout, frame, yard) {
  const { middle, seats, geometry } = layout;
  const arm = [-1, 0, 1].flatMap((column) =>
    [0, 1, 2, 3, 4, 5].map((row) => ({
      x: middle + column * SQUARE,
      y: middle + hub(layout) + (row + 0.5) * SQUARE,
    })),
  );
  const stars = geometry.safe_steps.map((step) => layout.square(layout.bottom, step));
  const starts = seats.map((seat) => JSON.stringify(layout.square(seat, 0)));
  const centre = { x: middle, y: middle };
  return [
    path("frame", frame),
    path("frame-inner", frame),
    ...seats.flatMap((seat) => raised(layout, seat, "tile", tiles(arm))),
    ...seats.map((seat) => drawSeat(layout, seat, yard)),
    ...stars.map((point) =>
      svg(
        "g",
        { class: starts.includes(JSON.stringify(point)) ? "on-start" : "" },
        star(at(point)),
      ),
    ),
    svg(
      "g",
      { transform: at(centre, hub(layout) / 210) },
      circle("medal", 56),
      path("crown", CROWN),
    ),
  ];
}

/** @param {Layout} layout @param {number} seat @param {{outline: string, middle: Point, radius: number}} yard */
function drawSeat(layout, seat, yard) {
  const { middle, bottom } = layout;
  const stretch = (/** @type {number} */ whose) =>
    layout.route(whose, layout.geometry.lanes[1] - 1, layout.geometry.centre - 1);
  const share = polygon([
    { x: middle, y: middle + hub(layout) / 9 },
    { x: middle + HALF_ARM - 28, y: middle + hub(layout) - 16 },
    { x: middle - HALF_ARM + 28, y: middle + hub(layout) - 16 },
  ]);
  const dish = layout.turned(seat, yard.middle);
  return quarter(
    layout,
    seat,
    ...raised(layout, seat, "yard", yard.outline),
    ...raised(layout, seat, "own-tile", tiles([layout.square(bottom, 0), ...stretch(bottom)])),
    path("goal", share, layout.rotation(seat)),
    svg(
      "g",
      { transform: at(dish, yard.radius / 200) },
      svg("circle", { class: "rays", r: 232, pathLength: 32 }),
      circle("dish-rim", 200, { x: 0, y: 8 }),
      circle("yard-floor", 200),
      circle("yard-glow", 214),
      path("ornament crown", CROWN, "scale(3)"),
    ),
    ...slots(layout, seat),
    ...stretch(seat).map((point) =>
      svg(
        "g",
        { class: "on-stretch", transform: at(point) },
        emblem(layout.paint(seat), "scale(.7)"),
      ),
    ),
  );
}

/** @type {Look} */
export const popular = {
  draw: (layout) =>
    drawPopular(layout, "M30 30H1470V1470H30Z", {
      outline: "M42 942H558V1452H42Z",
      middle: { x: 300, y: 1198 },
      radius: 205,
    }),
  yard: { middle: { x: 300, y: 1198 }, spread: 84 },
  teamBadge: [
    { x: 62, y: 1438 },
    { x: 140, y: 1438 },
  ],
  margin: 24,
  home: 98,
  homeStretch: true,
  scales: { piece: 1.16, yardPiece: 1.4, chevron: 1.3, arrow: 1, badge: 1.4 },
  radii: { landing: 50, slot: 64 },
};

/** The yards are the triangles between the arms, which make the board a twelve-sided tray. @type {Look} */
export const sixArms = {
  draw(layout) {
    const end = layout.middle + hub(layout) + ARM - 32;
    const ends = [HALF_ARM - 8, 8 - HALF_ARM].map((x) => ({ x: layout.middle + x, y: end }));
    const frame = layout.seats.flatMap((side) =>
      ends.map((corner) => layout.turned(layout.bottom + side, corner)),
    );
    return drawPopular(layout, polygon(frame), {
      outline: "M722 1208V1711L286 1460Z",
      middle: { x: 577, y: 1460 },
      radius: 143,
    });
  },
  yard: { middle: { x: 577, y: 1460 }, spread: 60, degrees: 30 },
  teamBadge: [
    { x: 318, y: 1478 },
    { x: 386, y: 1517 },
  ],
  margin: -18,
  home: 190,
  homeStretch: true,
  scales: { piece: 1.25, yardPiece: 1.2, chevron: 1.3, arrow: 1.1, badge: 1.6 },
  radii: { landing: 52, slot: 48 },
};
