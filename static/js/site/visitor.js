/** A kept copy of a page is made for nobody. It takes its visitor from what online pages last knew. */

import { readJson } from "./dom.js";
import { browserStorage } from "./storage.js";

/** @import {Me, Settings} from "./types.js" */
/**
 * @typedef {object} Visitor
 * @property {Me | null} player
 * @property {string[]} [played] the families of the games that they have played, for tips
 * @property {Partial<Settings>} [settings]
 * @property {Partial<Settings>} [unsent] changes that the server has yet to hear of
 * @property {string} [formerly] the id of the guest that they were before signing in
 */

const KEY = "ludo:visitor";
const boot = readJson("boot") ?? {};

export const isKeptCopy = Boolean(boot.kept);

/** True on a kept copy, and while the front page finds the server away. */
export const isOffline = () => "offline" in document.documentElement.dataset;

/** @returns {Visitor} */
export const visitor = () => browserStorage.get(KEY) ?? { player: null };

/**
 * Another player, or none after signing out, leaves nothing of the one before.
 * @param {Partial<Visitor>} news
 * @returns {boolean} whether it was stored
 */
export function rememberVisitor(news) {
  const known = visitor();
  const { player } = known;
  const isOther = "player" in news && player && player.id !== news.player?.id;
  const hasSignedIn = player?.guest && news.player?.guest === false;
  const left = isOther ? hasSignedIn && { formerly: player.id } : known;
  return browserStorage.set(KEY, { ...left, ...news });
}

if (!isKeptCopy && boot.settings) {
  rememberVisitor({ player: boot.player });
  rememberVisitor({ settings: { ...boot.settings, ...visitor().unsent } });
}
