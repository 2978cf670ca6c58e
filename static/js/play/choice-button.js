// A move's button: the letter that its piece wears on the board, which piece, and what will happen.

import { choiceLetter } from "../board/choices.js";
import { YARD } from "../board/position.js";
import { h } from "../site/dom.js";
import { format, number, pgettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { seatMark } from "../ui/icons.js";
import { describeChoice } from "./narration.js";

/** @import { View } from "./view.js" */

/** Pieces on one square count as one. @param {View} view @param {number} origin */
function whichPiece({ position, mover, geometry: { goal } }, origin) {
  if (origin === YARD) return pgettext("which piece, on a small button", "From yard");
  if (origin >= goal) return pgettext("which piece, on a small button", "In goal");
  const out = [...new Set(position.pieces[mover ?? 0])].filter((at) => at !== YARD && at < goal);
  const ahead = out.filter((step) => step > origin).length;
  if (out.length === 1) return pgettext("which piece, on a small button", "On board");
  if (ahead === out.length - 1) return pgettext("which piece, on a small button", "Last piece");
  return [
    pgettext("which piece, on a small button", "Front piece"),
    pgettext("which piece, on a small button", "2nd piece"),
    pgettext("which piece, on a small button", "3rd piece"),
  ][ahead];
}

/**
 * @param {View} view
 * @param {number} index
 * @param {{pick: (origin: number) => void, point: (origin: number | null) => void}} actions
 */
export function choiceButton(view, index, { pick, point }) {
  const { origin, target, captures } = view.choices[index];
  const { word, text } = describeChoice(view, view.choices[index]);
  const plain = word === pgettext("one short word on a move's button", "Move");
  const ahead = pgettext("squares to move, on a small button", "%(count)s ahead");
  const content = [
    h("b", { translate: "no" }, choiceLetter(index)),
    " ",
    h(
      "span",
      { class: "choice-word" },
      plain ? format(ahead, { count: number(target - origin) }) : word,
      captures === null ? null : seatMark(view.paint(captures)),
    ),
    " ",
    h("small", { class: "choice-piece" }, whichPiece(view, origin)),
    h("span", { class: "sr-only" }, `. ${text}`),
  ];
  return plainButton("choice", content, () => pick(origin), {
    title: text,
    "data-origin": origin,
    onfocus: (/** @type {{target: Element}} */ event) =>
      event.target.matches(":focus-visible") && point(origin),
    onpointerenter: () => point(origin),
    onblur: () => point(null),
    onpointerleave: () => point(null),
  });
}
