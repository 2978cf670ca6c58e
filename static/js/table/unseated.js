/** Tells a player who has lost their seat what happened, and what they can do now. */

import { openDialog } from "../site/dialog.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { me } from "../site/me.js";
import { amSeated, everyone, freeSeats } from "./company.js";
import { leave, sitDown } from "./seating.js";
import { recalls, remember } from "./tab-memory.js";

/** @import { Table } from "./session.js" */
/** @import { Action, State, Turns } from "./types.js" */

/** @param {Action["reason"]} reason */
function whyRemoved(reason) {
  switch (reason) {
    case "offline":
      return gettext("You were away too long, and were removed so that the others could play on.");
    case "missed":
      return gettext(
        "You missed three turns in a row, and were removed so that the others could play on.",
      );
    case "voted":
      return gettext("The others waited a long time for you, and then went on without you.");
    default:
      return gettext("You were removed from this game.");
  }
}

/**
 * @param {Table} table
 * @param {Action["reason"]} reason
 */
async function showRemoved(table, reason) {
  const playing = table.state?.status === "playing";
  const choice = await openDialog({
    name: "removed",
    title: gettext("You are out of this game"),
    body: h("p", {}, whyRemoved(reason)),
    actions: [
      { label: gettext("Leave the table"), value: "leave" },
      {
        label: playing ? gettext("Stay and watch") : gettext("See the result"),
        value: "stay",
        kind: "primary",
      },
    ],
  }).closed;
  if (choice === "leave") await leave(table);
}

/**
 * @param {State} before
 * @param {State} now
 */
function whyUnseated(before, now) {
  if (before.status === "playing" && before.game === now.game) {
    return gettext("Your seat is now played from another browser.");
  }
  if (before.status !== "waiting") return gettext("The others have gone on to a new game.");
  return now.private
    ? gettext("Your seat was freed, by the host or from another tab of yours.")
    : gettext("You were away for a while, so your seat was freed for someone else.");
}

/**
 * @param {Table} table
 * @param {State} before
 * @param {State} now
 */
async function showLostSeat(table, before, now) {
  const room = now.status === "waiting" && freeSeats(now) > 0;
  const choice = await openDialog({
    name: "lost-seat",
    title: gettext("You no longer have a seat"),
    body: h("p", {}, whyUnseated(before, now)),
    actions: [
      room
        ? { label: gettext("Take a seat"), value: "sit" }
        : { label: gettext("Stay and watch"), value: "stay" },
      { label: gettext("Find a game"), value: "lobby", kind: "primary" },
    ],
  }).closed;
  if (choice === "sit") await sitDown(table);
  if (choice === "lobby") location.assign("/lobby/");
}

/** @param {Table} table */
export function reportLostSeats(table) {
  const removedSeat = () => table.mySeats().find((seat) => seat.out === "removed");
  const untold = () => removedSeat() && !recalls(`removed:${table.state?.game}`);
  let toldOf = "";

  /** @param {Action[]} actions */
  function tell(actions) {
    const game = table.state?.game;
    const seat = removedSeat()?.seat;
    const removal = actions.find((turn) => turn.action === "removed" && turn.seat === seat);
    if (!game || !removal || toldOf === game) return false;
    toldOf = game;
    remember(`removed:${game}`);
    showRemoved(table, removal.reason);
    return true;
  }

  table.on("state", (/** @type {State} */ state) => {
    // Someone who was offline has missed the action that gave the reason.
    if (untold() && toldOf !== state.game && !tell(state.last ? [state.last] : [])) {
      table.send({ type: "turns" });
    }
    const before = table.previous;
    const listed = everyone(state).some((seat) => seat.player === me()?.id);
    if (before && amSeated(before) && !listed) showLostSeat(table, before, state);
  });
  table.on("turns", (/** @type {Turns} */ { turns }) => {
    if (untold()) tell(turns);
  });
}
