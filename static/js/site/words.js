import { characters, games, houseRules } from "./catalogue.js";
import { format, gettext, ngettext, pgettext } from "./i18n.js";

/** @import {Named} from "./types.js" */

/** The server knows these as the names of those at one screen who gave none. */
export const COLOUR_NAMES = ["Red", "Green", "Yellow", "Blue", "Orange", "Purple"];

/** What to call whoever has a seat, in the reader's language where the name isn't their own.
 * @param {Named} entry */
export function seatName({ name, label, level, avatar }) {
  if (label === "computer") {
    const own = characters[avatar ?? ""] ?? gettext("Computer");
    if (!level) return own;
    return format(gettext("%(name)s (%(level)s)"), { name: own, level: levelName(level) });
  }
  if (label === "colour") return colourName(COLOUR_NAMES.indexOf(name));
  if (label === "guest") return gettext("Guest");
  if (label === "deleted") return gettext("Deleted player");
  return name;
}

/** @param {number} colour */
export const colourName = (colour) =>
  [
    gettext("Red"),
    gettext("Green"),
    gettext("Yellow"),
    gettext("Blue"),
    gettext("Orange"),
    gettext("Purple"),
  ][colour];

/** A colour in mid-sentence, where many languages inflect it. @param {number} colour */
export const capturedColour = (colour) =>
  [
    pgettext("in: captures %(colour)s", "red"),
    pgettext("in: captures %(colour)s", "green"),
    pgettext("in: captures %(colour)s", "yellow"),
    pgettext("in: captures %(colour)s", "blue"),
    pgettext("in: captures %(colour)s", "orange"),
    pgettext("in: captures %(colour)s", "purple"),
  ][colour];

/** @param {number} team */
export const teamName = (team) => format(gettext("Team %(number)s"), { number: team + 1 });

/** @param {string} variant */
export const variantName = (variant) => games[variant]?.name ?? variant;

export const LEVELS = ["easy", "medium", "hard"];

/** @param {string} level */
export const levelName = (level) =>
  ({
    easy: pgettext("level", "Easy"),
    medium: pgettext("level", "Medium"),
    hard: pgettext("level", "Hard"),
  })[level] ?? level;

/** @param {string} rule */
export const houseRuleName = (rule) => houseRules[rule]?.name ?? rule;

/** @param {string} rule */
export const houseRuleHelp = (rule) => houseRules[rule]?.about ?? "";

/** @param {number | null} seconds */
export const timerName = (seconds) =>
  seconds === null
    ? gettext("No timer")
    : format(ngettext("%(count)s second a turn", "%(count)s seconds a turn", seconds), {
        count: seconds,
      });

/** @param {number} count */
export const timeLimitName = (count) =>
  format(ngettext("Stops after %(count)s minute", "Stops after %(count)s minutes", count), {
    count,
  });

/** @param {number} count */
export const playerCount = (count) =>
  format(ngettext("%(count)s player", "%(count)s players", count), { count });
