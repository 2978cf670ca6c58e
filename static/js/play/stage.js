// One game on the screen: the board, the plates round it, the status line and the controls.

import { Board } from "../board/board.js";
import { choiceLetter } from "../board/choices.js";
import { settings } from "../settings/settings.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { sound } from "../ui/sound.js";
import { Autoplay } from "./autoplay.js";
import { Controls } from "./controls.js";
import { THROW_MS } from "./die.js";
import { showKeys } from "./keyboard.js";
import { holdFor, momentOf, tellMoment } from "./moments.js";
import { MoveList } from "./move-list.js";
import { motionPace, pace } from "./pace.js";
import { HURRY_MS, Plate } from "./plate.js";
import { whyHeld, whyLocked, whyStuck } from "./reasons.js";
import { soundAction } from "./soundtrack.js";
import { Status } from "./status.js";
import { Tray } from "./tray.js";
import { vibrate } from "./vibration.js";

/** @import { Table } from "../table/table.js" */
/** @import { Action, Turns } from "../table/types.js" */
/** @import { Hold, Moment } from "./moments.js" */
/** @import { View } from "./view.js" */
/** @import { Reason } from "./why-better.js" */

export class Stage {
  status = new Status();
  moves = new MoveList();
  autoplay = new Autoplay(this);
  #restsAt = 0;
  #hurried = -1;
  /** @type {Hold | null} */
  #hold = null;
  #holdTimer = 0;

  /** @param {Table} table @param {View} view */
  constructor(table, view) {
    this.table = table;
    this.view = view;
    this.board = new Board(view.geometry, {
      bottom: view.bottom,
      paint: view.paint,
      label: gettext("The board"),
      onPick: (origin, lockOf) => this.pick(origin, { lockOf }),
    });
    this.plates = view.state.seats
      .filter((entry) => entry.seat !== null)
      .map((entry) => new Plate(table, view, entry));
    this.controls = new Controls({
      roll: () => this.roll(),
      pick: (origin) => this.pick(origin),
      point: (origin) => this.board.point(origin),
      hint: () => this.hint(),
      readPosition: () => this.readPosition(),
      showKeys,
    });
    this.tray = new Tray(view, () => this.roll(), view.oneScreen ? this.plates : []);
    /** All that lies under the board, or beside it. */
    this.band = h(
      "div",
      { class: "game-band" },
      this.status.element,
      view.oneScreen ? null : this.tray.element,
      this.controls.element,
    );
    const { family, seats } = view.geometry;
    this.element = h(
      "div",
      { class: `game game-${family} game-of-${seats}` },
      h(
        "div",
        { class: "game-grid" },
        h("div", { class: "game-board" }, this.board.element),
        this.band,
        ...this.plates.map((plate) => plate.element),
      ),
    );
    this.element.classList.toggle("game-shared", view.oneScreen);
    this.element.classList.toggle("game-solo", view.state.solo);
  }

