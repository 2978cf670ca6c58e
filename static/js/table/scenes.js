/** Shows the waiting room, the game or its result, loading each when it is first needed. */

import { mountGame } from "../play/game.js";
import { find } from "../site/dom.js";
import { freeSeats } from "./players.js";

/** @import { Table } from "./table.js" */
/** @import { State, TableBoot } from "./types.js" */
/** @import { TimeToPick } from "./waiting/time-to-pick.js" */

// A full table usually starts at once, and then the waiting room would only flash by.
const START_MS = 1200;

/**
 * @param {Table} table
 * @param {TableBoot} boot
 * @param {TimeToPick} timeToPick
 */
export function runScenes(table, boot, timeToPick) {
  const page = find("#table");
  let gameMounted = false;
  /** @type {Promise<unknown> | undefined} */
  let room;
  /** @type {Promise<() => void> | undefined} */
  let result;
  let delay = 0;
  /** @type {string | null} */
  let ended = null;

  async function showRoom() {
    room ??= import("./waiting/waiting-room.js").then((scene) =>
      scene.mountWaitingRoom(table, boot, timeToPick),
    );
    await room;
    if (table.state?.status === "waiting") page.dataset.scene = "waiting";
  }

  table.on("settled", async (/** @type {State} */ state) => {
    if (state.status !== "over" || state.game === ended) return;
    ended = state.game;
    result ??= import("./ending/result.js").then((scene) => scene.mountResult(table));
    (await result)();
  });

  table.on("state", (/** @type {State} */ state) => {
    clearTimeout(delay);
    if (state.status === "waiting") {
      if (page.dataset.scene === "game") page.dataset.scene = "loading";
      delay = setTimeout(showRoom, freeSeats(state) > 0 || timeToPick.msLeft > 0 ? 0 : START_MS);
    } else {
      page.dataset.scene = "game";
      if (!gameMounted) mountGame(table, { stage: find("#stage"), moveList: find("#move-list") });
      gameMounted = true;
    }
  });
}
