// Trying a costly move again: the same position and roll, and a verdict on whatever is picked.

import { MovePicker } from "../play/move-picker.js";
import { motionPace } from "../play/pace.js";
import { whyBetter } from "../play/why-better.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { costInPoints, describeOption, whoRolled } from "./mistake-words.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Players } from "./players.js" */
/** @import { Mistake, Option } from "./types.js" */

/** @param {Option} option @param {Mistake} mistake */
function verdict({ origin, good, cost }, mistake) {
  if (origin === mistake.better.origin) return gettext("That's the best move!");
  if (good) return gettext("That's as good as the best move!");
  if (origin === mistake.played.origin) return gettext("That's the move from the game.");
  return cost < mistake.cost
    ? gettext("Better than in the game.")
    : gettext("No better than in the game.");
}

class Practice {
  #index = 0;
  /** Whether a move is still to be picked. */
  #open = true;
  #question = h("p", { class: "practice-question", tabindex: -1 });
  #boardBox = h("div", { class: "practice-board" });
  #answer = h("div", { class: "practice-answer" });
  /** @type {MovePicker | undefined} */
  #picker;

  /** @param {Mistake[]} mistakes @param {Geometry} geometry @param {Players} players */
  constructor(mistakes, geometry, players) {
    this.mistakes = mistakes;
    this.geometry = geometry;
    this.players = players;
    const body = h("div", { class: "practice" }, this.#question, this.#boardBox, this.#answer);
    this.dialog = openDialog({ name: "practice", title: gettext("Find a better move"), body });
    this.dialog.element.addEventListener("keydown", (event) => this.#picker?.press(event));
    this.#ask();
  }

  get #mistake() {
    return this.mistakes[this.#index];
  }

  #ask() {
    const { geometry, players } = this;
    const mistake = this.#mistake;
    this.#picker = new MovePicker(mistake, {
      geometry,
      seating: players.seating,
      describe: (move) => describeOption(move, mistake, this),
      onPick: (origin) => this.#pick(origin),
    });
    this.#open = true;
    this.#boardBox.replaceChildren(this.#picker.board.element);
    this.#question.replaceChildren(whoRolled(mistake, players));
    this.#answer.replaceChildren(this.#picker.choices);
    this.#question.focus();
  }

  /** @param {number} origin */
  #pick(origin) {
    if (!this.#open) return;
    const mistake = this.#mistake;
    const option = mistake.moves.find((move) => move.origin === origin);
    if (!option) return this.#picker?.board.shake(origin);
    this.#open = false;
    const { target, position, locks, good, cost, reasons } = option;
    const move = { seat: mistake.moved, origin, target };
    this.#picker?.board.show(position, { move, locks, pace: motionPace() });

    const why = whyBetter(reasons, this.geometry, this.players.paint);
    const said = h(
      "div",
      { class: good ? "pick-verdict good" : "pick-verdict", tabindex: -1 },
      h(
        "p",
        null,
        h("strong", null, verdict(option, mistake)),
        " ",
        !good && h("span", { class: "chip" }, costInPoints(cost)),
      ),
      h("p", null, good ? why : format(gettext("There is a better move. %(why)s"), { why })),
    );
    const more = this.#index + 1 < this.mistakes.length;
    const buttons = [
      plainButton(good ? "" : "primary", gettext("Try another move"), () => this.#ask()),
      plainButton(good ? "primary" : "", more ? gettext("Next") : gettext("Done"), () =>
        this.#goOn(),
      ),
    ];
    this.#answer.replaceChildren(said, h("p", { class: "pick-buttons" }, buttons));
    said.focus();
  }

  #goOn() {
    if (this.#index + 1 === this.mistakes.length) return this.dialog.close();
    this.#index += 1;
    this.#ask();
  }
}

/** Goes through these mistakes, in a dialog.
 * @param {Mistake[]} mistakes @param {Geometry} geometry @param {Players} players */
export const practise = (mistakes, geometry, players) =>
  void new Practice(mistakes, geometry, players);
