/** The three levels of computer player. */

import * as hard from "./hard.js";
import * as medium from "./medium.js";

/**
 * The move that a computer of this level plays, or null if it must pass.
 * @param {import("../rules/position.js").Position} position
 * @param {number} roll
 * @param {string} level
 * @param {() => number} [random] From 0 up to 1. Only the easy level needs it.
 */
export function choose(position, roll, level, random) {
  const moves = position.moves(roll);
  if (moves.length < 2) return moves.at(0) ?? null;
  if (level === "hard") return hard.choose(position, roll);
  if (level === "medium") return medium.choose(position, roll);
  if (level !== "easy") throw new Error(`unknown level ${level}`);
  if (!random) throw new Error("the easy level needs random numbers");
  return moves[Math.floor(random() * moves.length)];
}
