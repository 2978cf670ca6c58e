/** @import { Reason } from "../play/why-better.js" */
/** @import { Move, Obstacle } from "../table/types.js" */

/**
 * Days are written YYYY-MM-DD, and so compare as text.
 *
 * @typedef {{centre: number[], yard: number[]}} Locks
 *
 * @typedef {object} PuzzleBoot
 * @property {string | null} day The one in the address, if any.
 * @property {string} first The oldest day that is open.
 * @property {string} west Today in the westernmost time zone.
 * @property {string} east Today in the easternmost.
 * @property {string} site
 *
 * @typedef {object} Chance
 * @property {number} origin
 * @property {number} chance
 * @property {Reason[]} reasons Why the best move is better than this one.
 * @property {string} position After the move.
 * @property {Locks} locks
 *
 * @typedef {object} Result
 * @property {number} origin The player's answer.
 * @property {number} best
 * @property {Chance[]} chances The best first.
 * @property {{answered: number, found: number}} others
 *
 * @typedef {{streak: number, days: Record<string, boolean | undefined>}} Progress
 *
 * @typedef {object} Puzzle
 * @property {string} position
 * @property {number} roll
 * @property {Move[]} moves
 * @property {Obstacle[]} obstacles
 * @property {Locks} locks
 * @property {string} variant
 * @property {string[]} house_rules
 * @property {Result | null} result
 */

export {};
