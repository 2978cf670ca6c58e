/** What all the games share, and the points at which each may differ. */

import { YARD } from "./board.js";

/**
 * @typedef {import("./board.js").Steps} Steps
 * @typedef {import("./board.js").Enemies} Enemies
 * @typedef {import("./moves.js").Move} Move
 * @typedef {import("./moves.js").Obstacle} Obstacle
 *
 * @typedef {object} Fields Those of Python's `Variant`, which says what each means.
 * @property {string} name
 * @property {string} family
 * @property {boolean} centre_is_locked
 * @property {number | null} longest_run
 * @property {number[]} safe
 * @property {number[]} faces
 * @property {number} entry_roll
 * @property {number[]} repeat_rolls
 * @property {boolean} bonus_roll
 * @property {number[]} opening
 * @property {number} pieces_to_win
 * @property {boolean} play_on
 * @property {boolean} open_road
 * @property {number} tries
 * @property {boolean} teams
 * @property {string[]} house_rules
 */

export class Variant {
  /** @param {Fields} fields @param {import("./board.js").Board} board */
  constructor(fields, board) {
    this.board = board;
    this.name = fields.name;
    this.centreIsLocked = fields.centre_is_locked;
    this.longestRun = fields.longest_run;
    this.safe = new Set(fields.safe);
    this.faces = fields.faces;
    this.entryRoll = fields.entry_roll;
    this.repeatRolls = new Set(fields.repeat_rolls);
    this.bonusRoll = fields.bonus_roll;
    this.opening = fields.opening;
    this.piecesToWin = fields.pieces_to_win;
    this.playOn = fields.play_on;
    this.openRoad = fields.open_road;
    this.tries = fields.tries;
    this.teams = fields.teams;
    this.houseRules = fields.house_rules;
  }

  /**
   * What comes of taking a piece to a step, given the other pieces on its path.
   * @param {number} _origin @param {number} _target @param {Steps} _own @param {Enemies} _enemies
   * @returns {Move | Obstacle}
   */
  land(_origin, _target, _own, _enemies) {
    throw new Error(`${this.name} has no rule for landing`);
  }

  /**
   * Whether two pieces can stand together on this step. Partners count as one colour.
   * @param {number} _step @param {boolean} _sameColour
   */
  mayShare(_step, _sameColour) {
    return false;
  }

  /** Whether a seat may not take its last piece out of the yard. @param {Steps} _own */
  holdsYard(_own) {
    return false;
  }

  /**
   * The one among these moves that must be played, and why the others may not.
   * @param {Steps} _own @param {Move[]} _moves
   * @returns {{due: Move, why: string} | null}
   */
  duty(_own, _moves) {
    return null;
  }

  /** The pieces that are not yet as far as they can go. @param {Steps} own */
  unparked(own) {
    return own.filter((step) => step < this.board.centre);
  }

  /** @param {Steps} own */
  needsEntry(own) {
    return this.unparked(own).at(-1) === YARD;
  }

  /** @param {Steps} own */
  hasFinished(own) {
    return own.filter((step) => step >= this.board.goal).length >= this.piecesToWin;
  }

  /** @param {number} seat */
  partner(seat) {
    return this.teams ? this.board.opposite(seat) : null;
  }
}
