/** Sends finished offline games to the server, which adds them to their player's history. */

import { api, isUnreachable, Refusal } from "../network/api.js";
import { me } from "../people/me.js";
import { h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";
import { toast } from "../ui/toast.js";
import { awaitsSending, changeGame, keptGames } from "./kept-games.js";
import { closeLeftTables } from "./left-tables.js";
import { claimOwnerlessGames, forgetErasedPlayersGames } from "./owners.js";

/** @import { KeptGame } from "./types.js" */

const MY_GAMES = "/me/games/";
const RETRY_MS = 30_000;
/** Sending it again would change nothing. After any other refusal the game waits. */
const FINAL = ["illegal_record", "too_large", "bad_request"];

let sending = Promise.resolve();
let retry = 0;

/** Its own result card says what became of it. @param {KeptGame} game */
const isOnScreen = ({ id }) => new URLSearchParams(location.search).get("game") === id;

/** @param {KeptGame} game */
const foreignKey = ({ owner }) => `ludo:not-theirs:${me()?.id}:${owner}`;

/** Only the server knows which guests a member has been, so it is asked once. @param {KeptGame} game */
const mayBeMine = (game) =>
  game.owner !== null &&
  (game.owner === me()?.id || (me()?.guest === false && !tabStorage.get(foreignKey(game))));

/** @param {KeptGame} game @returns {Promise<boolean>} whether it has just joined the history */
async function send(game) {
  const { id, owner, start, seats, turns } = game;
  const started_ms_ago = Date.now() - game.started;
  const finished_ms_ago = Date.now() - Number(game.finished);
  const record = { id, owner, start, seats, turns, started_ms_ago, finished_ms_ago };
  try {
    const stored = await api("POST", "/api/v1/offline-games", record, { background: true });
    changeGame(id, { replay: stored.url });
    return stored.new;
  } catch (error) {
    if (!(error instanceof Refusal) || passes(error)) throw error;
    if (error.code === "not_yours") tabStorage.set(foreignKey(game), true);
    if (FINAL.includes(error.code)) {
      changeGame(id, { refused: error.message });
      const message = gettext("An offline game was not added to your games. %(reason)s");
      if (!isOnScreen(game)) toast(format(message, { reason: error.message }), { kind: "error" });
    }
    return false;
  }
}

/** Whether waiting a little may help. @param {Refusal} refusal */
const passes = (refusal) => isUnreachable(refusal) || refusal.code === "too_fast";

/** @param {number} count */
function announce(count) {
  if (location.pathname === MY_GAMES) return location.reload();
  const message = ngettext(
    "%(count)s offline game has joined your games.",
    "%(count)s offline games have joined your games.",
    count,
  );
  const link = h("a", { href: MY_GAMES }, gettext("My games"));
  toast(h("span", null, format(message, { count }), " ", link), { kind: "success" });
}

async function sendWhatIsDue() {
  let joined = 0;
  clearTimeout(retry);
  forgetErasedPlayersGames();
  try {
    await claimOwnerlessGames();
    await closeLeftTables();
    for (const game of keptGames().reverse()) {
      // While the online game that it carries on exists, that one may yet have the result.
      if (!awaitsSending(game) || game.left_table || !mayBeMine(game)) continue;
      if ((await send(game)) && !isOnScreen(game)) joined += 1;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (passes(error)) retry = setTimeout(sendFinishedGames, RETRY_MS);
  }
  if (joined) announce(joined);
}

/** Safe to call at any time. While the server is away, it tries again by itself. */
export function sendFinishedGames() {
  sending = sending.then(sendWhatIsDue, sendWhatIsDue);
  return sending;
}
