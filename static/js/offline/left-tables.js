/** Tells the server of games that were carried on offline, so that it drops its copies. */

import { api, Refusal } from "../network/api.js";
import { changeGame, keptGames } from "./kept-games.js";

/** Those that can't be closed now, or by whoever is signed in now, are left for another time. */
export async function closeLeftTables() {
  for (const { id, left_table } of keptGames()) {
    if (!left_table) continue;
    try {
      await api("POST", `/api/v1/games/${left_table.game}/carry-on`, { seq: left_table.seq });
      changeGame(id, { left_table: null });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "not_found") changeGame(id, { left_table: null });
      if (error.code === "game_over") changeGame(id, { left_table: null, refused: error.message });
    }
  }
}
