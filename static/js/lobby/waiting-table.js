/** Before a public table is opened: one that already waits for the same game is offered instead. */

import { api } from "../network/api.js";
import { optionChips } from "../options/chips.js";
import { me } from "../people/me.js";
import { distinctName } from "../people/names.js";
import { games } from "../site/catalogue.js";
import { format, gettext, list, ngettext } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { openDialog } from "../ui/dialog.js";
import { joinTable } from "./join.js";

/** @import {Listing, Options} from "../site/types.js" */

/** Someone else's table of this family of games, the closest to starting. @param {Options} wanted */
async function bestTable({ variant }) {
  /** @type {{tables: Listing[]}} */
  const { tables } = await api("GET", "/api/v1/tables");
  const free = (/** @type {Listing} */ table) => table.players - table.seats.length;
  return tables
    .filter((table) => games[table.variant].family === games[variant].family)
    .filter((table) => !table.seats.some((seat) => seat.player === me()?.id))
    .sort((a, b) => free(a) - free(b))
    .at(0);
}

/**
 * @param {Options} wanted
 * @param {(options: Options) => Promise<string>} open
 * @returns {Promise<string | null>} the address of either table, or null if neither was chosen
 */
export async function joinOrOpen(wanted, open) {
  const table = await bestTable(wanted);
  if (!table) return open(wanted);
  const people = table.seats.filter((seat) => seat.player);
  const text = ngettext(
    "%(names)s is waiting for a game of %(game)s.",
    "%(names)s are waiting for a game of %(game)s.",
    people.length,
  );
  const names = list(people.map((seat) => distinctName(seat, table.seats)));
  const choice = await openDialog({
    name: "waiting-table",
    title: gettext("A table is already waiting"),
    body: [format(text, { names, game: variantName(table.variant) }), optionChips(table)],
    actions: [
      { label: gettext("Open my own"), value: "open" },
      { label: gettext("Join"), value: "join", kind: "primary" },
    ],
  }).closed;
  if (choice === "join") return joinTable(table.code);
  return choice === "open" ? open(wanted) : null;
}
