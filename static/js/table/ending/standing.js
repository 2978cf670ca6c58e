/** The figures that decided the places of a game that was stopped early. */

import { loadGeometry } from "../../board/geometry.js";
import { Refusal } from "../../network/api.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { travelled } from "./highlights.js";

/** @import { Seat, State } from "../types.js" */

/** Each board's first step that counts as home, or null while it is asked for. @type {Map<string, number | null>} */
const goals = new Map();

/** @param {State} state */
export const wasCalled = (state) => state.last?.action === "called";

/** Without an answer the result lacks only the figures. @param {State} state @param {() => void} arrived */
export async function loadGoal({ variant, house_rules }, arrived) {
  if (goals.has(variant)) return;
  goals.set(variant, null);
  try {
    goals.set(variant, (await loadGeometry(variant, house_rules)).goal);
    arrived();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    goals.delete(variant);
  }
}

/**
 * @param {State} state
 * @param {Seat[]} side a team, or a seat alone
 * @returns {string[] | null} null for those whose place was settled before
 */
export function figures(state, side) {
  const goal = goals.get(state.variant);
  const steps = side.flatMap(({ seat }) => (seat === null ? [] : (state.pieces?.[seat] ?? [])));
  if (!goal || !wasCalled(state)) return null;
  const home = steps.filter((step) => step >= goal).length;
  if (home === steps.length) return null;
  return [
    format(ngettext("%(count)s piece home", "%(count)s pieces home", home), { count: home }),
    squareCount(travelled(steps)),
  ];
}

/** @param {number} count */
export const squareCount = (count) =>
  format(ngettext("%(count)s square", "%(count)s squares", count), { count });

/** @param {State} state @param {Seat[][]} sides */
export function howPlaced(state, sides) {
  const all = sides.flatMap((side) => figures(state, side)?.join() ?? []);
  return [
    state.last?.by === "timer" ? gettext("Time was up.") : gettext("The game was stopped early."),
    gettext("Places go by pieces home, then by squares travelled."),
    new Set(all).size < all.length ? gettext("In a tie, whoever started later is ahead.") : "",
  ].join(" ");
}
