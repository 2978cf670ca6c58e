// Which sounds an action makes, in step with its animation.

import { settings } from "../settings/settings.js";
import { games } from "../site/catalogue.js";
import { sound } from "../ui/sound.js";
import { momentOf } from "./moments.js";

/** @import { Action } from "../table/types.js" */
/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {Action} action
 * @param {{lands: number, lights: number}} times Milliseconds until its piece or the die lands, and
 *   until the next turn is lit.
 */
export function soundAction(view, action, { lands, lights }) {
  /** @type {(name: Parameters<typeof sound>[0], delay: number) => unknown} */
  const after = (name, delay) => setTimeout(() => sound(name), delay);
  const thrown = action.action === "roll" || action.action === "pass";
  const moment = momentOf(action, view.geometry);
  if (!document.hidden && moment) after(moment, lands);
  // From a tab in the background, only my turn is worth a sound.
  if (!document.hidden && thrown) {
    sound(games[view.state.variant].dice);
    if (action.action === "pass" && !moment && view.playsHere(action.seat)) after("pass", lands);
  } else if (!document.hidden && action.action === "move") {
    const hops = lands ? (action.target ?? 0) - (action.origin ?? 0) : 1;
    for (let hop = 1; hop <= hops; hop++) after("hop", (lands * hop) / hops);
  }
  const called = view.myTurn && !view.playsHere(action.seat);
  const unattended = view.state.solo && settings().auto_roll;
  if (called && !unattended) after("turn", lights);
}
