import { optionChips } from "../options/chips.js";
import { find, h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { variantName } from "../site/words.js";

/** @import { Options } from "../site/types.js" */

/** What is played at a tournament's tables. @param {Options} options */
export function gameSummary(options) {
  const chips = optionChips(options);
  // "4 players" would be read as the size of the tournament.
  find("li", chips).textContent = format(gettext("Tables of %(count)s"), {
    count: options.players,
  });
  return [
    h("span", { class: "board-picture", "data-variant": options.variant }),
    h("div", null, h("strong", null, variantName(options.variant)), chips),
  ];
}
