/** Whose the games on this device are, where several people share it. */

import { api } from "../network/api.js";
import { me, refreshMe } from "../people/me.js";
import { changeGame, forgetGame, keptGames } from "./kept-games.js";

/** Deleting an account leaves its ids in a cookie, for a few minutes. */
export function forgetErasedPlayersGames() {
  const erased = document.cookie.match(/(?:^|; )erased=([\d-]+)/)?.[1].split("-") ?? [];
  for (const { id, owner } of keptGames()) {
    if (owner && erased.includes(owner)) forgetGame(id);
  }
}

/**
 * A newcomer's games become a guest's, as they would have online, and then follow that guest into
 * an account. A member who merely finds them on the device gets none.
 */
export async function claimOwnerlessGames() {
  const ownerless = keptGames().filter(({ owner }) => owner === null);
  if (ownerless.length === 0) return;
  if (!(await refreshMe())) {
    await api("PATCH", "/api/v1/me/settings", {}); // Makes a guest, and changes nothing.
    await refreshMe();
  }
  const player = me();
  if (!player?.guest) return;
  for (const { id } of ownerless) changeGame(id, { owner: player.id });
}
