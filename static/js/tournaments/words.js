import { format, gettext, locale, ngettext } from "../site/i18n.js";

/** @import { Summary } from "./types.js" */

const MINUTE_MS = 60_000;

/** @param {number} count */
export const roundCount = (count) =>
  format(ngettext("%(count)s round", "%(count)s rounds", count), { count });

/** Points may have decimals, which no plural rule covers. @param {number} points */
export const pointsName = (points) => format(gettext("Points: %(points)s"), { points });

/** @param {number} number */
export const tableName = (number) => format(gettext("Table %(number)s"), { number });

/** @param {Pick<Summary, "status" | "round" | "rounds">} tournament */
export function stageName({ status, round, rounds }) {
  if (status === "open") return gettext("Open for joining");
  if (status === "over") return round ? gettext("Final standings") : gettext("Called off");
  const words =
    status === "playing"
      ? gettext("Round %(round)s of %(rounds)s")
      : gettext("After round %(round)s of %(rounds)s");
  return format(words, { round, rounds });
}

/** The day and the time, by the reader's own clock. @param {number} ms from now */
export function startingTime(ms) {
  const moment = Math.round((Date.now() + ms) / MINUTE_MS) * MINUTE_MS;
  return new Intl.DateTimeFormat(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  }).format(moment);
}
