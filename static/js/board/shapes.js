// The small figures that boards are made of, each drawn round the origin.

import { svg } from "../site/dom.js";
import { SQUARE } from "./layout.js";
import { YARD } from "./position.js";

/** @import { Layout, Point } from "./layout.js" */

// Circle, triangle, diamond, square, plus and moon, so that the board reads without colour.
const EMBLEMS = [
  "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0",
  "M0-21 20 14H-20Z",
  "M0-22 19 0 0 22-19 0Z",
  "M-15-15H15V15H-15Z",
  "M-6-19H6V-6H19V6H6V19H-6V6H-19V-6H-6Z",
  "M0-19A19 19 0 1 0 19 0 13.6 13.6 0 1 1 0-19Z",
];

/** A comic strip's bang. */
export const BURST =
  "M0-70 14-43 41-57 36-26 67-22 45 0 67 22 36 26 41 57 14 43 0 70-14 43-41 57-36 26-67 22-45 0-67-22-36-26-41-57-14-43Z";

/** @type {(point: Point, scale?: number, degrees?: number) => string} */
export const at = ({ x, y }, scale = 1, degrees = 0) =>
  `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;

/** A path's `d` through these points. @param {Point[]} points */
export const line = (points) => `M${points.flatMap(({ x, y }) => [x, y]).join(" ")}`;

/** @type {(name: string, d: string, transform?: string) => SVGElement} */
export const path = (name, d, transform) => svg("path", { class: name, d, transform });

/** @type {(name: string, x: number, y: number, width: number, height: number, rx?: number) => SVGElement} */
export const rect = (name, x, y, width, height, rx = 0) =>
  svg("rect", { class: name, x, y, width, height, rx });

/** @type {(name: string, r: number, point?: Point) => SVGElement} */
export const circle = (name, r, point) =>
  svg("circle", { class: name, r, cx: point?.x, cy: point?.y });

/** One path for many squares. A thick stroke rounds their corners. @type {(name: string, squares: number[][]) => SVGElement} */
export const tiles = (name, squares) =>
  path(
    name,
    squares
      .map(([row, column]) => `M${column * SQUARE + 12} ${row * SQUARE + 12}h76v76h-76Z`)
      .join(""),
  );

/** @type {(colour: number, transform?: string) => SVGElement} */
export const emblem = (colour, transform) => path("emblem", EMBLEMS[colour], transform);

/** @param {string} transform */
export const star = (transform) =>
  path("star", "M0-32 9-11 32-9 15 6 20 29 0 17-20 29-15 6-32-9-9-11Z", transform);

/** Points to the right. @type {(name: string, transform: string) => SVGElement} */
export const chevron = (name, transform) => path(name, "M-6-12 6 0-6 12", transform);

/** @param {string} transform */
export const lock = (transform) =>
  svg(
    "g",
    { class: "lock", transform },
    circle("lock-disc", 25),
    path("lock-body", "M-12-3H12V14H-12Z"),
    path("lock-bow", "M-7-3V-8a7 7 0 0 1 14 0V-3"),
  );

/** @type {(name: string, text: string, transform: string) => SVGElement} */
export const badge = (name, text, transform) =>
  svg(
    "g",
    { class: `board-badge ${name}`, transform },
    text.length > 1 ? rect("badge-disc", -31, -21, 62, 42, 21) : circle("badge-disc", 24),
    svg("text", { y: 12 }, text),
  );

/** All that is painted in a seat's colour. @type {(layout: Layout, seat: number, ...parts: SVGElement[]) => SVGElement} */
export const quarter = (layout, seat, ...parts) =>
  svg("g", { class: "quarter", "data-seat": seat, "data-colour": layout.paint(seat) }, ...parts);

/** The places in a seat's yard. @param {Layout} layout @param {number} seat */
export function slots(layout, seat) {
  const radius = layout.look.radii.slot;
  return Array.from({ length: layout.places }, (_, slot) => layout.point(seat, YARD, slot)).flatMap(
    (point) => [circle("slot", radius, point), emblem(layout.paint(seat), at(point, radius / 52))],
  );
}

/** A yard's colour and its partner's, side by side. @param {Layout} layout @param {number[]} team */
export function teamBadge(layout, team) {
  const [a, b] = (layout.look.teamBadge ?? []).map((point) => layout.turned(team[0], point));
  const scale = Math.hypot(a.x - b.x, a.y - b.y) / 56;
  return svg(
    "g",
    { class: "team-badge" },
    svg("path", { d: line([a, b]), "stroke-width": 64 * scale }),
    ...team
      .map(layout.paint)
      .map((colour, i) =>
        svg("g", { "data-colour": colour, transform: at(i ? b : a, scale) }, emblem(colour)),
      ),
  );
}
