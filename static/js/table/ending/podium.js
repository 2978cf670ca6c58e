/** The places: the first three on a podium, and the others in a row below. */

import { markedFace } from "../../people/faces.js";
import { distinctName, nameButton } from "../../people/names.js";
import { colourOf } from "../../site/colours.js";
import { h } from "../../site/dom.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { teamName } from "../../site/words.js";
import { crown, podiumStep } from "../../ui/podium.js";
import { everyone } from "../players.js";
import { ratingChange } from "./rating-news.js";
import { rematchAnswer } from "./rematch.js";
import { figures } from "./standing.js";

/** @import { Seat, State } from "../types.js" */

/** A computer goes without its level here. @param {State} state @param {Seat} seat */
export const shortName = (state, seat) => distinctName({ ...seat, level: null }, state.seats);

/**
 * The teams, or each seat alone, best first.
 * @param {State} state
 */
export function sidesOf(state) {
  /** @type {Map<string, Seat[]>} */
  const sides = new Map();
  for (const seat of everyone(state).sort((a, b) => (a.place ?? 9) - (b.place ?? 9))) {
    const key = seat.team === null || seat.seat === null ? `seat ${seat.id}` : `team ${seat.team}`;
    sides.set(key, [...(sides.get(key) ?? []), seat]);
  }
  return [...sides.values()];
}

/** The first three sides, as far as they have places. @param {Seat[][]} sides */
export const onPodium = (sides) => sides.slice(0, 3).filter(([{ place }]) => place !== null);

/** @param {State} state @param {Seat} seat */
function player(state, seat) {
  const notes = [
    seat.seat === null && gettext("Has just joined"),
    seat.out === "resign" && gettext("Resigned"),
    seat.out === "removed" && gettext("Removed"),
    rematchAnswer(state, seat),
  ].filter(Boolean);
  const won = seat.place === 1;
  return h(
    "div",
    { class: "standing-player", "data-seat-id": seat.id },
    won && crown(),
    markedFace(seat, won ? "happy" : "calm"),
    h(
      "span",
      { class: "standing-words" },
      nameButton({ ...seat, level: null }, { table: { state } }),
      h("small", {}, notes.join(" · ")),
      ratingChange(seat),
    ),
    h("span", { class: "plate-bubble" }),
  );
}

/** Once there is more than this game to count. @param {State} state @param {Seat[]} side */
function eveningScore(state, side) {
  if (everyone(state).every(({ wins, place }) => wins <= Number(place === 1))) return null;
  return [...new Set(side.map(({ wins }) => wins))]
    .map((count) => format(ngettext("%(count)s win", "%(count)s wins", count), { count }))
    .join(" · ");
}

/**
 * @param {State} state
 * @param {Seat[]} side
 * @param {boolean} raised
 */
function standing(state, side, raised) {
  const [{ place, team }] = side;
  const wins = eveningScore(state, side);
  return podiumStep(
    { place, raised, colour: colourOf(side[0]) },
    side.map((seat) => player(state, seat)),
    side.length > 1 && h("small", { class: "standing-team" }, teamName(team ?? 0)),
    figures(state, side)?.map((figure) => h("small", null, figure, " ")),
    wins && h("small", { class: "standing-wins" }, wins),
  );
}

/** @param {State} state @param {Seat[][]} sides */
export function standings(state, sides) {
  const raised = onPodium(sides);
  return sides.map((side) => standing(state, side, raised.includes(side)));
}
