/** The front page while the server is away: it says so, and offers only what works. */

import { isUnreachable } from "../network/api.js";
import { canPlayOffline } from "../offline/keeping.js";
import { startGame } from "../offline/kept-games.js";
import { reloadWhenBack, serverAnswers, serverIsBack } from "../offline/outage.js";
import { find } from "../site/dom.js";
import { isKeptCopy, isOffline } from "../site/visitor.js";
import { openTable } from "./ways-to-play.js";

/** @import {Options} from "../site/types.js" */

const TABLE_WAIT_MS = 6000;

/** @param {boolean} offline */
function show(offline) {
  document.documentElement.toggleAttribute("data-offline", offline);
  find("#offline-notice").hidden = !offline;
  dispatchEvent(new Event("outage"));
}

/** For when the server is known to be away, and the device can play without it. */
async function goOffline() {
  if (isOffline()) return;
  show(true);
  await serverIsBack();
  show(false);
}

/** For when the server may be away. */
export async function noteOutage() {
  if (!isOffline() && (await canPlayOffline()) && !(await serverAnswers())) goOffline();
}

/** @param {Options} options @returns {Promise<string | null>} null if the server is away */
function tableInTime(options) {
  const table = openTable(options).catch((error) => {
    if (isUnreachable(error)) return null;
    throw error;
  });
  return Promise.race([table, new Promise((resolve) => setTimeout(resolve, TABLE_WAIT_MS, null))]);
}

/**
 * A game against computers or on one screen: at a table if the server answers, else on the device.
 * @param {Options} options
 * @returns {Promise<string>} its address
 */
export async function openAnywhere(options) {
  if (!(await canPlayOffline(options.variant))) return openTable(options);
  const url = isOffline() ? null : await tableInTime(options);
  if (url) return url;
  goOffline();
  return startGame(options);
}

export function watchForOutages() {
  if (isKeptCopy) reloadWhenBack();
  else addEventListener("offline", noteOutage);
}
