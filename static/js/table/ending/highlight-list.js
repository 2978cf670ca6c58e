/** A finished game's highlights, fetched once and put into words. */

import { loadGeometry } from "../../board/geometry.js";
import { Refusal } from "../../network/api.js";
import { face } from "../../people/faces.js";
import { games } from "../../site/catalogue.js";
import { colourOf } from "../../site/colours.js";
import { h } from "../../site/dom.js";
import { gettext, list, number } from "../../site/i18n.js";
import { highlightsOf } from "./highlights.js";
import { shortName } from "./podium.js";
import { squareCount } from "./standing.js";

/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */
/** @import { Highlight, Kind } from "./highlights.js" */
/** @typedef {{seat: Seat, title: string, names: string, figure: string}} Told */

/** @type {{game: string | null, found?: Highlight[], asking?: Promise<void>}} */
let known = { game: null };

/**
 * Without an answer the card is still whole, and the next state asks again.
 * @param {Table} table
 * @param {State} state
 * @param {() => void} arrived
 */
export function loadHighlights(table, state, arrived) {
  if (known.game !== state.game) {
    known = { game: state.game };
    known.asking = ask(table, state, known, arrived);
  }
  return known.asking;
}

/** @param {Table} table @param {State} state @param {typeof known} asked @param {() => void} arrived */
async function ask(table, { variant, house_rules }, asked, arrived) {
  try {
    const [record, { goal }] = await Promise.all([
      table.record(),
      loadGeometry(variant, house_rules),
    ]);
    asked.found = highlightsOf(record, goal, games[variant].dice);
    arrived();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    asked.game = null;
  }
}

/** @param {Kind} kind @param {number} count @returns {string[]} a title and a figure */
const wording = (kind, count) =>
  ({
    comeback: [gettext("Came from behind"), squareCount(count)],
    captures: [gettext("Most captures"), number(count)],
    big_capture: [gettext("Biggest capture"), squareCount(count)],
    sixes: [gettext("Most sixes"), number(count)],
    eights: [gettext("Most eights"), number(count)],
    first_home: [gettext("First piece home"), ""],
    squares: [gettext("Moved the most"), squareCount(count)],
  })[kind];

/** @param {State} state @returns {Told[]} */
export const toldHighlights = (state) =>
  (known.found ?? []).map(({ kind, seats, count }) => {
    const who = state.seats.filter(({ seat }) => seat !== null && seats.includes(seat));
    const [title, figure] = wording(kind, count);
    return { seat: who[0], title, figure, names: list(who.map((seat) => shortName(state, seat))) };
  });

/** @param {Told} highlight */
export const highlightRow = ({ seat, title, names, figure }) =>
  h(
    "li",
    { "data-colour": colourOf(seat) },
    face(seat),
    h("span", null, h("b", null, title), " ", h("bdi", null, names)),
    " ",
    h("span", { class: "highlight-figure" }, figure),
  );
