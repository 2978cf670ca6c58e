// One position's moves, to be picked on the board, by their buttons or by their letters.
// A replay's second try and the daily puzzle share it. Its styles are in css/move-picker.css.

import { Board } from "../board/board.js";
import { choiceLetter } from "../board/choices.js";
import { settings } from "../settings/settings.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Paint } from "../site/colours.js" */
/** @import { Move } from "../table/types.js" */

/**
 * @typedef {object} Question
 * @property {string} position
 * @property {{centre: number[], yard: number[]}} locks
 * @property {number} moved Whose pieces move.
 * @property {Move[]} moves
 */

/** @param {number} index */
export const letterBadge = (index) =>
  h("b", { class: "pick-letter", translate: "no" }, choiceLetter(index));

export class MovePicker {
  /**
   * @param {Question} question
   * @param {object} how
   * @param {Geometry} how.geometry
   * @param {{bottom: number, paint: Paint}} how.seating
   * @param {(move: Move) => string} how.describe
   * @param {(origin: number, lockOf?: number) => void} how.onPick Also for a piece that can't move.
   */
  constructor({ position, locks, moves, moved }, { geometry, seating, describe, onPick }) {
    const board = new Board(geometry, { ...seating, label: gettext("The board"), onPick });
    board.show(position, { pace: 0, locks, playing: moved, offer: moves });
    const buttons = moves.map((move, i) =>
      plainButton("pick-choice", [letterBadge(i), " ", describe(move)], () => onPick(move.origin), {
        "data-origin": move.origin,
        onfocus: () => board.point(move.origin),
        onpointerenter: () => board.point(move.origin),
        onblur: () => board.point(null),
        onpointerleave: () => board.point(null),
      }),
    );
    const group = { role: "group", "aria-label": gettext("Your moves") };
    this.board = board;
    this.choices = h(
      "div",
      { class: "pick-choices", "data-colour": seating.paint(moved), ...group },
      buttons,
    );
    this.moves = moves;
    this.onPick = onPick;
  }

  /** A choice's letter or its number picks it, as in a game. @param {KeyboardEvent} event */
  press({ key, code, repeat, altKey, ctrlKey, metaKey }) {
    if (!settings().shortcuts || repeat || altKey || ctrlKey || metaKey) return;
    // Where the layout types another script, the key's place on the keyboard counts.
    const typed = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
    const move = this.moves.find((_, i) => [choiceLetter(i), String(i + 1)].includes(typed));
    if (move) this.onPick(move.origin);
  }
}
