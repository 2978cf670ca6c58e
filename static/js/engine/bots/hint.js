/** The move that a player is advised to make. */

import { choose } from "./levels.js";
import { whyBetter } from "./reasons.js";

/**
 * The hard player's move and its reasons, as the server's `hint` frame has them.
 * @param {import("../rules/position.js").Position} position @param {number} roll
 */
export function hint(position, roll) {
  const move = choose(position, roll, "hard");
  return { origin: move?.origin ?? null, reasons: move ? whyBetter(position, roll, move) : [] };
}
