// The visitor's own date, and the streak that this browser last heard of. The front page's card
// reads it from here, so that it asks the server nothing.

import { format, ngettext } from "../site/i18n.js";
import { browserStorage } from "../site/storage.js";

const KEY = "ludo:puzzle";

/** @param {string} day @param {number} count */
export const daysAfter = (day, count) =>
  new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

export function localDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {number} count */
export const streakWords = (count) =>
  // Translators: the days in a row on which the daily puzzle was answered.
  format(ngettext("Streak: %(count)s day", "Streak: %(count)s days", count), { count });

/** @param {{player?: string, last: string, streak: number}} run `last` is its newest day. */
export const rememberStreak = (run) => browserStorage.set(KEY, run);

/** @param {string | undefined} player @returns {{streak: number, done: boolean}} */
export function knownStreak(player) {
  const [run, today] = [browserStorage.get(KEY), localDay()];
  const alive = player && run?.player === player && run.last >= daysAfter(today, -1);
  return alive ? { streak: run.streak, done: run.last >= today } : { streak: 0, done: false };
}
