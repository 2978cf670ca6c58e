/** The hard player: it takes the move after which its network likes its chances best. */

import { best } from "./best.js";
import * as medium from "./medium.js";
import { trainedFor } from "./network.js";

/** @param {import("../rules/position.js").Position} position @param {number} roll */
export function choose(position, roll) {
  const network = trainedFor(position.rules);
  const seat = position.turn;
  if (!network || seat === null) return medium.choose(position, roll);
  // A seat that finishes while others play on has no chances left to weigh, but nothing is better.
  return best(position.outcomes(roll), ({ after }) => [
    after.ranking[seat] > 0,
    network.chances(after)[seat],
  ]).move;
}
