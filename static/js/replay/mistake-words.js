// What a mistake's card and its second try both say.

import { readPosition } from "../board/position.js";
import { describeMove } from "../play/move-words.js";
import { format, gettext, ngettext, rich } from "../site/i18n.js";
import { points } from "./wording.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Move } from "../table/types.js" */
/** @import { Players } from "./players.js" */
/** @import { Mistake } from "./types.js" */

/** @param {Mistake} mistake @param {Players} players */
export const whoRolled = ({ turn, seat, roll }, players) =>
  rich(gettext("Turn %(turn)s: %(name)s rolled %(roll)s"), {
    turn,
    name: players.label(seat),
    roll,
  });

/** @param {number} cost */
export function costInPoints(cost) {
  const count = Math.max(1, points(cost));
  return format(ngettext("Cost %(count)s point", "Cost %(count)s points", count), { count });
}

/** @param {Move} move @param {Mistake} mistake @param {{geometry: Geometry, players: Players}} game */
export function describeOption(move, { position, moved }, { geometry, players: { paint } }) {
  const own = readPosition(position).pieces[moved];
  return describeMove(move, geometry, { own, paint }).text;
}
