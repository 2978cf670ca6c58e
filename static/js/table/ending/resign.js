import { distinctName } from "../../people/names.js";
import { h } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";

/** @import { Table } from "../table.js" */
/** @import { Seat } from "../types.js" */

/**
 * @param {Table} table
 * @param {Seat[]} seats
 */
async function resignOneOf(table, seats) {
  const choice = await openDialog({
    name: "resign",
    title: gettext("Who is resigning?"),
    body: h(
      "p",
      {},
      gettext("Their pieces leave the board, and they cannot come back to this game."),
    ),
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
  const seats = table.mySeats().filter((seat) => seat.place === null);
  if (seats.length > 1) return resignOneOf(table, seats);
  const sure = await confirmDialog({
    name: "resign",
    title: gettext("Resign this game?"),
    body: gettext(
      "Your pieces leave the board and you take the last free place. You can stay and watch.",
    ),
    confirm: gettext("Resign"),
    danger: true,
  });
  if (sure) table.request({ type: "resign" });
}
