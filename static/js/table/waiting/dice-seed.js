import { seedFor, witness } from "../dice-log.js";
import { freeSeats } from "../players.js";

/** @import { Table } from "../table.js" */
/** @import { TimeToPick } from "./time-to-pick.js" */

/**
 * Gives this browser's seed once the seats are full, and notes the rolls that follow. A hidden
 * page gives none, so that no game begins while its player is off sending the link.
 * @param {Table} table
 * @param {TimeToPick} timeToPick
 */
export function takePartInTheDice(table, timeToPick) {
  function sendSeed() {
    const { state } = table;
    if (state?.status !== "waiting" || freeSeats(state) > 0 || document.hidden) return;
    if (timeToPick.msLeft > 0 || table.mySeats().every((seat) => seat.ready)) return;
    table.send({ type: "ready", commitment: state.commitment, seed: seedFor(state.commitment) });
  }

  table.on("state", witness);
  table.on("state", sendSeed);
  table.on("time-to-pick", sendSeed);
  document.addEventListener("visibilitychange", sendSeed);
}
