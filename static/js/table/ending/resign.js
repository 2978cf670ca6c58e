import { distinctName } from "../../people/names.js";
import { h } from "../../site/dom.js";
import { format, gettext } from "../../site/i18n.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { inPlay, inTeams, leavesPartner, nameOf, partnerOf } from "../players.js";

/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/** @param {State} state @param {Seat} seat */
function consequence(state, seat) {
  if (!inTeams(state)) {
    return gettext(
      "Your pieces leave the board and you take the last free place. You can stay and watch.",
    );
  }
  const name = nameOf(state, partnerOf(state, seat));
  return leavesPartner(state, seat)
    ? format(
        gettext(
          "A computer takes over your colour, and %(name)s plays on. You can stay and watch.",
        ),
        { name },
      )
    : gettext("Both colours of your team leave the board, and it takes the last free place.");
}

/** @param {State} state @param {Seat[]} seats those who share this device */
function sharedConsequence(state, seats) {
  if (!inTeams(state)) {
    return gettext("Their pieces leave the board, and they cannot come back to this game.");
  }
  return seats.some((seat) => leavesPartner(state, seat))
    ? gettext("A computer takes over their colour. A team with no person left is out of the game.")
    : gettext("Their team is out of the game, and they cannot come back to it.");
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Seat[]} seats
 */
async function resignOneOf(table, state, seats) {
  const choice = await openDialog({
    name: "resign",
    title: gettext("Who is resigning?"),
    body: h("p", {}, sharedConsequence(state, seats)),
    actions: [
      { label: gettext("Keep playing"), value: "" },
      ...seats.map((seat) => ({
        label: distinctName(seat, seats),
        value: `seat-${seat.seat}`,
        kind: "danger",
      })),
      { label: gettext("All of us"), value: "all", kind: "danger" },
    ],
  }).closed;
  const chosen = seats.find((seat) => choice === `seat-${seat.seat}`);
  if (chosen || choice === "all") table.request({ type: "resign", seat: chosen?.seat ?? null });
}

/** @param {Table} table */
export async function resign(table) {
  const { state } = table;
  const seats = table.mySeats().filter(inPlay);
  if (!state || seats.length === 0) return;
  if (seats.length > 1) return resignOneOf(table, state, seats);
  const sure = await confirmDialog({
    name: "resign",
    title: gettext("Resign this game?"),
    body: consequence(state, seats[0]),
    confirm: gettext("Resign"),
    danger: true,
  });
  if (sure) table.request({ type: "resign" });
}
