import { saveSettings, settings } from "../settings/settings.js";
import { defaultGame } from "../site/catalogue.js";
import { onOffer, resized } from "./fit.js";

/** @import {Options} from "../site/types.js" */
/** @typedef {"public" | "friends" | "computer" | "screen" | "challenge" | "edit" | "tournament"} Mode */

export const USUAL_SECONDS = 20;

/** @param {Options} options */
function modeOf({ colours, computers = [], players, private: isPrivate }) {
  if (colours) return "screen";
  if (computers.length === players - 1) return "computer";
  return isPrivate ? "friends" : "public";
}

/**
 * What this way of playing was last started with. Release 1 kept only the newest, in `options`.
 * @param {Exclude<Mode, "edit" | "tournament">} mode
 */
function lastOptions(mode) {
  const newest = settings().options;
  return settings()[`${mode}_options`] ?? (newest && modeOf(newest) === mode ? newest : null);
}

/**
 * The options to start from. Each way of playing remembers its own, so that an untimed evening
 * never makes a public table untimed. The first time, it borrows the game last played.
 * @param {Mode} mode
 * @returns {Options}
 */
export function usualOptions(mode) {
  const newest = settings().options;
  const againstStrangers = mode === "public" || mode === "challenge";
  const usual = {
    variant: newest?.variant ?? defaultGame,
    house_rules: newest?.house_rules ?? [],
    players: mode === "public" || mode === "friends" ? 4 : 2,
    fit_board: true,
    private: mode !== "public",
    turn_seconds: againstStrangers ? USUAL_SECONDS : null,
    computers: mode === "computer" ? ["medium"] : [],
    ...(mode === "edit" || mode === "tournament" ? null : lastOptions(mode)),
  };
  const options = onOffer(usual);
  return { ...options, ...resized(options, options.players) };
}

/**
 * Keep options for next time. An existing table's seats were given rather than chosen, so only its
 * game and house rules are kept, for the next game with friends.
 * @param {Mode} mode
 * @param {Options} chosen
 */
export function rememberOptions(mode, chosen) {
  if (mode === "tournament") return;
  const { variant, house_rules } = chosen;
  const options = mode === "edit" ? { ...usualOptions("friends"), variant, house_rules } : chosen;
  const own = { [`${mode === "edit" ? "friends" : mode}_options`]: options };
  if (mode === "challenge") return saveSettings(own);
  const newest = settings().options;
  const displaced = newest && { [`${modeOf(newest)}_options`]: lastOptions(modeOf(newest)) };
  return saveSettings({ ...displaced, ...own, options });
}
