// Where things are on a board that is turned so that one seat is at the bottom.

import { YARD } from "./position.js";

/** The side of a square, in the SVG's units. */
export const SQUARE = 100;

/**
 * @typedef {object} Geometry As `GET /api/v1/boards/VARIANT` gives it.
 * @property {string} variant
 * @property {"classic" | "twist"} family
 * @property {number} size
 * @property {number} centre
 * @property {number[][][]} paths
 * @property {number[][]} safe
 * @property {number[]} lanes
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * How one family of boards is drawn. Lengths are in the SVG's units.
 * @typedef {object} Look
 * @property {(layout: Layout) => SVGElement[]} draw
 * @property {(layout: Layout, slot: number) => Point} yardSlot For the bottom seat.
 * @property {number} margin The frame round the grid.
 * @property {number} home From the middle to where a seat's finished pieces lie.
 * @property {boolean} homeStretch Whether each seat has its own way in, and its own part of the centre.
 * @property {Record<"piece" | "yardPiece" | "chevron" | "arrow" | "badge", number>} scales
 * @property {Record<"piece" | "landing" | "capture" | "badge" | "yardBadge", number>} radii
 */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @type {(square: number[]) => Point} */
export const middleOf = ([row, column]) => ({
  x: (column + 0.5) * SQUARE,
  y: (row + 0.5) * SQUARE,
});

export class Layout {
  /** @param {Geometry} geometry @param {number} bottom @param {Look} look */
  constructor(geometry, bottom, look) {
    this.geometry = geometry;
    this.bottom = bottom;
    this.look = look;
    this.width = geometry.size * SQUARE;
    this.middle = this.width / 2;
  }

  /** Quarter turns clockwise from the bottom. @param {number} seat */
  side(seat) {
    return (seat - this.bottom + 4) % 4;
  }

  /** Carries a point of the bottom seat's quarter to another's. @param {number} seat @param {Point} point */
  turned(seat, point) {
    let { x, y } = point;
    for (let turns = this.side(seat); turns > 0; turns--) [x, y] = [this.width - y, x];
    return { x, y };
  }

  /** The same, as an SVG transform. @param {number} seat */
  rotation(seat) {
    return `rotate(${90 * this.side(seat)} ${this.middle} ${this.middle})`;
  }

  /**
   * @param {number} seat
   * @param {number} step
   * @param {number} slot Which of the yard's four places, or of the centre's in Classic.
   * @returns {Point}
   */
  point(seat, step, slot = 3) {
    if (step === YARD) return this.turned(seat, this.look.yardSlot(this, slot));
    if (step < this.geometry.centre) return this.square(seat, step);
    return this.turned(seat, { x: this.middle, y: this.middle + this.look.home });
  }

  /** The middle of a step's square. @param {number} seat @param {number} step */
  square(seat, step) {
    if (step === this.geometry.centre && this.look.homeStretch) return this.point(seat, step);
    return middleOf(this.geometry.paths[this.side(seat)][step]);
  }

  /** The squares that a move lands on, one by one. @param {number} seat @param {number} origin @param {number} target */
  route(seat, origin, target) {
    return Array.from({ length: target - origin }, (_, i) => this.point(seat, origin + 1 + i));
  }
}
