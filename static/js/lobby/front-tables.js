/** Leads the front page with what will give a game: my running one, someone waiting, or else the computer. */

import { api, isUnreachable, Refusal } from "../network/api.js";
import { onKeptGames } from "../offline/kept-games.js";
import { find } from "../site/dom.js";
import { isOffline } from "../site/visitor.js";
import { redraw } from "../ui/buttons.js";
import { noteOutage } from "./front-offline.js";
import { withKeptGames } from "./kept-listings.js";
import { listMyTables } from "./my-tables.js";
import { suggestedTable } from "./suggested-table.js";

/** @import {Listing} from "../site/types.js" */
/** @import {OwnListing} from "./my-tables.js" */

const OFFER_CHECKED_MS = 10_000;

/** @typedef {{tables: OwnListing[], suggested: Listing | null}} News */

/** @type {News} */
const NO_NEWS = { tables: [], suggested: null };

let news = NO_NEWS;
let nextCheck = 0;

function show() {
  const { tables: online, suggested } = isOffline() ? NO_NEWS : news;
  const tables = withKeptGames(online, show);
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
    if (!isOffline()) news = await api("GET", "/api/v1/me/tables");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isUnreachable(error)) noteOutage();
  }
  show();
}

/**
 * The page brings the first news itself, so that no card moves under a finger that is on its way.
 * @param {News | null} first null on a kept copy
 */
export function showFrontTables(first) {
  news = first ?? NO_NEWS;
  show();
  onKeptGames(show);
  addEventListener("outage", refresh);
  document.addEventListener("visibilitychange", refresh);
}
