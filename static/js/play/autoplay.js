// "Roll for me" and "play a forced move for me".

import { settings } from "../settings/settings.js";
import { THROW_MS } from "./die.js";
import { pace } from "./pace.js";

/** @import { Stage } from "./stage.js" */

const BREATH_MS = 300;
/** Long enough to read the die and see which piece will go. */
const BEAT_MS = 450;
const READ_A_PASS_MS = 1200;

export class Autoplay {
  #timer = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** Acts for the player once they have seen what happened. @param {number} stillMoving milliseconds */
  consider(stillMoving) {
    this.cancel();
    const { stage } = this;
    const { view } = stage;
    const { last } = view.state;
    if (view.mustRoll && settings().auto_roll) {
      const passed = last?.action === "pass" && view.playsHere(last.seat);
      const wait = passed ? READ_A_PASS_MS : stillMoving + BREATH_MS * pace();
      this.#timer = setTimeout(() => stage.roll({ auto: true }), wait);
    } else if (view.choices.length === 1 && settings().auto_move) {
      const wait = Math.max(stillMoving, (THROW_MS + BEAT_MS) * pace());
      this.#timer = setTimeout(() => stage.pick(view.choices[0].origin, { auto: true }), wait);
    }
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
