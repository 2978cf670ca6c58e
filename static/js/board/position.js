export const YARD = -1;
export const SEATS = [0, 1, 2, 3];

/**
 * @typedef {object} Position
 * @property {number[][]} pieces Each seat's steps; none for a seat that is not on the board.
 * @property {number | null} turn
 */

/**
 * Reads what there is to draw from a position text, such as "classic x,x,3,9/-/x,x,x,17/- r 0".
 * @param {string} text
 * @returns {Position}
 */
export function readPosition(text) {
  const [, seats, turn] = text.split(" ");
  const steps = (/** @type {string} */ seat) =>
    seat === "-" ? [] : seat.split(",").map((step) => (step === "x" ? YARD : Number(step)));
  return { pieces: seats.split("/").map(steps), turn: turn === "-" ? null : "rgyb".indexOf(turn) };
}
