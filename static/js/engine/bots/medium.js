/** The medium player: four rules of thumb. */

import { countOn, YARD } from "../rules/board.js";
import { best } from "./best.js";

/** @typedef {import("../rules/position.js").Position} Position */

/**
 * Enter a piece; leave the fewest threats; capture; land on the highest step.
 * @param {Position} position @param {number} roll
 */
export function choose(position, roll) {
  const seat = position.mover;
  return best(position.outcomes(roll), ({ move, after }) => {
    if (!move || seat === null) return [];
    return [move.origin === YARD, -threats(after, seat), move.captures !== null, move.target];
  }).move;
}

/**
 * Count the pairs of a lone, unsafe piece and an enemy on the board one roll behind it.
 * @param {Position} position @param {number} seat
 */
function threats(position, seat) {
  const { rules, pieces } = position;
  let count = 0;
  for (const step of pieces[seat]) {
    if (rules.safe.has(step) || countOn(pieces[seat], step) > 1) continue;
    for (const [other, theirs] of pieces.entries()) {
      const theirStep = rules.board.theirStep(seat, step, other);
      if (theirStep === null || position.sideOf(seat).includes(other)) continue;
      count += theirs.filter((at) => at !== YARD && rules.faces.includes(theirStep - at)).length;
    }
  }
  return count;
}
