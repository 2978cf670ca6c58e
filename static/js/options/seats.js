import { h } from "../site/dom.js";
import { format, gettext, number } from "../site/i18n.js";
import { COLOUR_NAMES, colourName, LEVELS, levelName } from "../site/words.js";
import { segments } from "../ui/fields.js";
import { seatMark } from "../ui/icons.js";

/** @import {Options} from "../site/types.js" */

/**
 * The part of the options form that says who has the seats.
 * @typedef {object} SeatChooser
 * @property {(players: number) => Node[]} draw
 * @property {(players: number) => Partial<Options>} read
 */

/** @param {number} players */
const seatsOf = (players) => (players === 2 ? [0, 2] : [0, 1, 2, 3].slice(0, players));

/** @param {string[]} levels changed in place @param {number} count */
function levelRows(levels, count) {
  return Array.from({ length: count }, (_, index) => {
    levels[index] ??= levels.at(-1) ?? "medium";
    return segments({
      legend:
        count === 1
          ? gettext("Computer")
          : format(gettext("Computer %(number)s"), { number: index + 1 }),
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
    draw: (players) => levelRows(levels, players - 1),
    read: (players) => ({ computers: levels.slice(0, players - 1) }),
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
      const rows = h("div", { class: "stack option-levels" }, levelRows(levels, count));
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

/** A name or a computer for each colour. @param {Options} initial @returns {SeatChooser} */
export function oneScreen(initial) {
  const sitters = [0, 1, 2, 3].map(() => ({ name: "", level: "" }));
  const names = [initial.own_name ?? "", ...(initial.local_names ?? [])];
  initial.colours?.forEach((seat, index) => {
    if (index >= names.length)
      sitters[seat].level = initial.computers?.[index - names.length] ?? "";
    else if (![colourName(seat), COLOUR_NAMES[seat]].includes(names[index]))
      sitters[seat].name = names[index];
  });

  /** @param {number} seat */
  function row(seat) {
    const sitter = sitters[seat];
    const colour = colourName(seat);
    const name = h("input", {
      placeholder: colour,
      autocomplete: "off",
      autocapitalize: "words",
      "aria-label": format(gettext("%(colour)s: name"), { colour }),
    });
    name.addEventListener("input", () => {
      sitter.name = name.value;
    });
    const kind = h(
      "select",
      { "aria-label": format(gettext("%(colour)s: played by"), { colour }) },
      h("option", { value: "" }, gettext("Person")),
      h(
        "optgroup",
        { label: gettext("Computer") },
        LEVELS.map((level) =>
          h("option", { value: level, selected: level === sitter.level }, levelName(level)),
        ),
      ),
    );
    function showSitter() {
      name.disabled = Boolean(sitter.level);
      name.value = sitter.level ? gettext("Computer") : sitter.name;
    }
    kind.addEventListener("change", () => {
      sitter.level = kind.value;
      showSitter();
    });
    showSitter();
    return h("div", { class: "option-seat", "data-colour": seat }, seatMark(seat), name, kind);
  }

  return {
    draw: (players) => [
      h(
        "fieldset",
        { class: "field" },
        h("legend", null, gettext("Who plays which colour?")),
        seatsOf(players).map(row),
      ),
    ],
    read(players) {
      const people = seatsOf(players).filter((seat) => !sitters[seat].level);
      const computers = seatsOf(players).filter((seat) => sitters[seat].level);
      const [own_name, ...local_names] = people.map(
        (seat) => sitters[seat].name.trim() || COLOUR_NAMES[seat],
      );
      return {
        own_name,
        local_names,
        computers: computers.map((seat) => sitters[seat].level),
        colours: [...people, ...computers],
      };
    },
  };
}
