// The game so far, newest first.

import { h } from "../site/dom.js";
import { gettext, number } from "../site/i18n.js";
import { seatMark } from "../ui/icons.js";
import { markNames } from "./mark-names.js";
import { describeAction, finishes, timerPlayed } from "./narration.js";
import { stalemate } from "./reasons.js";

/** @import { Action, Turns } from "../table/types.js" */
/** @import { View } from "./view.js" */

export class MoveList {
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();
  #list = h("ol", { reversed: "" });
  element = h(
    "div",
    { class: "moves", tabindex: "0", role: "group", "aria-label": gettext("Moves, newest first") },
    this.#list,
    h("p", { class: "moves-empty" }, gettext("Every move will be listed here.")),
  );

  /** @param {View} view */
  add(view) {
    const { last } = view.state;
    if (!last || last.action === "roll" || this.#rows.has(view.seq)) return;
    const element = row(view, last);
    this.#rows.set(view.seq, element);
    this.#list.prepend(element);
  }

  clear() {
    this.#rows.clear();
  }

  /** Fills in what this page wasn't there to see. @param {View} view @param {Turns} frame */
  restore(view, { turns }) {
    for (const turn of turns) {
      if (!this.#rows.has(turn.seq)) this.#rows.set(turn.seq, row(view, turn));
    }
    const newestFirst = [...this.#rows].sort(([a], [b]) => b - a);
    this.#list.replaceChildren(...newestFirst.map(([, element]) => element));
  }
}

/** @param {View} view @param {Action} action */
function row(view, action) {
  const { seat, roll } = action;
  const played = action.action === "move" || action.action === "pass";
  const notable = action.captures != null || finishes(action, view.geometry);
  const colour = seat == null ? null : view.paint(seat);
  const sentences = [
    describeAction(view, action),
    played && action.by === "timer" && seat != null ? timerPlayed(view, seat) : "",
    action.stalemate ? stalemate() : "",
  ];
  return h(
    "li",
    { "data-colour": colour, "data-action": action.action, class: notable ? "notable" : null },
    colour === null ? null : seatMark(colour),
    h("span", { class: "moves-text" }, markNames(view, sentences.join(" ").trim())),
    played ? h("b", { class: "moves-roll" }, number(roll ?? 0)) : null,
  );
}
