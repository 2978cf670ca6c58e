/** "Which Ludo do you play?": a picture for each family, and a switch if it has several boards. */

import { games } from "../site/catalogue.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { radios, segments, setChoice } from "../ui/fields.js";
import { namedGame, namedGames } from "./fit.js";

/** @import {Choice} from "../ui/fields.js" */

/** @param {string} family */
const boardsOf = (family) => namedGames.filter((variant) => games[variant].family === family);

/** @param {(variant: string) => void} onChange */
export function gameField(onChange) {
  const families = [...new Set(namedGames.map((variant) => games[variant].family))];
  /** The board that each family was last on. */
  const boards = Object.fromEntries(families.map((family) => [family, boardsOf(family)[0]]));
  const pictures = Object.fromEntries(
    families.map((family) => [
      family,
      h("span", { class: "board-picture", "data-variant": boards[family] }),
    ]),
  );
  /** @type {Choice<string>[]} */
  const choices = families.map((family) => {
    const { short_name, line } = games[boards[family]];
    return [family, [pictures[family], h("span", null, short_name), " ", h("small", null, line)]];
  });
  const row = h(
    "div",
    { class: "segments option-games" },
    radios("family", choices, "", (family) => onChange(boards[family])),
  );
  const sizes = h("div", { class: "option-part" });
  let shown = "";

  /** @param {string} variant */
  function draw(variant) {
    const { family } = games[variant];
    boards[family] = namedGame(variant);
    for (const each of families)
      pictures[each].dataset.variant = each === family ? variant : boards[each];
    setChoice(row, family);
    if (family === shown) return;
    shown = family;
    sizes.replaceChildren();
    if (boardsOf(family).length === 1) return;
    sizes.append(
      segments({
        name: "variant",
        legend: gettext("Board"),
        choices: boardsOf(family).map((board) => [board, variantName(board)]),
        value: variant,
        onChange,
      }),
    );
  }

  const legend = h("legend", null, gettext("Which Ludo do you play?"));
  return { element: h("fieldset", { class: "field" }, legend, row), sizes, draw };
}
