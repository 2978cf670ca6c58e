/** About how long a game will take, from the server's measured lengths. */

import { api, Refusal } from "../network/api.js";
import { h } from "../site/dom.js";
import { format, ngettext } from "../site/i18n.js";
import { redraw } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** @import {Options} from "../site/types.js" */

/** @type {Map<string, Promise<number | null>>} */
const asked = new Map();

/** @param {string} path @returns {Promise<number | null>} null if the server couldn't say */
async function fetchMinutes(path) {
  try {
    return (await api("GET", path)).minutes;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    asked.delete(path);
    return null;
  }
}

/** @param {number} count */
const about = (count) =>
  format(ngettext("About %(count)s minute", "About %(count)s minutes", count), { count });

/** A line that says how long the game will take, or nothing while that isn't known. */
export function lengthNote() {
  const element = h("p", { class: "game-length", "aria-live": "polite" });
  let latest = 0;

  /** @param {Options} options */
  async function show({ variant, players, house_rules, computers = [], minutes }) {
    const query = `variant=${variant}&players=${players}&house_rules=${house_rules}`;
    const path = `/api/v1/length?${query}&computers=${Math.min(computers.length, players - 1)}`;
    const turn = ++latest;
    if (!asked.has(path)) asked.set(path, fetchMinutes(path));
    element.setAttribute("aria-busy", "true");
    const count = await asked.get(path);
    if (turn !== latest) return;
    element.removeAttribute("aria-busy");
    redraw(
      element,
      ...(count ? [icon("clock"), new Text(about(Math.min(count, minutes ?? count)))] : []),
    );
  }

  return { element, show };
}
