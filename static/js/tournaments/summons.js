/** Getting a player to their table when a round begins, from whatever page they are on. */

import { me } from "../people/me.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";
import { link, plainButton } from "../ui/buttons.js";
import { sound } from "../ui/sound.js";
import { toast } from "../ui/toast.js";

/** @import { Overview, RoundBegan } from "./types.js" */

/** @type {Map<string, (url: string) => void>} */
const handlers = new Map();
/** @type {HTMLElement | undefined} */
let panel;

/** The table at which I have a game to play. @param {Overview} overview */
export const ownMatch = ({ tables }) =>
  tables.find(({ status, players }) => status !== "over" && players.includes(me()?.id ?? ""));

/** @param {string} url */
export const noteVisit = (url) => tabStorage.set(`ludo:visited:${url}`, 1);

/** Whoever comes back to look at the standings is not sent away again. @param {string} url */
export function goToTableOnce(url) {
  if (tabStorage.get(`ludo:visited:${url}`)) return;
  noteVisit(url);
  location.assign(url);
}

/**
 * A page that is part of a tournament deals with its new rounds itself.
 * @param {string} code
 * @param {(url: string) => void} handler
 */
export const onSummons = (code, handler) => handlers.set(code, handler);

/** Elsewhere the player may be in the middle of something, and is only asked. @param {RoundBegan} frame */
export function summon({ tournament, name, round, url }) {
  const handler = handlers.get(tournament);
  if (handler) return handler(url);
  const news = format(gettext("%(name)s: round %(round)s has begun."), { name, round });
  const ways = [
    link(url, gettext("Go to my table"), { kind: "primary" }),
    plainButton("quiet", gettext("Close"), () => panel?.remove()),
  ];
  panel?.remove();
  panel = toast(
    h("div", { class: "challenge" }, h("p", null, news), h("div", { class: "row" }, ways)),
    { kind: "panel", ms: Infinity },
  );
  sound("arrive");
}
