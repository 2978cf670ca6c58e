// A finished game's turns and figures in the reader's words.

import { YARD } from "../board/position.js";
import { h } from "../site/dom.js";
import { format, gettext, locale, ngettext } from "../site/i18n.js";
import { capturedColour } from "../site/words.js";
import { seatMark } from "../ui/icons.js";

/** @import { Action, Move } from "../table/types.js" */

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
  const { action, seat, roll, origin, target, captures } = last;
  if (seat == null) return gettext("The game was abandoned.");
  const values = { name: names[seat], roll: roll ?? 0, other: names[captures ?? seat] };
  const say = (/** @type {string} */ text) => format(text, values);
  if (action === "resign") return say(gettext("%(name)s resigned."));
  if (action === "removed") return say(gettext("%(name)s was removed."));
  if (action === "pass") return say(gettext("%(name)s rolled %(roll)s and couldn't move."));
  if (captures != null) return say(gettext("%(name)s captured %(other)s."));
  if (origin === YARD) return say(gettext("%(name)s brought a piece out."));
  if (target === centre) return say(gettext("%(name)s reached the centre."));
  const count = values.roll;
  const moved = ngettext(
    "%(name)s moved %(count)s square.",
    "%(name)s moved %(count)s squares.",
    count,
  );
  return format(moved, { ...values, count });
}

/** @param {Move} move @param {number} centre */
export function describeMove({ origin, target, captures }, centre) {
  const values = { origin, target, colour: captures === null ? "" : capturedColour(captures) };
  const say = (/** @type {string} */ text) => format(text, values);
  if (origin === YARD) {
    return captures === null
      ? gettext("Brings a piece out of the yard.")
      : say(gettext("Brings a piece out and captures %(colour)s."));
  }
  if (captures !== null) {
    return say(gettext("From step %(origin)s to step %(target)s, captures %(colour)s."));
  }
  if (target === centre) return say(gettext("From step %(origin)s into the centre."));
  return say(gettext("From step %(origin)s to step %(target)s."));
}
