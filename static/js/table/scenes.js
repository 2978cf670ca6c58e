/** Shows the waiting room, the game or its result, loading each when it is first needed. */

import { mountGame } from "../play/game.js";
import { find, h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../ui/toast.js";
import { freeSeats } from "./players.js";

/** @import { Table } from "./table.js" */
/** @import { State, TableBoot } from "./types.js" */
/** @import { TimeToPick } from "./waiting/time-to-pick.js" */

// A full table usually starts at once, and then the waiting room would only flash by.
const START_MS = 1200;
// The result is fetched once a game is under way, since the line may be bad when it ends.
const UNDER_WAY = 12;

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
  /** @type {Promise<(() => void) | null> | undefined} */
  let result;
  let delay = 0;
  /** @type {string | null} */
  let ended = null;
  /** @type {HTMLElement | undefined} */
  let resultLink;

  async function showRoom() {
    room ??= import("./waiting/waiting-room.js").then((scene) =>
      scene.mountWaitingRoom(table, boot, timeToPick),
    );
    await room;
    if (table.state?.status === "waiting") page.dataset.scene = "waiting";
  }

  function loadResult() {
    result ??= import("./ending/result.js").then(
      (scene) => scene.mountResult(table),
      () => {
        result = undefined;
        return null;
      },
    );
    return result;
  }

  table.on("settled", async (/** @type {State} */ state) => {
    if (state.status !== "over" || state.game === ended) return;
    ended = state.game;
    const show = await loadResult();
    if (show) show();
    // Some browsers ask again for a script that failed only on a new page.
    else if (table.state?.game === state.game)
      resultLink = toast(h("a", { href: "" }, gettext("See the result")), { ms: Infinity });
  });

  table.on("state", (/** @type {State} */ state) => {
    clearTimeout(delay);
    if (state.game !== ended) resultLink?.remove();
    if (state.status === "waiting") {
      // A tournament has a waiting room of its own.
      if (state.tournament) return;
      if (page.dataset.scene === "game") page.dataset.scene = "loading";
      delay = setTimeout(showRoom, freeSeats(state) > 0 || timeToPick.msLeft > 0 ? 0 : START_MS);
    } else {
      page.dataset.scene = "game";
      if (!gameMounted) mountGame(table, { stage: find("#stage"), moveList: find("#move-list") });
      gameMounted = true;
      if ((state.seq ?? 0) >= UNDER_WAY) loadResult();
    }
  });
}
