/** What the game that has just ended did to the players' ratings. */

import { api, Refusal } from "../../network/api.js";
import { h } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";

/** @import { Seat, State } from "../types.js" */

/**
 * @typedef {object} Outcome
 * @property {{seat: number, before: number, after: number}[]} changes
 * @property {{reason: string, message: string} | null} unrated
 */

/** @type {{game: string | null, outcome?: Outcome}} */
let known = { game: null };

/**
 * Asks once for each public game. Without an answer the card is still whole, and the next
 * state asks again.
 * @param {State} state
 * @param {() => void} arrived
 */
export async function loadRatings({ game, private: isPrivate }, arrived) {
  if (known.game === game) return;
  known = { game };
  if (isPrivate) return;
  const asked = known;
  try {
    asked.outcome = await api("GET", `/api/v1/games/${game}/ratings`);
    arrived();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    asked.game = null;
  }
}

/** @param {Seat} seat */
export function ratingChange(seat) {
  const change = known.outcome?.changes.find((each) => each.seat === seat.seat);
  if (!change) return null;
  const gain = change.after - change.before;
  return h(
    "small",
    { class: "standing-rating" },
    `${gettext("Rating")} ${change.after} `,
    h("span", { class: gain < 0 ? "gain down" : "gain up", dir: "ltr" }, gain < 0 ? "" : "+", gain),
  );
}

export function whyUnrated() {
  const message = known.outcome?.unrated?.message;
  return message ? h("p", { class: "hint result-unrated" }, message) : null;
}
