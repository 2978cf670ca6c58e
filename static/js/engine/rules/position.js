/** A position, and every way from one to the next. */

import { YARD } from "./board.js";
import { obstacle } from "./moves.js";
import { playerCounts, rulesFor } from "./options.js";
import { State } from "./state.js";
import { read, write } from "./text.js";

/**
 * @typedef {import("./board.js").Steps} Steps
 * @typedef {import("./moves.js").Move} Move
 * @typedef {import("./moves.js").Obstacle} Obstacle
 */

/** A moment in a game, before a roll. It never changes: playing gives a new one. */
export class Position extends State {
  /** @param {string} variant @param {number} players @param {readonly string[]} houseRules */
  static start(variant, players = 4, houseRules = []) {
    const rules = rulesFor(variant, houseRules);
    if (!playerCounts(variant, houseRules).includes(players)) {
      throw new Error(`this game is not for ${players} players`);
    }
    const { seats, seating } = rules.board;
    const pieces = Array.from({ length: seats }, (_, seat) =>
      seating[players].includes(seat) ? rules.opening : [],
    );
    return new Position({ rules, pieces, turn: 0 });
  }

  /** @param {string} line */
  static parse(line) {
    return new Position(read(line));
  }

  toString() {
    return write(this);
  }

  /** @param {Partial<import("./state.js").Facts>} changes @returns {Position} */
  replace(changes) {
    return new Position({ ...this, ...changes });
  }

  /** The legal moves, one per origin, ascending, with `mover`'s pieces. @param {number} roll */
  moves(roll) {
    return this.over ? [] : this.#tryPieces(this.#mover(), roll).moves;
  }

  /** Why each other origin that has somewhere to go cannot move. @param {number} roll */
  obstacles(roll) {
    return this.over ? [] : this.#tryPieces(this.#mover(), roll).obstacles;
  }

  /** The seats that may not enter the centre yet, and those whose last yard piece is held. */
  get locks() {
    const seats = this.rules.centreIsLocked ? this.playing : [];
    return {
      centre: seats.filter((seat) => !this.captured.includes(seat)),
      yard: seats.filter((seat) => this.rules.holdsYard(this.pieces[seat])),
    };
  }

  /**
   * The position after a move, or after a pass if it is null. Throws if that is illegal.
   * @param {number} roll @param {Move | null} move
   */
  play(roll, move) {
    return this.#after(roll, this.#legal(roll, move)).#unfrozen();
  }

  /** Each legal move, or else the pass, with the position that it leads to. @param {number} roll */
  outcomes(roll) {
    const moves = this.moves(roll);
    return (moves.length ? moves : [null]).map((move) => ({
      move,
      after: this.#after(roll, move).#unfrozen(),
    }));
  }

  /**
   * Why the same seat rolls again after this move or pass, if it does.
   * @param {number} roll @param {Move | null} move
   */
  again(roll, move) {
    const seat = this.#mover();
    if (move && this.#moved(seat, move.origin, move.target).hasFinished(seat)) return null;
    return this.#earnedRoll(roll, move);
  }

  /** The position after a seat resigns. In teams, its partner goes too. @param {number} seat */
  leave(seat) {
    return this.#without(seat).#unfrozen();
  }

  /** End the game now, and give the open places by standing. */
  conclude() {
    return this.abandon().replace({ ranking: this.byStanding() });
  }

  /**
   * This position, or the game concluded if only the computers' seats are left in it.
   * @param {readonly number[]} computers @returns {Position}
   */
  unlessOnly(computers) {
    const alone = !this.over && this.playing.every((seat) => computers.includes(seat));
    return alone ? this.conclude() : this;
  }

  /** End the game now, and leave the open places open. */
  abandon() {
    this.#seatOnTurn();
    return this.replace({ turn: null, sixes: 0, tries: 0 });
  }

  /**
   * Whether this move would leave nobody able to move, and so opens the centre to all.
   * @param {number} roll @param {Move | null} move
   */
  breaksStalemate(roll, move) {
    return this.#after(roll, move).#isFrozen();
  }

  /** @param {number} seat */
  leavingBreaksStalemate(seat) {
    return this.#without(seat).#isFrozen();
  }

  #seatOnTurn() {
    if (this.turn === null) throw new Error("the game is over");
    return this.turn;
  }

