/** Tells a player who has lost their seat what happened, and what they can do now. */

import { me } from "../../people/me.js";
import { gettext } from "../../site/i18n.js";
import { tabStorage } from "../../site/storage.js";
import { openDialog } from "../../ui/dialog.js";
import { amSeated, everyone, freeSeats } from "../players.js";
import { leave, sitDown } from "./seating.js";

/** @import { Table } from "../table.js" */
/** @import { State, Unseated } from "../types.js" */

const REMOVALS = ["offline", "missed", "stalling", "voted", "banned"];

/** @param {Table} table */
export const wasTurnedAway = (table) => table.lostSeat?.reason === "turned_away";

/** Whether my seat was given to another browser, which still has it. @param {Table} table */
export function mayTakeBack({ state, lostSeat: lost }) {
  const held = state && everyone(state).some((seat) => seat.id === lost?.seat_id && !seat.left);
  return lost?.reason === "replaced" && held;
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Unseated} lost
 */
async function showRemoved(table, state, { message, game }) {
  const watch = game === state.game && state.status === "playing";
  const choice = await openDialog({
    name: "removed",
    title: gettext("You are out of this game"),
    body: message,
    actions: [
      { label: gettext("Leave the table"), value: "leave" },
      {
        label: watch ? gettext("Stay and watch") : gettext("See the result"),
        value: "stay",
        kind: "primary",
      },
    ],
  }).closed;
  if (choice === "leave") await leave(table);
  if (choice === "stay" && game !== state.game) location.assign(`/games/${game}/`);
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {string} message
 */
async function showLostSeat(table, state, message) {
  if (state.tournament) return void table.emit("left-out", message);
  const room = state.status === "waiting" && freeSeats(state) > 0 && !wasTurnedAway(table);
  const choice = await openDialog({
    name: "lost-seat",
    title: gettext("You no longer have a seat"),
    body: message,
    actions: [
      room
        ? { label: gettext("Take a seat"), value: "sit" }
        : { label: gettext("Stay and watch"), value: "stay" },
      mayTakeBack(table)
        ? { label: gettext("Take my seat back"), value: "back", kind: "primary" }
        : { label: gettext("Find a game"), value: "lobby", kind: "primary" },
    ],
  }).closed;
  if (choice === "sit") await sitDown(table);
  if (choice === "back") table.request({ type: "take_back" });
  if (choice === "lobby") location.assign("/lobby/");
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Unseated} lost
 */
function explain(table, state, lost) {
  if (REMOVALS.includes(lost.reason)) return showRemoved(table, state, lost);
  if (lost.reason !== "signed_in") return showLostSeat(table, state, lost.message);
  return openDialog({
    name: "one-seat",
    title: gettext("One seat each"),
    body: lost.message,
    actions: [{ label: gettext("Got it"), kind: "primary" }],
  });
}

/**
 * After a sign-in in another tab the seat is the member's, a moment before this page is.
 * @param {State | null} previous
 * @param {State} state
 */
function seatRemains(previous, state) {
  const mine = previous ? everyone(previous).filter((seat) => seat.player === me()?.id) : [];
  return everyone(state).some(
    (seat) => seat.player === me()?.id || mine.some(({ id }) => id === seat.id),
  );
}

/** @param {Table} table */
export function reportLostSeats(table) {
  let toldOf = 0;
  // The reason comes first, and the state that follows it says what can be done.
  table.on("state", (/** @type {State} */ state) => {
    const { lostSeat: lost, previous } = table;
    const had = amSeated(previous);
    if (previous && !had && amSeated(state)) {
      table.lostSeat = null;
    } else if (lost && lost.id !== toldOf && !tabStorage.get(`ludo:unseated:${lost.id}`)) {
      toldOf = lost.id;
      tabStorage.set(`ludo:unseated:${lost.id}`, 1);
      explain(table, state, lost);
    } else if (had && !lost && !seatRemains(previous, state)) {
      showLostSeat(table, state, gettext("You have left this table in another tab."));
    }
  });
}
