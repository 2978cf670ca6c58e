// A finished game's turns and figures in the reader's words.

import { endSentence, turnSentence } from "../play/narration.js";
import { format, gettext, locale } from "../site/i18n.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Action } from "../table/types.js" */

const percents = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {number} chance */
export const percent = (chance) => percents.format(chance);

/** A change in the chance of winning, in whole percentage points. @param {number} chance */
export const points = (chance) => Math.round(Math.abs(chance) * 100);

/** @param {Action | null} last @param {Record<number, string>} names @param {Geometry} geometry */
export function describeTurn(last, names, geometry) {
  if (!last) return gettext("The game begins.");
  const { seat, roll, captures, moved } = last;
  // Short, to fit the caption. The result says how the places were given.
  if (last.action === "called") {
    return last.by === "timer" ? gettext("Time is up.") : gettext("Everyone agreed to stop.");
  }
  if (seat == null) return endSentence(last);
  const values = { name: names[seat], roll: roll ?? 0, other: names[captures ?? seat] };
  return format(turnSentence(last, geometry), {
    ...values,
    partner: names[moved ?? seat],
    count: values.roll,
  });
}
