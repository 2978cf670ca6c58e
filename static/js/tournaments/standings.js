/** Who has joined, and how they stand. */

import { updateList } from "../lobby/live-list.js";
import { face } from "../people/faces.js";
import { me } from "../people/me.js";
import { h } from "../site/dom.js";
import { gettext, number } from "../site/i18n.js";

/** @import { Standing } from "./types.js" */
/** @typedef {(line: Standing) => HTMLElement} Naming Makes a player's name, perhaps as a button. */

/**
 * @param {HTMLElement} list
 * @param {Standing[]} lines
 * @param {(line: Standing) => HTMLElement} draw
 */
export function drawLines(list, lines, draw) {
  const items = lines.map((line) => ({
    key: line.player,
    version: JSON.stringify([line, me()?.id]),
    draw: () => draw(line),
  }));
  updateList(list, items);
}

/** A medal takes points: before the first result everyone is first. @param {Standing} line */
export const rankMark = ({ rank, points }) =>
  h("span", { class: "rank", "data-medal": rank <= 3 && points > 0 ? rank : null }, number(rank));

/** @param {Standing} line */
const mine = (line) => (line.player === me()?.id ? "mine" : null);

/** @param {Standing} line @param {Naming} naming */
export const rosterEntry = (line, naming) =>
  h("li", { class: mine(line), "data-colour": Number(line.player) % 6 }, face(line), naming(line));

/** @param {Standing} line @param {Naming} naming */
export function standingRow(line, naming) {
  const scores = line.scores.map((score) => (score === null ? "–" : number(score)));
  const notes = [scores.length > 1 && scores.join(" · "), line.left && gettext("Has left")];
  return h(
    "tr",
    { class: mine(line) },
    h("td", null, rankMark(line)),
    h(
      "th",
      { scope: "row" },
      h(
        "div",
        { class: "ranked" },
        face(line),
        h("div", null, naming(line), h("small", null, notes.filter(Boolean).join(" · "))),
      ),
    ),
    h("td", { class: "ranking-points" }, number(line.points)),
    h("td", null, number(line.wins)),
    h("td", null, number(line.opponents)),
  );
}
