/** The parts of the options form that say how well the computers play. */

import { saveSettings, settings } from "../settings/settings.js";
import { h } from "../site/dom.js";
import { format, gettext, number } from "../site/i18n.js";
import { LEVELS, levelName } from "../site/words.js";
import { segments } from "../ui/fields.js";
import { colourField } from "./colour-field.js";

/** @import {Options} from "../site/types.js" */

/**
 * The part of the options form that says who has the seats.
 * @typedef {object} SeatChooser
 * @property {(players: number, teams: boolean) => Node[]} draw
 * @property {(players: number, teams: boolean) => Partial<Options>} read
 */

/** @param {string[]} levels changed in place @param {number} count @param {boolean} [partner] whether the first is mine */
function levelRows(levels, count, partner = false) {
  /** @param {number} index */
  function legend(index) {
    if (partner && index === 0) return gettext("Your partner");
    if (partner) return format(gettext("Opponent %(number)s"), { number: index });
    if (count === 1) return gettext("Computer");
    return format(gettext("Computer %(number)s"), { number: index + 1 });
  }
  return Array.from({ length: count }, (_, index) => {
    levels[index] ??= levels.at(-1) ?? "medium";
    return segments({
      legend: legend(index),
      choices: LEVELS.map((level) => [level, levelName(level)]),
      value: levels[index],
      onChange: (level) => {
        levels[index] = level;
      },
    });
  });
}

/** Every other seat is a computer's. @param {Options} initial @returns {SeatChooser} */
export function computersOnly(initial) {
  const levels = [...(initial.computers ?? [])];
  return {
    draw: (players, teams) => [
      // It is a setting and no option: the server gives it to me at every table.
      colourField({
        legend: gettext("Your colour"),
        value: settings().colour,
        onChange: (colour) => saveSettings({ colour }),
      }),
      ...levelRows(levels, players - 1, teams),
    ],
    read: (players, teams) => ({
      computers: levels.slice(0, players - 1),
      ...(teams && { teams: Array.from({ length: players }, (_, index) => Math.floor(index / 2)) }),
    }),
  };
}

/** Computers may fill seats, so long as one stays free. @param {Options} initial @returns {SeatChooser} */
export function someComputers(initial) {
  const levels = [...(initial.computers ?? [])];
  let count = levels.length;
  return {
    draw(players) {
      count = Math.min(count, players - 2);
      if (players === 2) return [];
      const rows = h("div", { class: "stack option-part" }, levelRows(levels, count));
      const howMany = segments({
        legend: gettext("Computers among them"),
        choices: Array.from({ length: players - 1 }, (_, choice) => [choice, number(choice)]),
        value: count,
        onChange(choice) {
          count = choice;
          rows.replaceChildren(...levelRows(levels, count));
        },
      });
      return [howMany, rows];
    },
    read: () => ({ computers: levels.slice(0, count) }),
  };
}
