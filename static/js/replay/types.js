// What the server says of a finished game. docs/protocol.md describes each field.

/** @import { Reason } from "../play/why-better.js" */
/** @import { Action, Move } from "../table/types.js" */

/**
 * @typedef {object} ReplayBoot
 * @property {string} id
 * @property {string} variant
 * @property {string[]} house_rules
 * @property {Record<number, string>} names By seat.
 * @property {{seat: number, colour: string}[]} seats
 * @property {number[][]} sides The seats that win together.
 * @property {number} bottom The reader's own seat, or the first.
 * @property {boolean} offline Played on a device, so its dice can't be checked.
 * @property {boolean} called Stopped early, and placed by standing.
 * @property {number} review_version
 *
 * @typedef {object} Moment The start, or the game after a turn.
 * @property {string} position
 * @property {{centre: number[], yard: number[]}} locks
 * @property {Action | null} last
 *
 * @typedef {object} GameRecord
 * @property {string} variant
 * @property {string[]} house_rules
 * @property {{seat: number, player: string | null}[]} seats
 * @property {{action: string, seat: number | null, roll: number | null}[]} turns
 * @property {{commitment: string, player_seeds: string[], server_seed: string}} dice
 *
 * @typedef {object} Mistake
 * @property {number} turn
 * @property {number} seat
 * @property {number} moved Whose piece it was.
 * @property {number} roll
 * @property {string} position
 * @property {Move} played
 * @property {Move} better
 * @property {number} cost
 * @property {Reason[]} reasons
 * @property {Moment["locks"]} locks
 * @property {Option[]} moves
 *
 * @typedef {object} Judged
 * @property {number} cost
 * @property {boolean} good As good as the best.
 * @property {Reason[]} reasons If good, for it over the move played; else for the best over it.
 * @property {string} position After it.
 * @property {Moment["locks"]} locks
 *
 * @typedef {Move & Judged} Option
 *
 * @typedef {object} Account A seat's chance of winning. The first four add up to `end`.
 * @property {number} start
 * @property {number} dice
 * @property {number} moves
 * @property {number} departures
 * @property {number} end
 *
 * @typedef {object} SeatReview
 * @property {number} seat
 * @property {Account} account
 * @property {number} luck
 * @property {number} cost
 * @property {number} choices
 * @property {number} best_choices
 * @property {Mistake[]} mistakes
 *
 * @typedef {object} Review
 * @property {number[][]} chances By moment, then by seat. Partners both have their team's.
 * @property {SeatReview[]} seats
 * @property {{seat: number, by: "dice" | "moves" | "departures"} | null} won
 * @property {Mistake[]} mistakes
 */
export {};
