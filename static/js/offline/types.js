/**
 * A game as the device keeps it. Games of this format are on players' devices, so a change to it
 * needs a new `format`, and a way to read the old one.
 *
 * @typedef {object} KeptGame
 * @property {1} format
 * @property {string} id
 * @property {number} revision Rises with every change, so that two tabs can tell which is behind.
 * @property {string | null} owner The player's id when it began.
 * @property {Options} options
 * @property {KeptSeat[]} seats The owner's, then the other people's, then the computers'.
 * @property {string | null} position Set if it began in mid-game.
 * @property {string | null} start Its first position. Null until it has been opened.
 * @property {KeptTurn[]} turns
 * @property {number | null} roll The roll that is waiting to be played.
 * @property {Record<number, number[]>} dice Each seat's next rolls.
 * @property {number | null} undo How many turns stay if the last move is taken back.
 * @property {number} taken_back How many moves have been.
 * @property {number} played_ms Counted only under a time limit.
 * @property {number} started By `Date.now()`, like the next two.
 * @property {number} changed
 * @property {number | null} finished
 * @property {{code: string, game: string, seq: number} | null} left_table The online game that it
 *   carries on, until the server has been told.
 * @property {string | null} replay Its address on the server, once it has been sent.
 * @property {string | null} refused Why the server will not take it, in the player's words.
 *
 * @typedef {object} KeptSeat
 * @property {number} seat
 * @property {string} name Empty for a computer, and for the owner under their own name.
 * @property {Level | null} level
 * @property {string} colour
 * @property {number | null} team
 * @property {"resign" | null} out
 * @property {number} wins In the games before this one.
 *
 * @typedef {object} KeptTurn As in a record, with who made it.
 * @property {Action["action"]} action
 * @property {number | null} seat
 * @property {number | null} roll
 * @property {number | null} origin
 * @property {Action["by"]} by
 */

/** @import { Options } from "../site/types.js" */
/** @import { Action, Level } from "../table/types.js" */

export {};
