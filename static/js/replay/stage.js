// The replay's board, and the line that says what has just happened on it.

import { Board } from "../board/board.js";
import { motionPace } from "../play/pace.js";
import { find, h } from "../site/dom.js";
import { gettext, number } from "../site/i18n.js";
import { describeTurn } from "./wording.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Players } from "./players.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Moment } from "./types.js" */

/** @param {Moment} moment */
function moveIn({ last }) {
  if (last?.seat == null || last.origin == null || last.target == null) return undefined;
  return { seat: last.moved ?? last.seat, origin: last.origin, target: last.target };
}

/** @param {Playhead} playhead @param {Geometry} geometry @param {Players} players */
export function mountStage(playhead, geometry, { names, paint, seating }) {
  const board = new Board(geometry, { ...seating, label: gettext("The board") });
  const caption = find("#caption");
  find("#board").replaceChildren(board.element);

  playhead.follow((stepped) => {
    const { position, locks, last } = playhead.moment;
    const move = moveIn(playhead.moment);
    board.show(position, {
      locks,
      move: stepped ? move : undefined,
      pace: stepped ? motionPace() : 0,
      marks: move && !playhead.playing ? [move] : [],
    });
    const rolled = last?.action === "move" || last?.action === "pass";
    // A screen reader can't keep up with a replay that plays itself.
    caption.setAttribute("aria-live", playhead.playing ? "off" : "polite");
    caption.replaceChildren(
      rolled
        ? h(
            "span",
            { class: "rolled", "data-colour": paint(last.seat ?? 0) },
            number(last.roll ?? 0),
          )
        : "",
      h("span", null, describeTurn(last, names, geometry)),
    );
  });
}
