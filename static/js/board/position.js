export const YARD = -1;

/**
 * @typedef {object} Position
 * @property {number[][]} pieces Each seat's steps; none for a seat that is not on the board.
 * @property {number | null} turn
 * @property {number} places How many pieces a yard has room for.
 * @property {boolean} teams Whether opposite seats are partners.
 * @property {number} tries Those just spent under Three tries.
 */

/**
 * Reads what there is to show from a position text, such as "classic x,x,3,9/-/x,x,x,17/- r 0".
 * @param {string} text
 * @returns {Position}
 */
export function readPosition(text) {
  const [, seats, turn, ...rest] = text.split(" ");
  const fields = Object.fromEntries(rest.map((field) => field.split("=")));
  const rules = fields.rules?.split(",") ?? [];
  const steps = (/** @type {string} */ seat) =>
    seat === "-" ? [] : seat.split(",").map((step) => (step === "x" ? YARD : Number(step)));
  return {
    pieces: seats.split("/").map(steps),
    turn: turn === "-" ? null : "rgybop".indexOf(turn),
    places: rules.includes("two_pieces") ? 2 : 4,
    teams: rules.includes("teams"),
    tries: Number(fields.tries ?? 0),
  };
}
