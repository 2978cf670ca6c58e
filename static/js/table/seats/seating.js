/** Taking a seat and giving it up. */

import { joinTable } from "../../lobby/join.js";
import { api } from "../../network/api.js";
import { format, gettext } from "../../site/i18n.js";
import { tabStorage } from "../../site/storage.js";
import { variantName } from "../../site/words.js";
import { attempt } from "../../ui/attempt.js";
import { amSeated } from "../players.js";

/** @import { Table } from "../table.js" */
/** @import { TableBoot } from "../types.js" */

/**
 * A reload, the back button or a change of language is no wish to sit down again.
 * @param {string} code
 */
function isReturning(code) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const fromHere = document.referrer.startsWith(location.origin + location.pathname);
  return tabStorage.get(`ludo:arrived:${code}`) && (visit?.type !== "navigate" || fromHere);
}

/** Someone who follows a link may never have heard of the site. @param {TableBoot} boot */
function invitation({ host, variant }) {
  const words = { name: host, game: variantName(variant) };
  return host && format(gettext("%(name)s invites you to a game of Ludo: %(game)s."), words);
}

/**
 * Seats whoever opened the link, if there is room, and connects. Everyone else watches.
 * @param {Table} table
 * @param {TableBoot} boot
 */
export async function arrive(table, boot) {
  // Between games the link of a private table is still an invitation.
  const room = boot.free_seats > 0 && (boot.status === "waiting" || boot.private);
  const watching = new URLSearchParams(location.search).has("watch");
  if (room && !boot.tournament && !boot.seated && !watching && !isReturning(boot.code)) {
    await attempt(() =>
      joinTable(boot.code, { reason: invitation(boot), instead: gettext("Just watch") }),
    );
  }
  tabStorage.set(`ludo:arrived:${boot.code}`, 1);
  table.connect();
}

/** @param {Table} table */
export function sitDown(table) {
  return attempt(async () => {
    if (await joinTable(table.code)) table.connect();
  });
}

/** Frees my seat, and leaves the line closed if that worked. @param {Table} table */
async function standUp(table) {
  // Closed first, so that the state without me is not taken for a lost seat.
  table.close();
  const left = await attempt(() => api("POST", `/api/v1/tables/${table.code}/leave`));
  if (!left) table.connect();
  return left;
}

/** For whoever had a name already, and so was seated without being asked. @param {Table} table */
export async function watchInstead(table) {
  if (await standUp(table)) location.replace(`/t/${table.code}/?watch`);
}

/**
 * Frees my seat, if I have one, and goes on to the lobby or the front page.
 * @param {Table} table
 */
export async function leave(table) {
  // The seat stays, since the game counts towards the standings.
  if (table.state?.tournament) return location.replace(table.state.tournament.url);
  const next = table.state?.private ? "/" : "/lobby/";
  if (table.offline || !amSeated(table.state) || (await standUp(table))) location.assign(next);
}
