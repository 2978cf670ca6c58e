// The costliest moves, each on a board beside the better one.

import { Board } from "../board/board.js";
import { readPosition } from "../board/position.js";
import { describeMove } from "../play/move-words.js";
import { find, h } from "../site/dom.js";
import { format, gettext, ngettext, rich } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { segments } from "../ui/fields.js";
import { points } from "./wording.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Players } from "./players.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Mistake, Review } from "./types.js" */

/** @param {Mistake} mistake @param {Playhead} playhead @param {Geometry} geometry @param {Players} players */
function card(mistake, playhead, geometry, players) {
  // A review stored before there were teams has no `moved`.
  const { turn, seat, moved = seat, roll, position, played, better, cost } = mistake;
  const board = new Board(geometry, players.seating);
  board.show(position, {
    pace: 0,
    marks: [
      { ...played, seat: moved, kind: "move" },
      { ...better, seat: moved, kind: "best" },
    ],
  });
  function showInReplay() {
    playhead.go(turn);
    find("#scrubber").focus({ preventScroll: true });
    find("#board").scrollIntoView({ block: "start" });
  }
  const count = Math.max(1, points(cost));
  const lost = ngettext("Cost %(count)s point", "Cost %(count)s points", count);
  const how = { own: readPosition(position).pieces[moved], paint: players.paint };
  const name = players.label(seat);
  return h(
    "li",
    { class: "card mistake" },
    h("h4", null, rich(gettext("Turn %(turn)s: %(name)s rolled %(roll)s"), { turn, name, roll })),
    board.element,
    h(
      "dl",
      null,
      h("dt", { class: "played" }, gettext("Played")),
      h("dd", null, describeMove(played, geometry, how).text),
      h("dt", { class: "better" }, gettext("Better")),
      h("dd", null, describeMove(better, geometry, how).text),
    ),
    h(
      "p",
      { class: "row" },
      h("span", { class: "chip" }, format(lost, { count })),
      plainButton("small", gettext("Show in the replay"), showInReplay),
    ),
  );
}

/** @param {Review} review @param {Playhead} playhead @param {Geometry} geometry @param {Players} players */
export function costliestMoves(review, playhead, geometry, players) {
  if (!review.seats.some(({ choices }) => choices)) return [];
  const title = gettext("The costliest moves");
  const list = h("ol", { class: "plain-list mistakes" });
  /** @param {string} whose a seat's number, or "all" */
  function show(whose) {
    const { mistakes } = review.seats.find(({ seat }) => String(seat) === whose) ?? review;
    list.replaceChildren(...mistakes.map((each) => card(each, playhead, geometry, players)));
    if (!mistakes.length) list.append(h("li", null, gettext("No costly moves. Well played!")));
  }
  show("all");
  const choice = segments({
    name: "whose-moves",
    legend: gettext("Whose moves"),
    choices: [["all", gettext("Everyone")], ...Object.entries(players.names)],
    value: "all",
    onChange: show,
  });
  return [h("h3", null, title), ...(review.mistakes.length ? [choice] : []), list];
}
