/** Leads the front page with what will give a game: my running one, someone waiting, or else the computer. */

import { api, Refusal } from "../network/api.js";
import { find } from "../site/dom.js";
import { redraw } from "../ui/buttons.js";
import { listMyTables } from "./my-tables.js";
import { suggestedTable } from "./suggested-table.js";

/** @import {Listing} from "../site/types.js" */
/** @import {OwnListing} from "./my-tables.js" */

const OFFER_CHECKED_MS = 10_000;

let nextCheck = 0;

/** @param {{tables: OwnListing[], suggested: Listing | null}} news */
function show({ tables, suggested }) {
  const running = tables.some(({ status }) => status === "playing");
  const offer = find("#suggested");
  listMyTables(tables, refresh);
  redraw(offer, suggested && suggestedTable(suggested, refresh));
  offer.hidden = !suggested;
  offer.classList.toggle("leads", !running);
  find("#computer").classList.toggle("leads", !running && !suggested);
  clearTimeout(nextCheck);
  if (suggested) nextCheck = setTimeout(refresh, OFFER_CHECKED_MS);
}

async function refresh() {
  if (document.hidden) return;
  try {
    show(await api("GET", "/api/v1/me/tables"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/**
 * The page brings the first news itself, so that no card moves under a finger that is on its way.
 * @param {Parameters<typeof show>[0]} first
 */
export function showFrontTables(first) {
  show(first);
  document.addEventListener("visibilitychange", refresh);
}
