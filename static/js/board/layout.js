// Where things are on a board that is turned so that one seat is at the bottom.

import { YARD } from "./position.js";

/** @import { Paint } from "../site/colours.js" */

/** The side of a square, in the SVG's units. */
export const SQUARE = 100;

/**
 * @typedef {object} Geometry As `GET /api/v1/boards/VARIANT` gives it.
 * @property {string} variant
 * @property {"classic" | "popular" | "german" | "twist"} family
 * @property {number} size
 * @property {number} seats
 * @property {number} centre The last step.
 * @property {number} goal The first step that counts as finished.
 * @property {number[][][]} points
 * @property {number[]} safe_steps
 * @property {number[][][]} paths
 * @property {number[][]} safe
 * @property {number[]} lanes
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * A yard whose places form a square.
 * @typedef {object} Yard
 * @property {Point} middle
 * @property {number} spread How far the places lie from the middle, across and up.
 * @property {number} [degrees] How the square is turned.
 */

/**
 * How one family of boards is drawn. Lengths are in the SVG's units.
 * @typedef {object} Look
 * @property {(layout: Layout) => SVGElement[]} draw
 * @property {Yard | ((layout: Layout, slot: number) => Point)} yard The bottom seat's, or each of its places.
 * @property {Point[]} [teamBadge] Where the bottom seat's yard shows the two colours of its team.
 * @property {number} margin The frame round the grid.
 * @property {number} [drop] How much lower a pawn stands, where its head must stay within its square.
 * @property {number} home From the middle to where a seat's finished pieces lie.
 * @property {boolean} homeStretch Whether each seat has its own way in, and its own part of the centre.
 * @property {Record<"piece" | "yardPiece" | "chevron" | "arrow" | "badge", number>} scales
 * @property {Record<"landing" | "slot", number>} radii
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

/** @type {(point: Point, about: Point, degrees: number) => Point} */
function rotated(point, about, degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  const [x, y] = [point.x - about.x, point.y - about.y];
  return { x: Math.round(about.x + x * cos - y * sin), y: Math.round(about.y + x * sin + y * cos) };
}

/** Whether pieces end on goal squares of their own, and not in a centre. @param {Geometry} geometry */
export const hasGoal = ({ goal, centre }) => goal < centre;

/** @type {(geometry: Geometry, seat: number) => number} */
export const opposite = ({ seats }, seat) => (seat + seats / 2) % seats;

export class Layout {
  /** How many pieces a yard has room for. */
  places = 4;

  /** @param {Geometry} geometry @param {number} bottom @param {Look} look @param {Paint} paint */
  constructor(geometry, bottom, look, paint) {
    this.geometry = geometry;
    this.bottom = bottom;
    this.look = look;
    this.paint = paint;
    this.seats = [...geometry.points.keys()];
    this.width = geometry.size * SQUARE;
    this.middle = this.width / 2;
  }

  /** How many seats clockwise from the bottom. @param {number} seat */
  side(seat) {
    return (seat - this.bottom + this.seats.length) % this.seats.length;
  }

  /** Carries a point of the bottom seat's part of the board to another's. @param {number} seat @param {Point} point */
  turned(seat, point) {
    return rotated(point, { x: this.middle, y: this.middle }, this.#degrees(seat));
  }

  /** The same, as an SVG transform. @param {number} seat */
  rotation(seat) {
    return `rotate(${this.#degrees(seat)} ${this.middle} ${this.middle})`;
  }

  /** @param {number} step */
  isCentre(step) {
    return step === this.geometry.centre && !hasGoal(this.geometry);
  }

  /**
   * @param {number} seat
   * @param {number} step
   * @param {number} slot Which of the yard's places.
   * @returns {Point}
   */
  point(seat, step, slot = this.places - 1) {
    if (step === YARD) return this.turned(seat, this.#yardSlot(slot));
    if (!this.isCentre(step)) return this.square(seat, step);
    return this.turned(seat, { x: this.middle, y: this.middle + this.look.home });
  }

  /** The middle of a step's square. @param {number} seat @param {number} step @returns {Point} */
  square(seat, step) {
    if (this.isCentre(step) && this.look.homeStretch) return this.point(seat, step);
    const [x, y] = this.geometry.points[this.side(seat)][step];
    return { x: Math.round(x * SQUARE), y: Math.round(y * SQUARE) };
  }

  /** A pawn's place and size on this point. @param {Point} point */
  stand({ x, y }, scale = this.look.scales.piece) {
    return { x, y: y + (this.look.drop ?? 0) * scale, scale };
  }

  /** The squares that a move lands on, one by one. @param {number} seat @param {number} origin @param {number} target */
  route(seat, origin, target) {
    return Array.from({ length: target - origin }, (_, i) => this.point(seat, origin + 1 + i));
  }

  /** @param {number} seat */
  #degrees(seat) {
    return (360 / this.seats.length) * this.side(seat);
  }

  /** @param {number} slot */
  #yardSlot(slot) {
    const { yard } = this.look;
    if (typeof yard === "function") return yard(this, slot);
    const { middle, spread, degrees = 0 } = yard;
    const row = this.places === 2 ? 0 : slot < 2 ? 1 : -1;
    const place = { x: middle.x + (slot % 2 ? spread : -spread), y: middle.y + row * spread };
    return rotated(place, middle, degrees);
  }
}
