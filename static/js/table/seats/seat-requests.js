/** A guest who comes back in another browser asks for their seat, and a player lets them in. */

import { ensureName, me } from "../../people/me.js";
import { format, gettext } from "../../site/i18n.js";
import { button } from "../../ui/buttons.js";
import { toast } from "../../ui/toast.js";
import { amSeated, inPlay, nameOf } from "../players.js";
import { addPrompts, redrawPrompts } from "../prompts.js";
import { mayTakeBack, wasTurnedAway } from "./lost-seat.js";

/** @import { Prompt } from "../prompts.js" */
/** @import { Table } from "../table.js" */
/** @import { Seat, SeatRequest, State } from "../types.js" */

/** @param {State | null} state */
const myRequest = (state) => state?.seat_requests.find((request) => request.player === me()?.id);

/** @param {Seat} seat */
const mayBeAskedFor = (seat) =>
  seat.player !== null && seat.guest && !seat.local && !seat.online && inPlay(seat);

/**
 * Whether someone's seat has just passed to me, who was watching.
 * @param {State} before
 * @param {State} now
 */
function tookOver(before, now) {
  const watched = before.watchers > 0 && !amSeated(before);
  const mine = now.seats.filter((seat) => seat.player === me()?.id);
  return (
    watched && mine.some(({ id }) => before.seats.some((seat) => seat.id === id && !seat.left))
  );
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
async function askFor(table, seat) {
  const ask = () => table.request({ type: "ask_seat", id: seat.id });
  if (me()?.named) return ask();
  if (!(await ensureName({ suggestion: seat.name }))) return;
  // The line is now connecting again under the new name.
  const stop = table.on("state", () => {
    stop();
    ask();
  });
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {SeatRequest} request
 * @returns {Prompt}
 */
function question(table, state, { player, name, id }) {
  const owner = state.seats.find((entry) => entry.id === id);
  const answer = (/** @type {boolean} */ accept) =>
    table.request({ type: "give_seat", player, accept });
  return {
    name: "seat-request",
    urgent: true,
    text: format(
      gettext("%(name)s asks to take over the seat of %(owner)s from another browser."),
      {
        name,
        owner: nameOf(state, owner),
      },
    ),
    buttons: [
      button(`give-${player}`, gettext("Let them in"), () => answer(true), { kind: "primary" }),
      button(`keep-${player}`, gettext("No"), () => answer(false)),
    ],
  };
}

/** @param {Table} table */
export function runSeatRequests(table) {
  /** @type {Set<number>} */
  const notMine = new Set();

  /**
   * @param {State} state
   * @param {Seat} seat
   * @returns {Prompt}
   */
  function offer(state, seat) {
    const dismiss = () => {
      notMine.add(seat.id);
      redrawPrompts();
    };
    return {
      name: "ask-seat",
      text: format(gettext("Are you %(name)s, back in another browser?"), {
        name: nameOf(state, seat),
      }),
      buttons: [
        button(`ask-${seat.id}`, gettext("Ask for my seat"), () => askFor(table, seat), {
          kind: "primary",
        }),
        button(`not-me-${seat.id}`, gettext("No"), dismiss),
      ],
    };
  }

  /** @param {SeatRequest} request */
  const msToWait = (request) => request.wait_ms - (performance.now() - table.receivedAt);

  addPrompts(() => {
    const { state } = table;
    if (!state?.private || state.tournament) return [];
    if (amSeated(state)) {
      const due = state.seat_requests.filter((request) => msToWait(request) <= 0);
      return due.map((request) => question(table, state, request));
    }
    if (table.lostSeat && mayTakeBack(table)) {
      const back = () => table.request({ type: "take_back" });
      const buttons = [
        button("take-back", gettext("Take my seat back"), back, { kind: "primary" }),
      ];
      return [{ name: "take-back", text: table.lostSeat.message, buttons }];
    }
    if (state.status === "over" || state.solo || wasTurnedAway(table)) return [];
    const asked = myRequest(state);
    if (asked) {
      const text =
        msToWait(asked) > 0
          ? gettext("The other browser still has time to come back. Then a player can let you in.")
          : gettext("Waiting for a player to let you in…");
      return [{ name: "asked-seat", text }];
    }
    // With a seat free there is no need to ask, and with nobody there no answer would come.
    if (state.status === "waiting" && (state.seats.length < state.players || state.paused))
      return [];
    return state.seats
      .filter((seat) => mayBeAskedFor(seat) && !notMine.has(seat.id))
      .map((seat) => offer(state, seat));
  });

  // No state is sent when a wait runs out.
  function setAlarms() {
    for (const { wait_ms } of table.state?.seat_requests ?? []) {
      setTimeout(redrawPrompts, wait_ms + 1);
    }
  }
  setAlarms();
  table.on("state", setAlarms);

  table.on("state", (/** @type {State} */ state) => {
    const { previous } = table;
    if (previous && tookOver(previous, state)) {
      // The chat and its phrases come to those who have a seat when they connect.
      table.connect();
      toast(gettext("Welcome back! The seat is yours."));
    } else if (myRequest(previous) && !myRequest(state)) {
      toast(gettext("You did not get the seat."));
    }
  });
}
