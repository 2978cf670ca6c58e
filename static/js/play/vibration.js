// What a moment feels like in the hand, on a device that can vibrate.

import { settings } from "../settings/settings.js";

/** @import { Moment } from "./moments.js" */
/** @import { View } from "./view.js" */

/** Milliseconds on, off, on… */
const PATTERNS = {
  capture: [70],
  captured: [60, 50, 140],
  enter: [20],
  finish: [25, 50, 25, 50, 50],
  third_six: [120],
  win: [60, 60, 60, 60, 200],
};

/** Only for those at this screen whom it concerns. @param {View} view @param {Moment} moment */
export function vibrate(view, { kind, seat, victim }) {
  // Chromium logs an error if it is asked before the first tap.
  if (!settings().vibrate || navigator.userActivation?.hasBeenActive === false) return;
  if (view.playsHere(seat)) navigator.vibrate?.(PATTERNS[kind]);
  else if (view.playsHere(victim)) navigator.vibrate?.(PATTERNS.captured);
}
