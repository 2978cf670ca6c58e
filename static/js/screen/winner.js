/** Who won, large enough for the far end of a sofa. */

import { markedFace } from "../people/faces.js";
import { find, h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { namesOf } from "../table/players.js";
import { redraw } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** @import { State } from "../table/types.js" */

/** @param {State} state */
function announcement(state) {
  const winners = state.seats.filter((seat) => seat.place === 1);
  if (winners.length === 0) return [h("h2", {}, gettext("The game was stopped"))];
  const names = namesOf(state, winners);
  const words =
    winners.length > 1
      ? format(gettext("%(names)s win!"), { names })
      : format(gettext("%(name)s wins!"), { name: names });
  return [
    h(
      "div",
      {},
      icon("trophy"),
      winners.map((seat) => markedFace(seat, "happy")),
    ),
    h("h2", {}, words),
  ];
}

/** @param {State} state */
export function drawWinner(state) {
  redraw(find("#screen-winner"), ...(state.status === "over" ? announcement(state) : []));
}
