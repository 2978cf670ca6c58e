/** What two enemy pieces mean to each other. */

import { YARD } from "../rules/board.js";

/**
 * @typedef {import("../rules/variant.js").Variant} Variant
 * @typedef {{seat: number, step: number, paired: boolean}} Piece
 */

const ROLLS_AHEAD = 3;
export const KINDS = 5;

/**
 * How far along a step is, from 0 in the yard to 1. Entering is worth about six steps.
 * @param {Variant} rules @param {number} step
 */
export const progress = (rules, step) =>
  step === YARD ? 0 : (step + 6) / (rules.board.centre + 6);

/**
 * The chance of a hit, what it would cost, and how far the hunter is near, behind and held up.
 * @param {Variant} rules @param {Piece} hunter @param {Piece} prey @returns {number[]}
 */
export function menace(rules, hunter, prey) {
  const spot = rules.board.theirStep(prey.seat, prey.step, hunter.seat);
  if (spot === null || spot <= hunter.step) return Array(KINDS).fill(0);
  const inYard = hunter.step === YARD;
  const gap = inYard ? spot : spot - hunter.step;
  const near = Math.exp(-gap / 10) / (inYard ? 3 : 1);
  const behind = (1 - spot / rules.board.centre / 2) / 4;
  if (prey.paired) {
    const heldUp = inYard ? 0 : Math.exp(-gap / 4) * (rules.openRoad ? 0.25 : 1);
    return [0, 0, near, behind, heldUp];
  }
  const hit = chanceOfHit(rules, inYard, gap, prey.step);
  return [3 * hit, 6 * hit * progress(rules, prey.step), near, behind, 0];
}

/** @param {Variant} rules @param {boolean} inYard @param {number} gap @param {number} preysStep */
function chanceOfHit(rules, inYard, gap, preysStep) {
  const entry = rules.faces.filter((face) => face === rules.entryRoll).length / rules.faces.length;
  if (gap === 0 && !rules.mayShare(preysStep, false)) return entry;
  if (rules.safe.has(preysStep)) return 0;
  return inYard ? entry * reach(rules, gap, ROLLS_AHEAD - 1) : reach(rules, gap, ROLLS_AHEAD);
}

/**
 * The chance that one piece can land that far ahead within one turn.
 * @param {Variant} rules @param {number} gap @param {number} rolls @returns {number}
 */
function reach(rules, gap, rolls) {
  let ways = 0;
  for (const roll of rules.faces) {
    if (roll === gap) ways += 1;
    else if (roll < gap && rolls > 1 && rules.repeatRolls.has(roll)) {
      ways += reach(rules, gap - roll, rolls - 1);
    }
  }
  return ways / rules.faces.length;
}
