import { saveSettings, settings } from "./settings.js";

/** @import {Options} from "./types.js" */
/** @typedef {"public" | "friends" | "computer" | "screen" | "challenge" | "edit"} Mode */

export const USUAL_SECONDS = 20;

/** @param {string} variant */
export const houseRulesOf = (variant) =>
  variant === "classic"
    ? ["quick", "places", "bonus_roll", "open_road", "unsafe_starts"]
    : ["quick", "places", "real_shells"];

/** @param {Options} options @returns {Mode} */
function modeOf({ colours, computers = [], players, private: isPrivate }) {
  if (colours) return "screen";
  if (computers.length === players - 1) return "computer";
  return isPrivate ? "friends" : "public";
}

/**
 * The options to start from. The game and house rules carry over from last time; seats and timer
 * only from the same way of playing, so that an untimed evening never makes a public table untimed.
 * @param {Mode} mode
 * @returns {Options}
 */
export function usualOptions(mode) {
  const last = settings().options;
  const againstStrangers = mode === "public" || mode === "challenge";
  const usual = {
    variant: last?.variant ?? "classic",
    house_rules: last?.house_rules ?? [],
    players: mode === "public" || mode === "friends" ? 4 : 2,
    private: mode !== "public",
    turn_seconds: againstStrangers ? USUAL_SECONDS : null,
    computers: mode === "computer" ? ["medium"] : [],
  };
  return last && modeOf(last) === mode ? { ...usual, ...last } : usual;
}

/** Quick play looks for the game last chosen for a public table, whatever was tried in private. */
export function quickPlayVariant() {
  const last = settings().options;
  return last && modeOf(last) === "public" ? last.variant : "classic";
}

/**
 * Keep options for next time. Those of a challenge or of an existing table have seats that were
 * given rather than chosen, so only their game and house rules are kept.
 * @param {Mode} mode
 * @param {Options} options
 */
export function rememberOptions(mode, options) {
  if (mode !== "challenge" && mode !== "edit") return saveSettings({ options });
  const { variant, house_rules } = options;
  return saveSettings({
    options: { ...(settings().options ?? usualOptions("friends")), variant, house_rules },
  });
}
