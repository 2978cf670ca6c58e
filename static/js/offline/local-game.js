/** A kept game, played with the engine: the one way that it changes. */

import * as play from "../engine/play.js";
import { Position } from "../engine/rules/position.js";
import { oneOf } from "./chance.js";

/** @import { Head } from "../engine/play.js" */
/** @import { Action } from "../table/types.js" */
/** @import { KeptGame, KeptSeat, KeptTurn } from "./types.js" */

export class LocalGame {
  /** The game after each of its turns. @type {Head[]} */
  history = [];

  /** @param {KeptGame} kept Changed in place. If its turns are illegal, this throws. */
  constructor(kept) {
    const { variant, players, house_rules } = kept.options;
    this.kept = kept;
    kept.start ??= String(Position.start(variant, players, house_rules));
    this.start = Position.parse(kept.start);
    this.computers = kept.seats.filter(({ level }) => level).map(({ seat }) => seat);
    this.head = this.#replay();
    this.#drawAhead();
  }

  /** @returns {KeptSeat | undefined} */
  get onTurn() {
    return this.kept.seats.find(({ seat }) => seat === this.head.position.turn);
  }

  /** Who makes the next roll or move. */
  get by() {
    return this.onTurn?.level || this.onTurn?.out ? "computer" : "player";
  }

  roll() {
    const rolled = Number(this.kept.dice[Number(this.head.position.turn)].shift());
    this.#drawAhead();
    this.#advance(play.roll(this.head, rolled, this.by));
  }

  /** @param {number} origin */
  move(origin) {
    const after = play.move(this.head, origin, this.computers, this.by);
    if (this.by === "player") this.kept.undo = this.kept.turns.length;
    this.#advance(after);
  }

  /**
   * Goes back to just before a person's last move. Each roll since then returns to its seat, and
   * comes again, so that this is no way to better dice.
   */
  undo() {
    const { kept } = this;
    if (kept.undo === null) return;
    const [move, ...since] = kept.turns.splice(kept.undo);
    const rolls = [...since, { seat: this.head.position.turn, roll: kept.roll }];
    for (const { seat, roll } of rolls.reverse()) {
      if (seat !== null && roll !== null) kept.dice[seat].unshift(roll);
    }
    kept.roll = move.roll;
    kept.undo = null;
    kept.taken_back += 1;
    this.head = this.#replay();
  }

  /** @param {number | null} number One seat, or everyone's. */
  resign(number) {
    const { position } = this.head;
    const people = this.kept.seats.filter(
      ({ seat, level, out }) => !level && !out && position.playing.includes(seat),
    );
    const leaving = people.filter(({ seat }) => number === null || seat === number);
    if (leaving.length === 0) return;
    this.kept.undo = null;
    // One by one, the last of them would win.
    if (leaving.length > 1) return this.#advance(play.abandon(this.head, "player"));
    const [entry] = leaving;
    entry.out = "resign";
    // While a person is left in the team, a computer plays the colour on, and that is no turn.
    const side = position.sideOf(entry.seat);
    if (people.some((other) => other !== entry && side.includes(other.seat))) return;
    this.#advance(play.leave(this.head, entry.seat, this.computers));
  }

  /** Ends it by standing. @param {Action["by"]} by */
  call(by) {
    this.#advance(play.call(this.head, by));
  }

  /** @param {Head} head */
  #advance(head) {
    const { kept } = this;
    const turn = play.turnOf(head);
    this.head = head;
    kept.roll = head.roll;
    if (turn) {
      kept.turns.push(/** @type {KeptTurn} */ ({ ...turn, by: head.last?.by }));
      this.history.push(head);
    }
    if (!head.position.over) return;
    kept.finished = Date.now();
    kept.undo = null;
  }

  /** @returns {Head} */
  #replay() {
    const { turns, roll } = this.kept;
    this.history = play.replay(this.start, turns, this.computers);
    // The rules can't tell who played for a partner, or that it was the time limit which ended it.
    for (const [index, { last }] of this.history.entries()) if (last) last.by = turns[index].by;
    this.head = this.history.at(-1) ?? play.begin(this.start);
    return roll === null ? this.head : play.roll(this.head, roll, this.by);
  }

  /** Every seat's next roll is kept before it is shown, so all tabs and reloads get the same. */
  #drawAhead() {
    const { dice } = this.kept;
    for (const seat of this.start.seats) {
      if (!dice[seat]?.length) dice[seat] = [oneOf(this.start.faces)];
    }
  }
}
