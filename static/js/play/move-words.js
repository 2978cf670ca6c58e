// A move in words. Nobody sees the numbers of the steps, so pieces go by their order.

import { hasGoal } from "../board/layout.js";
import { YARD } from "../board/position.js";
import { format, gettext, ngettext, pgettext } from "../site/i18n.js";
import { capturedColour } from "../site/words.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Paint } from "../site/colours.js" */
/** @import { Move } from "../table/types.js" */

/** Whether a move brings its piece into the centre or the goal.
 * @param {{origin?: number | null, target?: number | null}} move @param {Geometry} geometry */
export const finishes = ({ origin, target }, { goal }) =>
  origin != null && target != null && origin < goal && target >= goal;

/**
 * The subject of a sentence about a piece that is on its way. Pieces on one square count as one.
 * @param {number} origin
 * @param {number[]} own The steps of all its colour's pieces.
 * @param {Geometry} geometry
 */
function pieceName(origin, own, { goal }) {
  if (origin >= goal) return gettext("A piece in the goal");
  const out = [...new Set(own)].filter((step) => step !== YARD && step < goal);
  const ahead = out.filter((step) => step > origin).length;
  if (out.length === 1) return gettext("The piece");
  if (ahead === out.length - 1) return gettext("The back piece");
  return [gettext("The front piece"), gettext("The second piece"), gettext("The third piece")][
    ahead
  ];
}

/**
 * What a move would do: a word for its button, and the whole of it.
 * @param {Pick<Move, "origin" | "target" | "captures">} move
 * @param {Geometry} geometry
 * @param {{own: number[], paint: Paint, safe?: boolean}} how `own` as for `pieceName`.
 */
export function describeMove(move, geometry, { own, paint, safe }) {
  const { origin, target, captures } = move;
  const values = {
    piece: origin === YARD ? "" : pieceName(origin, own, geometry),
    colour: captures === null ? "" : capturedColour(paint(captures)),
    count: target - origin,
    left: geometry.centre - target,
  };
  /** @type {(word: string, text: string) => {word: string, text: string}} */
  const choice = (word, text) => ({ word, text: format(text, values) });
  if (captures !== null) {
    return choice(
      pgettext("one short word on a move's button", "Capture"),
      origin === YARD
        ? gettext("Brings a piece out and captures %(colour)s.")
        : gettext("%(piece)s captures %(colour)s."),
    );
  }
  if (origin === YARD) {
    return choice(
      pgettext("one short word on a move's button", "Enter"),
      gettext("Brings a piece out of the yard."),
    );
  }
  if (finishes(move, geometry) && hasGoal(geometry)) {
    return choice(
      pgettext("one short word on a move's button", "Goal"),
      gettext("%(piece)s reaches the goal."),
    );
  }
  if (finishes(move, geometry)) {
    return choice(
      pgettext("one short word on a move's button", "Centre"),
      gettext("%(piece)s reaches the centre."),
    );
  }
  if (origin >= geometry.goal) {
    return choice(
      pgettext("one short word on a move's button", "Move"),
      gettext("%(piece)s moves up, with %(left)s to go."),
    );
  }
  if (safe) {
    return choice(
      pgettext("one short word on a move's button", "Safe"),
      gettext("%(piece)s moves to a safe square."),
    );
  }
  return choice(
    pgettext("one short word on a move's button", "Move"),
    ngettext(
      "%(piece)s moves %(count)s square.",
      "%(piece)s moves %(count)s squares.",
      values.count,
    ),
  );
}
