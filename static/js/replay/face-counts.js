// How often each face came for each player, beside what chance would give.

import { h } from "../site/dom.js";
import { gettext, number, pgettext } from "../site/i18n.js";
import { facesOf } from "./dice-check.js";

/** @import { Players } from "./players.js" */
/** @import { GameRecord } from "./types.js" */

const TAIL = 0.025;

/**
 * The counts that fair dice stay within at least 19 times in 20, from the binomial distribution.
 * @param {number} rolls
 * @param {number} chance
 */
export function usualRange(rolls, chance) {
  // In logarithms, since the chance of no hit at all underflows in a long game.
  let logChance = rolls * Math.log(1 - chance);
  let [lowest, count, atMost] = [0, 0, Math.exp(logChance)];
  while (atMost < 1 - TAIL && count < rolls) {
    if (atMost <= TAIL) lowest = count + 1;
    logChance += Math.log(((rolls - count) / (count + 1)) * (chance / (1 - chance)));
    atMost += Math.exp(logChance);
    count++;
  }
  return [lowest, count];
}

/** @param {Node} caption @param {number[]} rolls @param {number[]} faces */
function table(caption, rolls, faces) {
  const rows = [...new Set(faces)].map((face) => {
    const chance = faces.filter((each) => each === face).length / faces.length;
    const count = rolls.filter((roll) => roll === face).length;
    return { face, count, due: rolls.length * chance, range: usualRange(rolls.length, chance) };
  });
  const most = Math.max(1, ...rows.flatMap(({ count, range }) => [count, range[1]]));
  const headings = [
    pgettext("the number on a die", "Roll"),
    pgettext("how often a roll came", "Times"),
    pgettext("how often chance would give a roll", "Expected"),
    pgettext("the range that chance stays within", "Usual"),
  ];
  const body = rows.map(({ face, count, due, range }) => {
    const bar = h("span", { class: "face-bar" });
    bar.style.setProperty("--count", String(count / most));
    bar.style.setProperty("--due", String(due / most));
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span", { class: "rolled" }, number(face))),
      h("td", null, h("span", { class: "face-count" }, h("strong", null, number(count)), bar)),
      h("td", null, number(Math.round(due * 10) / 10)),
      h("td", null, range.map(number).join("–")),
    );
  });
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: "records-table" },
    h("caption", null, caption),
    h("thead", null, h("tr", null, head)),
    h("tbody", null, body),
  );
}

/** @param {GameRecord} record @param {Players} players */
export function faceCounts(record, players) {
  const tables = players.seats.flatMap((seat) => {
    const rolls = rollsBySeat(record, seat);
    if (!rolls.length) return [];
    const counts = table(players.label(seat), rolls, facesOf(record));
    return h("div", { "data-colour": players.paint(seat) }, counts);
  });
  if (!tables.length) return [];
  const explanation = gettext(
    "Fair dice are uneven. A count falls outside the usual range up to one time in twenty, so many games have one that does.",
  );
  return [
    h("h3", null, gettext("How often each roll came")),
    h("p", { class: "hint" }, explanation),
    h("div", { class: "face-counts" }, tables),
  ];
}

/**
 * A roll thrown away by a departure or an early end is left out: the record does not say whose it was.
 * @param {GameRecord} record
 * @param {number} seat
 */
function rollsBySeat({ turns }, seat) {
  const played = turns.filter(({ action }) => action === "move" || action === "pass");
  return played.flatMap((turn) => (turn.seat === seat && turn.roll ? [turn.roll] : []));
}