  #mover() {
    return this.mover ?? this.#seatOnTurn();
  }

  /** @param {number} seat @param {number} roll */
  #tryPieces(seat, roll) {
    const { rules } = this;
    if (!rules.faces.includes(roll)) throw new Error(`${roll} cannot be rolled in ${rules.name}`);
    const own = this.pieces[seat];
    const results = [...new Set(rules.unparked(own))].map((at) => this.#tryPiece(seat, at, roll));
    const moves = results.filter((result) => "target" in result);
    const duty = rules.duty(own, moves);
    const obstacles = results.flatMap((result) => {
      if ("reason" in result) return result;
      return duty && result !== duty.due ? obstacle(result.origin, duty.why) : [];
    });
    return { moves: duty ? [duty.due] : moves, obstacles };
  }

  /** @param {number} seat @param {number} origin @param {number} roll @returns {Move | Obstacle} */
  #tryPiece(seat, origin, roll) {
    const { rules, pieces } = this;
    const { board, entryRoll } = rules;
    const target = origin === YARD ? 0 : origin + roll;
    if (this.#isForfeited(roll)) return obstacle(origin, "third_six");
    if (origin === YARD && rules.holdsYard(pieces[seat])) return obstacle(origin, "last_in_yard");
    if (origin === YARD && roll !== entryRoll) return obstacle(origin, "needs_entry", entryRoll);
    if (target > board.centre) return obstacle(origin, "overshoot", board.centre - origin);
    if (target === board.centre && rules.centreIsLocked && !this.captured.includes(seat)) {
      return obstacle(origin, "needs_capture");
    }
    const partner = rules.partner(seat);
    if (partner !== null && !rules.mayShare(target, true)) {
      const theirs = board.theirStep(seat, target, partner);
      if (pieces[partner].some((step) => step === theirs)) return obstacle(origin, "partner_piece");
    }
    return rules.land(origin, target, pieces[seat], board.enemies(pieces, seat, partner));
  }

  /**
   * The engine's own copy of a move, which knows whom it captures.
   * @param {number} roll @param {Move | null} move
   */
  #legal(roll, move) {
    const { moves } = this.#tryPieces(this.#mover(), roll);
    if (!move) {
      if (moves.length) throw new Error(`no passing: the ${roll} can be played`);
      return null;
    }
    const legal = moves.find((each) => each.origin === move.origin && each.target === move.target);
    if (!legal) throw new Error(`illegal move from ${move.origin} to ${move.target} with ${roll}`);
    return legal;
  }

  /** @param {number} roll */
  #isForfeited(roll) {
    return this.sixes === this.rules.longestRun && roll === this.rules.entryRoll;
  }

  /** @param {number} roll @param {Move | null} move */
  #earnedRoll(roll, move) {
    const { rules } = this;
    if (rules.repeatRolls.has(roll)) return this.#isForfeited(roll) ? null : "roll";
    if (move && rules.bonusRoll) {
      if (move.captures !== null) return "capture";
      if (move.target === rules.board.centre) return "centre";
    }
    const mayTry = !move && this.tries + 1 < rules.tries;
    return mayTry && rules.needsEntry(this.pieces[this.#mover()]) ? "tries" : null;
  }

  /** @param {number} roll @param {Move | null} move @returns {Position} */
  #after(roll, move) {
    const { rules } = this;
    const seat = this.#seatOnTurn();
    const moved = move ? this.#made(move) : this;
    if (moved.hasFinished(seat)) return moved.#finished(seat);
    const again = this.#earnedRoll(roll, move);
    if (!again) return moved.#passedOn();
    return moved.replace({
      sixes: rules.longestRun && roll === rules.entryRoll ? this.sixes + 1 : 0,
      tries: again === "tries" ? this.tries + 1 : 0,
    });
  }

  /** The pieces after a move and its capture, with the same seat on turn. @param {Move} move */
  #made({ origin, target, captures }) {
    const mover = this.#mover();
    const moved = this.#moved(mover, origin, target);
    if (captures === null) return moved;
    const step = /** @type {number} */ (this.rules.board.theirStep(mover, target, captures));
    const taken = moved.#moved(captures, step, YARD);
    return this.rules.centreIsLocked ? taken.#unlocked([this.#seatOnTurn()]) : taken;
  }

  /** @param {number} seat @param {number} origin @param {number} target */
  #moved(seat, origin, target) {
    const steps = [...this.pieces[seat]];
    steps[steps.indexOf(origin)] = target;
    steps.sort((a, b) => a - b);
    return this.replace({ pieces: this.pieces.map((own, each) => (each === seat ? steps : own)) });
  }

  /** @param {number[]} seats */
  #unlocked(seats) {
    return this.replace({ captured: [...new Set([...this.captured, ...seats])] });
  }

  #passedOn() {
    const { playing } = this;
    const turn = playing.find((seat) => seat > this.#seatOnTurn()) ?? playing[0];
    return this.replace({ turn, sixes: 0, tries: 0 });
  }

  /** @param {number} seat */
  #finished(seat) {
    if (!this.rules.playOn) return this.conclude();
    return this.#placed(seat, this.freePlaces[0], this.pieces[seat].slice(-this.rules.piecesToWin));
  }

  /** @param {number} seat */
  #without(seat) {
    if (!this.playing.includes(seat)) throw new Error(`seat ${seat} is not playing`);
    const captured = this.captured.filter((each) => each !== seat);
    return this.#placed(seat, Math.max(...this.freePlaces), []).replace({ captured });
  }

  /**
   * The game going on without a seat's side, or ending if only one other is left.
   * @param {number} seat @param {number} place @param {Steps} piecesLeft
   */
  #placed(seat, place, piecesLeft) {
    const side = this.sideOf(seat);
    const position = this.replace({
      pieces: this.pieces.map((own, each) => (side.includes(each) ? piecesLeft : own)),
      ranking: this.ranking.map((held, each) => (side.includes(each) ? place : held)),
    });
    if (position.unplaced.length === side.length) return position.conclude();
    return side.includes(this.#seatOnTurn()) ? position.#passedOn() : position;
  }

  #isFrozen() {
    if (!this.rules.centreIsLocked || this.over) return false;
    /** @param {number} seat */
    const canMove = (seat) => this.faces.some((roll) => this.#tryPieces(seat, roll).moves.length);
    return !this.playing.some(canMove);
  }

  /** @returns {Position} */
  #unfrozen() {
    return this.#isFrozen() ? this.#unlocked(this.playing) : this;
  }
}
