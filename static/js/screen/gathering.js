/** Who has come, beside the QR code. */

import { markedFace } from "../people/faces.js";
import { find, h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { teamName, variantName } from "../site/words.js";
import { freeSeats, nameOf, namesOf, people } from "../table/players.js";
import { redraw } from "../ui/buttons.js";

/** @import { Seat, State } from "../table/types.js" */

/** @param {State} state */
function progress(state) {
  const count = freeSeats(state);
  if (count > 0) {
    return format(
      ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", count),
      { count },
    );
  }
  const awaited = people(state).filter((seat) => !seat.ready || !seat.online);
  if (awaited.length === 0) return gettext("Starting the game…");
  return format(gettext("Waiting for %(names)s to get ready"), { names: namesOf(state, awaited) });
}

/** @param {State} state @param {Seat} seat */
function arrival(state, seat) {
  const notes = [seat.team !== null && teamName(seat.team), !seat.online && gettext("Offline")];
  return h(
    "li",
    {},
    markedFace(seat),
    h(
      "div",
      { class: "screen-name" },
      h("bdi", {}, nameOf(state, seat)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {State} state */
export function drawGathering(state) {
  const free = freeSeats(state);
  redraw(find("#screen-game"), new Text(variantName(state.variant)));
  redraw(find("#screen-progress"), new Text(progress(state)));
  redraw(find("#screen-scan"), new Text(free ? gettext("Scan to play") : gettext("Scan to watch")));
  redraw(
    find("#screen-seats"),
    ...state.seats.filter((seat) => !seat.left).map((seat) => arrival(state, seat)),
    ...Array.from({ length: free }, () => h("li", { class: "free" }, gettext("Free seat"))),
  );
}
