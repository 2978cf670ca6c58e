/** Seats, steps and squares: where each seat's path runs, and where two paths meet. */

export const YARD = -1;

/**
 * @typedef {readonly number[]} Steps One seat's pieces, ascending.
 * @typedef {readonly Steps[]} Pieces By seat.
 * @typedef {Map<number, number[]>} Enemies For each step with enemies on it, each one's seat.
 *
 * @typedef {object} Geometry As `GET /api/v1/boards/VARIANT` gives it.
 * @property {number} seats
 * @property {number} centre
 * @property {number} goal
 * @property {number[]} lanes
 * @property {number[][][]} paths
 */

export class Board {
  /** @param {Geometry} geometry @param {Record<number, number[]>} seating By the players. */
  constructor(geometry, seating) {
    this.geometry = geometry;
    this.seating = seating;
    this.seats = geometry.seats;
    this.lanes = geometry.lanes;
    this.centre = geometry.centre;
    this.goal = geometry.goal;
    const mine = geometry.paths[0].slice(0, -1).map(String);
    /** `crossings[n]`: my step, by the step that the nth seat after me has on the same square. */
    this.crossings = geometry.paths.map((theirs) => {
      const steps = theirs.map((square) => mine.indexOf(String(square)));
      return new Map([...steps.entries()].filter(([, step]) => step >= 0));
    });
  }

  /** @param {number} seat */
  opposite(seat) {
    return (seat + this.seats / 2) % this.seats;
  }

  /** @param {Pieces} pieces @param {number} seat @param {number | null} partner */
  enemies(pieces, seat, partner) {
    /** @type {Enemies} */
    const found = new Map();
    for (let offset = 1; offset < this.seats; offset++) {
      const other = (seat + offset) % this.seats;
      if (other === partner) continue;
      for (const theirs of pieces[other]) {
        const step = this.crossings[offset].get(theirs);
        if (step !== undefined) found.set(step, [...(found.get(step) ?? []), other]);
      }
    }
    return found;
  }

  /**
   * The other seat's step on the square where this one has `step`, if it ever gets there.
   * @param {number} seat @param {number} step @param {number} other
   */
  theirStep(seat, step, other) {
    return this.crossings[(seat - other + this.seats) % this.seats].get(step) ?? null;
  }
}

/** @param {Steps} own @param {number | null} step */
export const countOn = (own, step) => own.filter((each) => each === step).length;
