import { api } from "../network/api.js";
import { readJson } from "../site/dom.js";
import { attempt } from "../ui/attempt.js";

/** @import {Settings} from "../site/types.js" */

/** @type {Settings} */
let current = readJson("boot")?.settings ?? {};
/** @type {Set<(settings: Settings) => void>} */
const listeners = new Set();
/** Saves go one at a time, so that the last choice is the one that is kept. */
let saving = Promise.resolve(true);

export const settings = () => current;

/** @param {(settings: Settings) => void} listener called after each change */
export function onSettings(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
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
  saving = saving.then(() => attempt(() => api("PATCH", "/api/v1/me/settings", patch)));
  return saving;
}

/** Resolves once the server has every change made so far. */
export const settingsSaved = () => saving;

export async function openSettings() {
  const { settingsDialog } = await import("./dialog.js");
  if (!document.querySelector("[data-dialog=settings]")) settingsDialog(current, saveSettings);
}
