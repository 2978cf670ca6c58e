// The costliest moves, each on a board beside the better one.

import { Board } from "../board/board.js";
import { whyBetter } from "../play/why-better.js";
import { find, h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { segments } from "../ui/fields.js";
import { costInPoints, describeOption, whoRolled } from "./mistake-words.js";
import { practise } from "./practice.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Players } from "./players.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Mistake, Review } from "./types.js" */

/**
 * @param {Mistake[]} mistakes This card's and those after it, which a second try goes on to.
 * @param {Playhead} playhead @param {Geometry} geometry @param {Players} players
 */
function card(mistakes, playhead, geometry, players) {
  const [mistake] = mistakes;
  const { turn, moved, position, locks, played, better, cost, reasons } = mistake;
  const board = new Board(geometry, players.seating);
  board.show(position, {
    pace: 0,
    locks,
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
  return h(
    "li",
    { class: "card mistake" },
    h("h4", null, whoRolled(mistake, players)),
    board.element,
    h(
      "dl",
      null,
      h("dt", { class: "played" }, gettext("Played")),
      h(
        "dd",
        null,
        describeOption(played, mistake, { geometry, players }),
        " ",
        h("span", { class: "chip" }, costInPoints(cost)),
      ),
      h("dt", { class: "better" }, gettext("Better")),
      h("dd", null, describeOption(better, mistake, { geometry, players })),
      h("dt", { class: "why" }, gettext("Why")),
      h("dd", { class: "why" }, whyBetter(reasons, geometry, players.paint)),
    ),
    h(
      "p",
      { class: "row" },
      plainButton("small primary", gettext("Try it again"), () =>
        practise(mistakes, geometry, players),
      ),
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
    list.replaceChildren(
      ...mistakes.map((_, i) => card(mistakes.slice(i), playhead, geometry, players)),
    );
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
  if (!review.mistakes.length) return [h("h3", null, title), list];
  const reach = gettext("A piece is within reach when a single roll could capture it.");
  return [h("h3", null, title), choice, list, h("p", { class: "hint mistakes-note" }, reach)];
}