  /** The seat that is shown as on turn. */
  get #lit() {
    return this.#hold?.seat ?? this.view.turn;
  }

  /** Milliseconds until the pieces stand still, and any hold is over. */
  get stillMoving() {
    return Math.max(0, this.#restsAt - performance.now());
  }

  /**
   * @param {View} view
   * @param {"same" | "next" | "jump"} step How its `seq` follows from what is on the screen.
   */
  show(view, step) {
    const before = this.view;
    this.view = view;
    const { last } = view.state;
    if (step !== "same") this.#play(step === "next" ? last : null);
    else this.drawBoard();
    this.#showTurn();
    if (step !== "same") {
      this.status.report(view);
      this.moves.add(view);
    }
    this.#tellWhoLeft(before);
    this.element.dataset.seq = String(view.seq);
    this.element.dataset.phase = phase(view);
    this.autoplay.consider(this.stillMoving);
  }

  /** Lets the faces, the hand and the rest of the page know of a moment. @param {Moment} moment */
  mark(moment) {
    if (!this.element.isConnected) return;
    for (const plate of this.plates) plate.react(this.view, moment);
    if (moment.kind === "third_six") this.board.sulk(moment.seat, motionPace());
    if (moment.kind === "win") this.board.cheer([moment.seat], motionPace());
    vibrate(this.view, moment);
    tellMoment(this.element, moment);
  }

  /** @param {Action | null} [action] The one to animate. */
  drawBoard(action) {
    const { state, choices } = this.view;
    const { origin, target } = action ?? {};
    const seat = action?.moved ?? action?.seat;
    const moved = action?.action === "move" && seat != null && origin != null && target != null;
    const times = this.board.show(state.position ?? "", {
      move: moved ? { seat, origin, target } : undefined,
      pace: motionPace(),
      guide: settings().arrows,
      lit: this.#hold?.seat,
      locks: this.view.turn === null ? undefined : state.locks,
      playing: this.view.mover,
      offer: choices,
    });
    this.#restsAt = Math.max(this.#restsAt, performance.now() + times.rests);
    this.element.classList.toggle("shortcuts", settings().shortcuts);
    return times;
  }

  /** Keeps the countdowns going between states. */
  tick() {
    const { view } = this;
    for (const plate of this.plates) plate.update(view, this.#lit);
    const given = view.state.ms_left ?? 0;
    const late = view.myTurn && given > HURRY_MS && view.remaining(given) <= HURRY_MS;
    if (!late || this.#hurried === view.seq) return;
    this.#hurried = view.seq;
    sound("hurry");
    this.status.announce([gettext("Five seconds left.")]);
  }

  /** @param {{auto?: boolean}} [how] Whether the page does it by itself. */
  roll({ auto } = {}) {
    if (this.view.mustRoll) this.table.send({ type: "roll", seq: this.view.seq, auto });
  }

  /**
   * Moves the piece, or says why it can't.
   * @param {number} origin
   * @param {{auto?: boolean, lockOf?: number}} [how] `lockOf`: the seat whose lock was tapped.
   */
  pick(origin, { auto, lockOf } = {}) {
    const { view } = this;
    if (view.choices.some((move) => move.origin === origin)) {
      this.table.send({ type: "move", seq: view.seq, origin, auto });
      return;
    }
    const lock = lockOf === undefined ? whyHeld(view, origin) : whyLocked(view, lockOf);
    if (lock) {
      this.status.answer(lock);
      return;
    }
    if (!view.myTurn) return;
    const obstacle = view.state.obstacles.find((stuck) => stuck.origin === origin);
    if (!obstacle && !view.mustRoll) return;
    this.board.shake(origin);
    const first = gettext("Roll first, then choose a piece.");
    this.status.answer(obstacle ? whyStuck(view, view.turn, obstacle) : first);
  }

  hint() {
    const { mayHint, choices, mustRoll } = this.view;
    if (mayHint && choices.length) this.table.send({ type: "hint" });
    else if (mayHint && mustRoll) this.status.answer(gettext("Roll first, then ask for a hint."));
  }

  /** @param {{seq: number, origin: number, reasons: Reason[]}} hint */
  async showHint({ seq, origin, reasons }) {
    const { view } = this;
    const index = view.choices.findIndex((move) => move.origin === origin);
    if (seq !== view.seq || index < 0) return;
    this.controls.suggest(index);
    this.board.point(origin);
    const words = await import("./why-better.js").catch(() => null);
    if (seq !== this.view.seq) return;
    const why =
      view.choices.length === 1
        ? gettext("It is the only move.")
        : (words?.whyBetter(reasons, view.geometry, view.paint) ?? "");
    this.status.answer(
      format(gettext("Try %(letter)s. %(why)s"), { letter: choiceLetter(index), why }),
    );
  }

  /** @param {Turns} frame */
  showTurns(frame) {
    if (frame.game !== this.view.state.game) return;
    this.moves.restore(this.view, frame);
  }

  undo() {
    if (this.table.offline) this.table.send({ type: "undo", seq: this.view.seq });
  }

  /** Follows the state in which a move has been taken back. */
  showUndone() {
    // A forced move would be played again before the player had seen it.
    this.autoplay.cancel();
    this.moves.clear();
    this.table.send({ type: "turns" });
    this.status.answer(gettext("The move was taken back. The dice stay the same."));
  }

  readPosition() {
    this.status.readPosition(this.view);
  }

  /** A partner who leaves makes no turn of it, so nothing else would say so. @param {View} before */
  #tellWhoLeft(before) {
    const { view } = this;
    for (const { seat } of this.plates) {
      if (view.entry(seat)?.place || !view.replaced(seat) || before.replaced(seat)) continue;
      const text = gettext("%(name)s is out. A computer plays on for the team.");
      this.status.answer(format(text, { name: view.name(seat) }));
    }
  }

  /** Acts out what has just happened, and cuts any older hold short. @param {Action | null} action */
  #play(action) {
    const { view } = this;
    clearTimeout(this.#holdTimer);
    this.#hold = holdFor(action, view.geometry, document.hidden ? 0 : pace());
    const moved = this.drawBoard(action).lands;
    const lands = action?.action === "move" ? moved : THROW_MS * motionPace();
    const lights = lands + (this.#hold?.ms ?? 0);
    this.tray.show(view, action !== null, action ? lights : 0);
    if (action?.seat == null) return;
    soundAction(view, action, { lands, lights });
    const kind = momentOf(action, view.geometry);
    const { seat, captures: victim = null } = action;
    if (kind) setTimeout(() => this.mark({ kind, seat, victim }), lands);
    const hold = this.#hold;
    if (!hold) return;
    setTimeout(() => hold === this.#hold && this.status.exclaim(view, hold), lands);
    this.#restsAt = Math.max(this.#restsAt, performance.now() + lights);
    this.#holdTimer = setTimeout(() => {
      this.#hold = null;
      this.drawBoard();
      this.#showTurn();
    }, lights);
  }

  #showTurn() {
    const { view } = this;
    for (const plate of this.plates) plate.update(view, this.#lit);
    this.controls.update(view, this.#lit);
    if (!this.#hold) this.status.showTurn(view);
    this.element.classList.toggle("holding", this.#hold !== null);
  }
}

/** @param {View} view */
function phase(view) {
  if (view.turn === null) return "over";
  if (!view.myTurn) return "wait";
  return view.mustRoll ? "roll" : "move";
}
