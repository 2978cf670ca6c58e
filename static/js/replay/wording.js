// A finished game's turns and figures in the reader's words.

import { turnSentence } from "../play/narration.js";
import { h } from "../site/dom.js";
import { format, gettext, locale } from "../site/i18n.js";
import { seatMark } from "../ui/icons.js";

/** @import { Action } from "../table/types.js" */

const percents = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {number} chance */
export const percent = (chance) => percents.format(chance);

/** A change in the chance of winning, in whole percentage points. @param {number} chance */
export const points = (chance) => Math.round(Math.abs(chance) * 100);

/** @param {Record<number, string>} names @param {number} seat */
export const seatLabel = (names, seat) =>
  h("span", { class: "name" }, seatMark(seat), h("bdi", null, names[seat]));

/** @param {Action | null} last @param {Record<number, string>} names @param {number} centre */
export function describeTurn(last, names, centre) {
  if (!last) return gettext("The game begins.");
  const { seat, roll, captures } = last;
  if (seat == null) return gettext("The game was abandoned.");
  const values = { name: names[seat], roll: roll ?? 0, other: names[captures ?? seat] };
  return format(turnSentence(last, centre), { ...values, count: values.roll });
}
