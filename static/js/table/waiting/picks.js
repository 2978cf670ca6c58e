/** Picking a colour and a team, for my own seat and for others that I look after. */

import { colourField } from "../../options/colour-field.js";
import { saveSettings } from "../../settings/settings.js";
import { h } from "../../site/dom.js";
import { format, gettext } from "../../site/i18n.js";
import { teamName } from "../../site/words.js";
import { openDialog } from "../../ui/dialog.js";
import { segments } from "../../ui/fields.js";
import { inTeams, isMyOwn, nameOf } from "../players.js";

/** @import { Choice } from "../../ui/fields.js" */
/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/** @param {State} state @param {Seat} seat @param {number} team */
const othersIn = (state, seat, team) =>
  state.seats.filter((other) => other.team === team && other.id !== seat.id);

/** Strangers can't be moved. @param {State} state @param {Seat[]} members */
const movable = (state, members) => members.filter((seat) => state.private || !seat.player);

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {number | null} team
 */
async function joinTeam(table, seat, team) {
  const { state } = table;
  const members = state && team !== null ? othersIn(state, seat, team) : [];
  const message = { type: "team", id: seat.id, team };
  if (!state || team === null || members.length < 2) return table.request(message);

  const dialog = openDialog({
    name: "swap",
    title: format(gettext("%(team)s is full"), { team: teamName(team) }),
    body: format(gettext("Who changes places with %(name)s?"), { name: nameOf(state, seat) }),
    actions: movable(state, members).map((member) => ({
      label: nameOf(state, member),
      value: String(member.id),
    })),
  });
  const stop = table.on("state", ({ status }) => status === "waiting" || dialog.close());
  const swap = await dialog.closed;
  stop();
  return swap !== "" && table.request({ ...message, swap: Number(swap) });
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Seat} seat
 */
export function picks(table, state, seat) {
  const own = isMyOwn(seat);
  const name = nameOf(state, seat);
  const others = state.seats.filter((other) => other.id !== seat.id && other.colour);

  /** @type {Choice<number | null>[]} */
  const teams = [[null, gettext("By lot")]];
  for (let team = 0; team < Math.floor(state.capacity / 2); team++) {
    const members = othersIn(state, seat, team);
    const disabled = members.length > 1 && movable(state, members).length === 0;
    teams.push([team, teamName(team), { disabled }]);
  }

  // Resetting the form takes back a choice that the server never got.
  const form = h(
    "form",
    { class: "picks" },
    colourField({
      legend: own ? gettext("Your colour") : format(gettext("Colour of %(name)s"), { name }),
      value: seat.colour,
      taken: Object.fromEntries(others.map((other) => [other.colour, nameOf(state, other)])),
      onChange(colour) {
        if (!table.request({ type: "colour", id: seat.id, colour })) form.reset();
        else if (own) saveSettings({ colour });
      },
    }),
    inTeams(state) &&
      segments({
        name: "team",
        legend: own ? gettext("Your team") : format(gettext("Team of %(name)s"), { name }),
        choices: teams,
        value: seat.team,
        async onChange(team) {
          if (!(await joinTeam(table, seat, team))) form.reset();
        },
      }),
  );
  return form;
}
