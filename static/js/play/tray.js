// Where the one die lies: whose it is, what it shows, and on a shared screen whom it is beside.

import { h } from "../site/dom.js";
import { Die, THROW_MS } from "./die.js";
import { motionPace } from "./pace.js";

/** @import { Plate } from "./plate.js" */
/** @import { View } from "./view.js" */

/** A roll that can't be played stays in view this long after it falls, at any speed. */
const READING_MS = 800;
const SLIDE_MS = 260;

export class Tray {
  #timer = 0;

  /**
   * @param {View} view
   * @param {() => void} roll
   * @param {Plate[]} plates Those that it goes round. With none it stays where it is put.
   */
  constructor(view, roll, plates) {
    this.plates = plates;
    this.die = new Die(view.geometry);
    this.element = h(
      "div",
      { class: "tray", "data-taps": "quick", onclick: roll },
      this.die.element,
    );
  }

  /**
   * @param {View} view
   * @param {boolean} live Whether its action has only just happened.
   * @param {number} busy Milliseconds for which that action still has the stage.
   */
  show(view, live, busy) {
    clearTimeout(this.#timer);
    const { last } = view.state;
    const passed = last?.action === "pass";
    if (last?.roll == null || last.seat == null) return this.#handOver(view);
    this.#giveTo(view, last.seat, false);
    this.die.show(last.roll, live && last.action !== "move");
    if (last.action === "roll") return;
    const wait = Math.max(busy, passed ? THROW_MS * motionPace() + READING_MS : 0);
    if (wait) this.#timer = setTimeout(() => this.#handOver(view), wait);
    else this.#handOver(view);
  }

  /** @param {View} view */
  #handOver(view) {
    const { turn, state } = view;
    // A computer rolls so soon that a blank die in between would only flicker.
    if (state.last?.roll && view.entry(turn)?.level) return;
    this.#giveTo(view, turn ?? view.winners[0] ?? view.bottom, true);
    this.die.show(state.roll);
  }

  /** @param {View} view @param {number} seat @param {boolean} slide */
  #giveTo(view, seat, slide) {
    const { element } = this;
    element.dataset.colour = String(view.paint(seat));
    const home = this.plates.find((plate) => plate.seat === seat)?.element;
    if (!home || home === element.parentElement) return;
    const from = slide && motionPace() ? element.getBoundingClientRect() : null;
    for (const plate of this.plates) plate.element.classList.toggle("has-die", plate.seat === seat);
    home.append(element);
    if (!from?.width) return;
    const to = element.getBoundingClientRect();
    element.animate(
      { transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] },
      { duration: SLIDE_MS * motionPace(), easing: "ease-in-out" },
    );
  }
}
