// Which turn of a game is on show. The board, the controls and the chart all follow it.

import { pace } from "../play/pace.js";

/** @import { Moment } from "./types.js" */

const MOVE_MS = 900;
const PASS_MS = 450;
const SHORTEST_MS = 120;

export class Playhead {
  /** 0 is the start, and n is the game after its nth turn. */
  turn = 0;
  playing = false;
  /** @type {((stepped: boolean) => void)[]} */
  #listeners = [];
  #timer = 0;

  /** @param {Moment[]} moments */
  constructor(moments) {
    this.moments = moments;
    this.end = moments.length - 1;
    this.captures = moments.flatMap(({ last }, turn) => (last?.captures == null ? [] : [turn]));
  }

  get moment() {
    return this.moments[this.turn];
  }

  get previousCapture() {
    return this.captures.filter((turn) => turn < this.turn).at(-1);
  }

  get nextCapture() {
    return this.captures.find((turn) => turn > this.turn);
  }

  /**
   * Calls the listener now and on every change, saying whether that was one step forward.
   * @param {(stepped: boolean) => void} listener
   */
  follow(listener) {
    this.#listeners.push(listener);
    listener(false);
  }

  /** Stops playing, and goes to a turn if there is one to go to. @param {number | undefined} turn */
  go(turn) {
    this.playing = false;
    this.#show(turn ?? this.turn);
  }

  playOrPause() {
    this.playing = !this.playing;
    if (!this.playing) this.#show(this.turn);
    else this.#show(this.turn === this.end ? 0 : this.turn + 1);
  }

  /** @param {number} wanted */
  #show(wanted) {
    clearTimeout(this.#timer);
    const before = this.turn;
    this.turn = Math.max(0, Math.min(this.end, wanted));
    if (this.turn === this.end) this.playing = false;
    for (const listener of this.#listeners) listener(this.turn === before + 1);
    if (!this.playing) return;
    const ms = (this.moment.last?.action === "move" ? MOVE_MS : PASS_MS) * pace();
    this.#timer = setTimeout(() => this.#show(this.turn + 1), Math.max(SHORTEST_MS, ms));
  }
}
