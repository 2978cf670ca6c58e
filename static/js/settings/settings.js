import { api, isUnreachable } from "../network/api.js";
import { readJson } from "../site/dom.js";
import { isKeptCopy, isOffline, rememberVisitor, visitor } from "../site/visitor.js";
import { attempt } from "../ui/attempt.js";

/** @import {Settings} from "../site/types.js" */

/** @type {Settings} */
let current = { ...readJson("boot")?.settings, ...visitor()[isKeptCopy ? "settings" : "unsent"] };
/** @type {Set<(settings: Settings) => void>} */
const listeners = new Set();
/** Saves go one at a time, so that the last choice is the one that is kept. */
let saving = Promise.resolve(true);

if (current.theme) document.documentElement.dataset.theme = current.theme;

export const settings = () => current;

/** @param {(settings: Settings) => void} listener called after each change */
export function onSettings(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** With it goes whatever the server was away for. @param {Partial<Settings>} patch */
async function send(patch) {
  const unsent = { ...visitor().unsent, ...patch };
  if (isOffline()) return void rememberVisitor({ unsent });
  try {
    await api("PATCH", "/api/v1/me/settings", unsent);
    rememberVisitor({ unsent: undefined });
  } catch (error) {
    const isForLater = isUnreachable(error);
    if (!rememberVisitor({ unsent: isForLater ? unsent : undefined }) || !isForLater) throw error;
  }
}

/**
 * Apply a change at once, and keep it with the player.
 * @param {Partial<Settings>} patch
 * @returns {Promise<boolean>} whether it was stored; if not, the player has been told
 */
export function saveSettings(patch) {
  current = { ...current, ...patch };
  document.documentElement.dataset.theme = current.theme;
  for (const listener of listeners) listener(current);
  rememberVisitor({ settings: { ...visitor().settings, ...patch } });
  saving = saving.then(() => attempt(() => send(patch)));
  return saving;
}

/** Keep what changes nothing on the screen, and is not worth an error. @param {Partial<Settings>} patch */
export function noteInSettings(patch) {
  rememberVisitor({ settings: { ...visitor().settings, ...patch } });
  send(patch).catch(() => {});
}

/** Resolves once every change made so far is stored. */
export const settingsSaved = () => saving;

export async function openSettings() {
  const { settingsDialog } = await import("./dialog.js");
  if (!document.querySelector("[data-dialog=settings]")) settingsDialog(current, saveSettings);
}
