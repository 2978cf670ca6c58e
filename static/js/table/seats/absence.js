/** Players who miss their turns or have gone: the warning to them, and the others' way out. */

import { me } from "../../people/me.js";
import { format, gettext } from "../../site/i18n.js";
import { button } from "../../ui/buttons.js";
import { confirmDialog } from "../../ui/dialog.js";
import { amPlaying, inPlay, inTeams, leavesPartner, nameOf } from "../players.js";
import { addPrompts, redrawPrompts } from "../prompts.js";

/** @import { Prompt } from "../prompts.js" */
/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

const SNOOZE_MS = 60_000;

/**
 * The seats that may be dealt with once their `wait_ms` has passed.
 * @param {Table} table
 */
function awaited(table) {
  const { state } = table;
  if (state?.status !== "playing" || state.turn_seconds !== null || state.paused) return [];
  if (!amPlaying(state)) return [];
  return state.seats.filter(
    (seat) => seat.wait_ms !== null && inPlay(seat) && seat.player !== me()?.id,
  );
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
const msToWait = (table, seat) => (seat.wait_ms ?? 0) - (performance.now() - table.receivedAt);

/**
 * The seats that a computer may take over, or that may be removed, now.
 * @param {Table} table
 */
export function overdueSeats(table) {
  return awaited(table).filter((seat) => msToWait(table, seat) <= 0);
}

/** @param {State} state @param {Seat} seat */
function afterRemoval(state, seat) {
  if (!inTeams(state)) {
    return gettext("Their pieces leave the board, and they cannot come back to this game.");
  }
  return leavesPartner(state, seat)
    ? gettext("A computer takes over their colour, and they cannot come back to this game.")
    : gettext("Their team is out of the game, and they cannot come back to it.");
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
export async function removePlayer(table, seat) {
  if (!table.state) return;
  const sure = await confirmDialog({
    title: format(gettext("Remove %(name)s?"), { name: nameOf(table.state, seat) }),
    body: afterRemoval(table.state, seat),
    confirm: gettext("Remove"),
    danger: true,
  });
  if (sure) table.request({ type: "remove", seat: seat.seat });
}

/**
 * @param {Table} table
 * @returns {Prompt[]}
 */
function warnings(table) {
  const { state } = table;
  const mine = table.mySeats().find(inPlay);
  if (state?.status !== "playing" || !mine) return [];
  if (mine.stand_in) {
    const back = () => table.request({ type: "back" });
    return [
      {
        name: "stand-in",
        urgent: true,
        text: gettext("A computer is playing for you."),
        buttons: [button("back", gettext("I’m back"), back, { kind: "primary" })],
      },
    ];
  }
  if (state.turn_seconds === null) return [];
  if (mine.last_chance) {
    const text = gettext(
      "Your time has run out five times. Once more and you are out of the game.",
    );
    return [{ name: "missed", urgent: true, text }];
  }
  if (mine.missed < 2) return [];
  const text = gettext(
    "You have missed two turns in a row. Miss one more and you are out of the game.",
  );
  return [{ name: "missed", urgent: true, text }];
}

/** @param {Table} table */
export function watchAbsences(table) {
  /** @type {Set<number>} */
  const snoozed = new Set();
  let alarm = 0;

  /** @param {Seat} seat */
  function snooze({ id }) {
    snoozed.add(id);
    redrawPrompts();
    setTimeout(() => {
      snoozed.delete(id);
      redrawPrompts();
    }, SNOOZE_MS);
  }

  /**
   * @param {Seat} seat
   * @returns {Prompt}
   */
  function offer(seat) {
    const standIn = () => table.request({ type: "stand_in", seat: seat.seat });
    const text = seat.online
      ? gettext("%(name)s has not played for a while.")
      : gettext("%(name)s has been offline for a while.");
    return {
      name: "absent",
      text: format(text, { name: table.state ? nameOf(table.state, seat) : "" }),
      buttons: [
        button(`stand-in-${seat.id}`, gettext("Let a computer play"), standIn, { kind: "primary" }),
        button(`remove-${seat.id}`, gettext("Remove"), () => removePlayer(table, seat)),
        button(`wait-${seat.id}`, gettext("Wait"), () => snooze(seat)),
      ],
    };
  }

  // No state is sent when a wait runs out, so the page wakes itself for the next one.
  function setAlarm() {
    clearTimeout(alarm);
    const waits = awaited(table).map((seat) => msToWait(table, seat));
    const soonest = Math.min(...waits.filter((ms) => ms > 0));
    if (soonest === Infinity) return;
    alarm = setTimeout(() => {
      setAlarm();
      redrawPrompts();
    }, Math.ceil(soonest));
  }

  table.on("state", setAlarm);
  addPrompts(() => [
    ...warnings(table),
    ...overdueSeats(table)
      .filter((seat) => !seat.stand_in && !snoozed.has(seat.id))
      .map(offer),
  ]);
}
