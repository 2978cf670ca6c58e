import { api, csrfToken, Refusal } from "../network/api.js";
import { readJson } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { isKeptCopy, rememberVisitor, visitor } from "../site/visitor.js";

/** @import {NameWording} from "./name-dialog.js" */
/** @import {Me} from "../site/types.js" */

/** @type {Me | null} */
let player = (isKeptCopy ? visitor() : readJson("boot"))?.player ?? null;
/** @type {Set<(player: Me | null) => void>} */
const listeners = new Set();
/** @type {Promise<boolean> | null} */
let asking = null;
let tokenWhenAsked = csrfToken();

export const me = () => player;

/**
 * Hear when the visitor becomes someone else, or gets another name.
 * @param {(player: Me | null) => void} listener
 */
export function onMe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {{player: Me | null}} answer */
function adopt(answer) {
  const before = player;
  player = answer.player;
  rememberVisitor({ player });
  if (
    before?.id !== player?.id ||
    before?.name !== player?.name ||
    before?.named !== player?.named
  ) {
    for (const listener of listeners) listener(player);
  }
  return player;
}

/** Take a new name that the staff, or another tab, has given me. @param {Me} renamed */
export function adoptRename(renamed) {
  if (player?.named && renamed.named && renamed.id === player.id) {
    adopt({ player: { ...player, name: renamed.name } });
  }
}

export async function refreshMe() {
  const token = csrfToken();
  const answer = await api("GET", "/api/v1/me");
  // A sign-in has replaced the session, and its cookie has yet to arrive.
  if (answer.stale) {
    throw new Refusal("try_again", gettext("Something went wrong on our side. Please try again."));
  }
  tokenWhenAsked = token || csrfToken();
  return adopt(answer);
}

/** Signing in changes the CSRF token, so a page can tell that another tab has, without asking. */
export const signedInElsewhere = () => csrfToken() !== tokenWhenAsked;

/**
 * Open the name dialog. Resolves to whether a name was saved.
 * @param {NameWording} [wording]
 */
export function askName(wording) {
  const save = async (/** @type {string} */ name) =>
    adopt(await api("POST", "/api/v1/me", { name }));
  asking ??= import("./name-dialog.js")
    .then(({ nameDialog }) => nameDialog(player?.named ? player.name : "", save, wording))
    .finally(() => {
      asking = null;
    });
  return asking;
}

/**
 * Resolves to whether the visitor has a name, after asking for one if need be.
 * @param {NameWording} [wording]
 */
export const ensureName = async (wording) => Boolean(player?.named) || askName(wording);
