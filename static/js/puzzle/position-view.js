// A puzzle as a moment of a game, so that a game's words for moves, pieces and rules serve it too.

import { readPosition } from "../board/position.js";
import { View } from "../play/view.js";
import { gettext } from "../site/i18n.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { State } from "../table/types.js" */
/** @import { Puzzle } from "./types.js" */

/** @param {Puzzle} puzzle @param {Geometry} geometry */
export function viewOf(puzzle, geometry) {
  const { pieces, turn } = readPosition(puzzle.position);
  const seats = [...pieces.keys()]
    .filter((seat) => pieces[seat].length)
    .map((seat) => (seat === turn ? { seat, name: gettext("You") } : { seat, label: "computer" }));
  const state = /** @type {State} */ (
    /** @type {unknown} */ ({ ...puzzle, seats, status: "playing", solo: true })
  );
  const mySeats = () => state.seats.filter(({ seat }) => seat === turn);
  return new View({ receivedAt: 0, mySeats }, state, geometry);
}
