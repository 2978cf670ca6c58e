// What follows an answer: each move's chance, why the best is best, and playing on.

import { choiceLetter } from "../board/choices.js";
import { letterBadge } from "../play/move-picker.js";
import { describeChoice } from "../play/narration.js";
import { motionPace } from "../play/pace.js";
import { whyBetter } from "../play/why-better.js";
import { h } from "../site/dom.js";
import { format, gettext, locale, ngettext } from "../site/i18n.js";
import { goTo } from "../ui/attempt.js";
import { actionButton, plainButton } from "../ui/buttons.js";

/** @import { Board } from "../board/board.js" */
/** @import { View } from "../play/view.js" */
/** @import { Chance, Puzzle, Result } from "./types.js" */

const percent = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {Result["others"]} others */
function othersWords({ answered, found }) {
  if (!answered) return gettext("Nobody else has answered yet.");
  // Translators: how many of the others who answered the puzzle chose the best move.
  const text = ngettext(
    "Found by %(found)s of %(count)s other player.",
    "Found by %(found)s of %(count)s other players.",
    answered,
  );
  return format(text, { found, count: answered });
}

export class Solution {
  /** The move that the board shows. */
  #shown;
  #rows;

  /** @param {Puzzle} puzzle @param {Result} result @param {View} view @param {Board} board */
  constructor(puzzle, result, view, board) {
    this.puzzle = puzzle;
    this.result = result;
    this.view = view;
    this.board = board;
    this.#shown = result.origin;
    this.#rows = result.chances.map((chance) => this.#row(chance));
    this.verdict = this.#verdict();
    this.chances = h(
      "div",
      { class: "puzzle-chances", role: "group", "aria-labelledby": "puzzle-chances" },
      h("h2", { id: "puzzle-chances" }, gettext("Chance of winning")),
      this.#rows,
      h("p", { class: "hint" }, gettext("Estimated from games that the computer played out.")),
    );
    this.playOn = actionButton("primary", gettext("Play on from here"), () => this.#playOn(), {
      id: "play-on",
    });
  }

  /** Plays a move on the board. @param {number} origin @param {number} [pace] */
  show(origin, pace = motionPace()) {
    const { puzzle, view, board } = this;
    const { position, locks } = this.#chance(origin);
    const move = { ...puzzle.moves[this.#index(origin)], seat: view.bottom };
    this.#shown = origin;
    board.show(puzzle.position, { pace: 0 });
    board.show(position, { move, locks, pace, marks: [move], lit: view.bottom });
    for (const row of this.#rows)
      row.setAttribute("aria-pressed", `${row.value === String(origin)}`);
  }

  /** @param {number} origin */
  #index(origin) {
    return this.puzzle.moves.findIndex((move) => move.origin === origin);
  }

  /** @param {number} origin */
  #chance(origin) {
    return /** @type {Chance} */ (this.result.chances.find((each) => each.origin === origin));
  }

  #verdict() {
    const { origin, best, chances, others } = this.result;
    const found = origin === best;
    // A reason sets the best move against one other: the answer, or else the runner-up.
    const rival = found ? chances[1] : this.#chance(origin);
    const [letter, other] = [best, rival.origin].map((each) => choiceLetter(this.#index(each)));
    const headline = found
      ? gettext("That's the best move!")
      : format(gettext("The best move is %(letter)s."), { letter });
    const why = whyBetter(rival.reasons, this.view.geometry, this.view.paint);
    // Translators: letter and other are moves, such as A and B; why is one or two whole sentences.
    const beats = gettext("%(letter)s beats %(other)s: %(why)s");
    return h(
      "div",
      { class: found ? "pick-verdict good" : "pick-verdict", tabindex: -1 },
      h("p", null, h("strong", null, headline)),
      h("p", null, format(beats, { letter, other, why })),
      h("p", { class: "puzzle-others" }, othersWords(others)),
    );
  }

  /** @param {Chance} chance */
  #row({ origin, chance }) {
    const index = this.#index(origin);
    const mine = origin === this.result.origin;
    const content = [
      letterBadge(index),
      h(
        "span",
        null,
        describeChoice(this.view, this.puzzle.moves[index]).text,
        " ",
        mine && h("span", { class: "chip accent" }, gettext("Your answer")),
      ),
      h("strong", null, percent.format(chance)),
    ];
    const kind = origin === this.result.best ? "pick-choice best" : "pick-choice";
    const row = plainButton(kind, content, () => this.show(origin), { value: origin });
    row.style.setProperty("--chance", `${chance * 100}%`);
    return row;
  }

  async #playOn() {
    const { variant, house_rules } = this.puzzle;
    const own = this.view.bottom;
    const rivals = this.view.state.seats.flatMap(({ seat }) => (seat === own ? [] : Number(seat)));
    const options = {
      variant,
      house_rules,
      turn_seconds: null,
      players: rivals.length + 1,
      computers: rivals.map(() => "hard"),
      colours: [own, ...rivals],
    };
    const { startGame } = await import("../offline/kept-games.js");
    await goTo(startGame(options, { position: this.#chance(this.#shown).position }));
  }
}
