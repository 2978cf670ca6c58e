import { COLOURS } from "../site/colours.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { colourName } from "../site/words.js";
import { radios } from "../ui/fields.js";
import { icon, seatMark } from "../ui/icons.js";

/** @import {Choice} from "../ui/fields.js" */

/**
 * The six colours, each with its shape, after a die that leaves it to chance.
 * @param {object} parts
 * @param {string} parts.legend
 * @param {string | null} parts.value
 * @param {(colour: string | null) => void} parts.onChange
 * @param {Record<string, string>} [parts.taken] who has each colour that isn't free
 */
export function colourField({ legend, value, onChange, taken = {} }) {
  const named = (/** @type {string} */ text) => ({ "aria-label": text, title: text });
  /** @type {Choice<string | null>[]} */
  const choices = [[null, icon("die"), named(gettext("Any colour"))]];
  COLOURS.forEach((colour, index) => {
    const words = { colour: colourName(index), name: taken[colour] };
    const text = words.name ? format(gettext("%(colour)s: %(name)s has it"), words) : words.colour;
    choices.push([colour, seatMark(index), { ...named(text), disabled: colour in taken }]);
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, legend),
    h("div", { class: "segments swatches" }, radios("colour", choices, value, onChange)),
  );
}
