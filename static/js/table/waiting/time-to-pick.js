/**
 * A full table starts as soon as everyone is ready. So that the last to arrive at a private table
 * can still pick a colour or a team, their page is not ready for a moment. Nor is anyone's before
 * another round in teams, or partners could never change.
 */

import { hasPicks, inMyCare, inTeams } from "../players.js";

/** @import { Table } from "../table.js" */
/** @import { State } from "../types.js" */

/** Between rounds, or teams have just been switched on. @param {Table} table @param {State} state */
function mayRegroup({ previous }, state) {
  if (!inTeams(state) || state.solo) return false;
  return previous?.status !== "waiting" || !inTeams(previous);
}

export class TimeToPick {
  /** By `performance.now()`. Infinity while the player has begun to pick and not said "ready". */
  #until = 0;
  #timer = 0;
  #table;
  #ms;

  /** @param {Table} table @param {number} ms how long a new seat has */
  constructor(table, ms) {
    this.#table = table;
    this.#ms = ms;
    table.on("state", (/** @type {State} */ state) => {
      if (state.status !== "waiting" || !state.private || state.tournament) return this.end();
      // Those who opened a table for themselves alone have picked already.
      if (state.solo && !table.previous) return;
      const before = table.previous ? inMyCare(table.previous).map((seat) => seat.id) : [];
      const added = inMyCare(state).filter((seat) => !before.includes(seat.id));
      if (added.some((seat) => hasPicks(state, seat)) || mayRegroup(table, state)) this.renew();
    });
  }

  get msLeft() {
    return Math.max(0, this.#until - performance.now());
  }

  /** Whoever has just picked may have more to pick, should the table fill now. */
  renew() {
    if (this.#table.state?.private && this.#until !== Infinity) this.#set(this.#ms);
  }

  /** The player is picking: wait until they say so. */
  hold() {
    if (this.msLeft > 0) this.#set(Infinity);
  }

  end() {
    if (this.#until) this.#set(0);
  }

  /** @param {number} ms */
  #set(ms) {
    clearTimeout(this.#timer);
    this.#until = ms && performance.now() + ms;
    if (ms > 0 && ms < Infinity) this.#timer = setTimeout(() => this.end(), ms);
    this.#table.emit("time-to-pick");
  }
}
