import { adoptRename } from "../people/me.js";
import { adoptRelations } from "../people/relations.js";

/** @import {Me, Named} from "../site/types.js" */
/** @typedef {{id: string, player: Me & Pick<Named, "label">}} PlayerChange */

/** @type {Set<(change: PlayerChange) => void>} */
const listeners = new Set();

/** Hear when someone in an open chat gets another name, signs in or is deleted.
 * @param {(change: PlayerChange) => void} listener */
export const onPlayerChanged = (listener) => listeners.add(listener);

/** @param {PlayerChange} change */
function adoptChange(change) {
  adoptRename(change.player);
  for (const listener of listeners) listener(change);
}

/** Handle the frames that reach a player on whichever socket they have open.
 * @param {any} frame */
export async function handlePersonalFrame(frame) {
  if (frame.type === "relations") adoptRelations(frame);
  else if (frame.type === "player_changed") adoptChange(frame);
  else if (frame.type === "notice") (await import("../site/notices.js")).showNotice(frame);
  else if (frame.type === "notice_ended") (await import("../site/notices.js")).endNotice(frame.id);
  else if (frame.type === "round_began") (await import("../tournaments/summons.js")).summon(frame);
  else if (frame.type === "challenge" || frame.type === "challenge_ended") {
    const { showChallenge, endChallenge } = await import("../challenges/panel.js");
    if (frame.type === "challenge") showChallenge(frame);
    else endChallenge(frame);
  }
}

// The socket brings a challenge back to its sender too, but it may be down just then.
addEventListener("challenge-sent", (event) => {
  handlePersonalFrame(/** @type {CustomEvent} */ (event).detail);
});
