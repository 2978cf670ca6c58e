import { optionChips } from "../options/chips.js";
import { h } from "../site/dom.js";
import { variantName } from "../site/words.js";

/** @import { Options } from "../site/types.js" */

/** What is played at a tournament's tables. @param {Options} options */
export const gameSummary = (options) => [
  h("span", { class: "board-picture", "data-variant": options.variant }),
  h("div", null, h("strong", null, variantName(options.variant)), optionChips(options)),
];
