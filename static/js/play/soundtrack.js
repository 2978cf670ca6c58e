// Which sounds an action makes, in step with its animation.

import { settings } from "../settings/settings.js";
import { games } from "../site/catalogue.js";
import { sound } from "../ui/sound.js";
import { finishes } from "./narration.js";

/** @import { Action } from "../table/types.js" */
/** @import { View } from "./view.js" */

const AFTER_THE_THROW_MS = 380;

/** @param {View} view @param {Action} action @param {number} lands Milliseconds until its piece lands. */
export function soundAction(view, action, lands) {
  /** @type {(name: Parameters<typeof sound>[0], delay: number) => unknown} */
  const after = (name, delay) => setTimeout(() => sound(name), delay);
  const thrown = action.action === "roll" || action.action === "pass";
  // From a tab in the background, only my turn is worth a sound.
  if (!document.hidden && thrown) {
    sound(games[view.state.variant].dice);
    if (action.action === "pass" && view.playsHere(action.seat)) after("pass", AFTER_THE_THROW_MS);
  } else if (!document.hidden && action.action === "move") {
    const hops = lands ? (action.target ?? 0) - (action.origin ?? 0) : 1;
    for (let hop = 1; hop <= hops; hop++) after("hop", (lands * hop) / hops);
    if (action.captures != null) after("capture", lands);
    if (finishes(action, view.geometry)) after("centre", lands);
  }
  const called = view.myTurn && !view.playsHere(action.seat);
  const unattended = view.state.solo && settings().auto_roll;
  if (called && !unattended) after("turn", thrown ? AFTER_THE_THROW_MS : lands);
}
