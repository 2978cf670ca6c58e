/** Votes and requests for a seat, which the first position can be shown without. */

import { amSeated } from "./players.js";

/** @import { Table } from "./table.js" */
/** @import { State } from "./types.js" */

/** @param {State} state */
const mayComeUp = (state) =>
  Boolean(state.seq) ||
  !amSeated(state) ||
  [state.seat_requests, state.votes.call, state.votes.timer_off].some((open) => open.length > 0);

/** @param {Table} table */
export function runQuestions(table) {
  /** @param {() => Promise<void>} load tried again with the next state, if it fails */
  function whenNeeded(load) {
    let asked = false;
    table.on("state", (/** @type {State} */ state) => {
      if (asked || !mayComeUp(state)) return;
      asked = true;
      load().catch(() => {
        asked = false;
      });
    });
  }

  whenNeeded(async () => (await import("./seats/seat-requests.js")).runSeatRequests(table));
  whenNeeded(async () => (await import("./timer-vote.js")).runTimerVote(table));
  whenNeeded(async () => (await import("./ending/call-vote.js")).runCallVote(table));
}
