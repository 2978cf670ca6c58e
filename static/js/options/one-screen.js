/** The part of the options form that gives each seat at one screen a colour, and a name or a computer. */

import { COLOURS, paintOf } from "../site/colours.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { COLOUR_NAMES, colourName, LEVELS, levelName, teamName } from "../site/words.js";
import { redraw } from "../ui/buttons.js";
import { icon, seatMark } from "../ui/icons.js";

/** @import {Options} from "../site/types.js" */
/** @import {SeatChooser} from "./seats.js" */
/** @typedef {{name: string, level: string, colour: number}} Sitter */

/** @param {number} players */
const seatsOf = (players) => (players === 2 ? [0, 2] : [...Array(players).keys()]);

/** One for each seat, in use or not, and no two of a colour. @param {Options} initial @returns {Sitter[]} */
function sittersOf({ own_name, local_names = [], computers = [], colours: seats, paints }) {
  const names = [own_name ?? "", ...local_names];
  const entries = (seats ?? []).map((seat, index) => ({ seat, colour: paints?.[index] }));
  const paint = paintOf(entries);
  return COLOURS.map((_, seat) => {
    const index = seats?.indexOf(seat) ?? -1;
    const colour = paint(seat);
    const name = names[index] ?? "";
    return {
      name: [colourName(colour), COLOUR_NAMES[colour]].includes(name) ? "" : name,
      level: computers[index - names.length] ?? "",
      colour,
    };
  });
}

/** @param {Sitter} sitter @param {number} seat @param {(colour: number) => void} onChange */
function colourChoice(sitter, seat, onChange) {
  const select = h(
    "select",
    {
      "aria-label": format(gettext("%(colour)s: change the colour"), {
        colour: colourName(sitter.colour),
      }),
      "data-key": `colour-${seat}`,
      onchange: () => onChange(select.selectedIndex),
    },
    COLOURS.map((value, colour) =>
      h("option", { value, selected: colour === sitter.colour }, colourName(colour)),
    ),
  );
  const face = h("span", null, seatMark(sitter.colour), icon("down"));
  return h("span", { class: "colour-select" }, select, face);
}

/** @param {Sitter} sitter changed in place */
function nameAndKind(sitter) {
  const colour = colourName(sitter.colour);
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
  return [name, kind];
}

/** @param {Options} initial @returns {SeatChooser} */
export function oneScreen(initial) {
  const sitters = sittersOf(initial);
  const box = h("div", { class: "stack option-part" });

  /** @param {number} players @param {boolean} teams */
  function draw(players, teams) {
    /** @param {number} seat */
    function row(seat) {
      const sitter = sitters[seat];
      const choice = colourChoice(sitter, seat, (colour) => {
        for (const other of sitters) if (other.colour === colour) other.colour = sitter.colour;
        sitter.colour = colour;
        draw(players, teams);
      });
      const attributes = { class: "option-seat", "data-colour": sitter.colour };
      return h("div", attributes, choice, nameAndKind(sitter));
    }
    /** @param {string} legend @param {number[]} seats */
    const group = (legend, seats) =>
      h("fieldset", { class: "field" }, h("legend", null, legend), seats.map(row));
    // Partners sit opposite, so the seats decide the teams.
    const half = players / 2;
    const groups = teams
      ? Array.from({ length: half }, (_, team) => group(teamName(team), [team, team + half]))
      : [group(gettext("Who plays which colour?"), seatsOf(players))];
    redraw(box, ...groups);
    return [box];
  }

  return {
    draw,
    read(players) {
      const people = seatsOf(players).filter((seat) => !sitters[seat].level);
      const computers = seatsOf(players).filter((seat) => sitters[seat].level);
      const [own_name, ...local_names] = people.map(
        (seat) => sitters[seat].name.trim() || COLOUR_NAMES[sitters[seat].colour],
      );
      const seats = [...people, ...computers];
      return {
        own_name,
        local_names,
        computers: computers.map((seat) => sitters[seat].level),
        colours: seats,
        paints: seats.map((seat) => COLOURS[sitters[seat].colour]),
      };
    },
  };
}
