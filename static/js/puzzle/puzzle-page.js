// A day's puzzle on its page: the question, the one answer, and what follows it.

import { loadGeometry } from "../board/geometry.js";
import { api } from "../network/api.js";
import { me, refreshMe } from "../people/me.js";
import { Die } from "../play/die.js";
import { MovePicker } from "../play/move-picker.js";
import { describeChoice, describePosition } from "../play/narration.js";
import { whyLocked, whyStuck } from "../play/reasons.js";
import { find, h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { attempt } from "../ui/attempt.js";
import { seatMark } from "../ui/icons.js";
import { sound } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { week } from "./calendar.js";
import { viewOf } from "./position-view.js";
import { rulesAtHand } from "./rules-at-hand.js";
import { shareLine } from "./share-line.js";
import { Solution } from "./solution.js";
import { daysAfter, rememberStreak, streakWords } from "./today.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Days } from "./calendar.js" */
/** @import { Progress, Puzzle, Result } from "./types.js" */

class PuzzlePage {
  /** @type {Solution | undefined} */
  #solution;
  #panel = find("#puzzle-answer");

  /** @param {Days & {site: string}} days @param {Puzzle & Progress} puzzle @param {Geometry} geometry */
  constructor(days, puzzle, geometry) {
    const view = viewOf(puzzle, geometry);
    this.days = days;
    this.puzzle = puzzle;
    this.view = view;
    this.picker = new MovePicker(
      { ...puzzle, moved: view.bottom },
      {
        geometry,
        seating: view,
        describe: (move) => describeChoice(view, move).text,
        onPick: (origin, lockOf) => this.#pick(origin, lockOf),
      },
    );
    this.#ask();
    this.#showProgress(puzzle);
    if (puzzle.result) this.#solve(puzzle.result, puzzle).show(puzzle.result.origin, 0);
    document.addEventListener("keydown", (event) => {
      const elsewhere = document.querySelector("dialog[open], #site-menu[open], textarea:focus");
      if (!elsewhere) this.picker.press(event);
    });
  }

  #ask() {
    const { view, picker } = this;
    const { position, locks, moves, roll } = this.puzzle;
    const colour = view.paint(view.bottom);
    const die = new Die(view.geometry);
    die.show(roll);
    const text = gettext("You are %(colour)s and rolled %(roll)s.");
    const rolled = format(text, { colour: view.colourName(view.bottom), roll });
    find("#puzzle").dataset.colour = String(colour);
    find("#puzzle-question").replaceChildren(
      die.element,
      h("p", null, seatMark(colour), " ", rolled, h("b", null, gettext("Which move is best?"))),
      h("p", { class: "sr-only" }, describePosition(view).join(" ")),
    );
    // The way round is drawn, since the board may be new to the reader.
    picker.board.show(position, { pace: 0, locks, offer: moves, guide: true });
    find("#puzzle-board").replaceChildren(picker.board.element);
    this.#panel.replaceChildren(picker.choices);
    find("#puzzle-rules").replaceChildren(...rulesAtHand(view));
    find("#puzzle-rules").hidden = false;
  }

  /** @param {number} origin @param {number} [lockOf] */
  #pick(origin, lockOf) {
    const { puzzle, view } = this;
    if (lockOf !== undefined) return toast(whyLocked(view, lockOf));
    if (puzzle.moves.some((move) => move.origin === origin)) {
      if (this.#solution) return this.#solution.show(origin);
      return attempt(() => this.#answer(origin), { button: this.picker.choices });
    }
    if (this.#solution) return;
    this.picker.board.shake(origin);
    const obstacle = puzzle.obstacles.find((each) => each.origin === origin);
    if (obstacle) toast(whyStuck(view, view.bottom, obstacle));
  }

  /** @param {number} origin */
  async #answer(origin) {
    const { day, today } = this.days;
    const { position } = this.puzzle;
    /** Another tab may have answered first, and then this is that answer. @type {Result & Progress} */
    const result = await api("POST", `/api/v1/puzzles/${day}`, { origin, today, position });
    const solution = this.#solve(result, result);
    solution.show(result.origin);
    solution.verdict.focus({ preventScroll: true });
    solution.verdict.scrollIntoView({ block: "nearest" });
    sound(result.origin === result.best ? "finish" : "pass");
    // A newcomer has just become a guest. If this fails, only the front page's card lacks the streak.
    if (!me()) await refreshMe().catch(() => {});
    this.#showProgress(result);
  }

  /** @param {Result} result @param {Progress} progress */
  #solve(result, { streak }) {
    const solution = new Solution(this.puzzle, result, this.view, this.picker.board);
    const line = shareLine({ ...this.days, found: result.origin === result.best, streak });
    const buttons = h("p", { class: "pick-buttons" }, solution.playOn, line.button);
    this.#panel.replaceChildren(solution.verdict, solution.chances, buttons, line.field);
    this.#solution = solution;
    return solution;
  }

  /** @param {Progress} progress */
  #showProgress({ streak, days }) {
    const { day, today } = this.days;
    find("#puzzle-week").replaceChildren(...week(this.days, days));
    find("#puzzle-streak").textContent = streakWords(streak);
    find("#puzzle-streak").hidden = !streak;
    if (day !== today) return;
    const last = today in days ? today : daysAfter(today, -1);
    rememberStreak({ player: me()?.id, last, streak });
  }
}

/** @param {Days & {site: string}} days */
export async function showPuzzle(days) {
  /** @type {Puzzle & Progress} */
  const puzzle = await api("GET", `/api/v1/puzzles/${days.day}?today=${days.today}`);
  new PuzzlePage(days, puzzle, await loadGeometry(puzzle.variant, puzzle.house_rules));
}
