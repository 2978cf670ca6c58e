/** Stands where a table's socket does: it takes the same messages, and gives the same frames. */

import { hint } from "../engine/bots/hint.js";
import { choose } from "../engine/bots/levels.js";
import { loadRules, loadWeights } from "../engine/load.js";
import { Refusal } from "../network/api.js";
import { onMe } from "../people/me.js";
import { settings } from "../settings/settings.js";
import { gettext } from "../site/i18n.js";
import { fraction } from "./chance.js";
import { pauseMs } from "./computer-pace.js";
import { stateFrame, turnsFrame } from "./frames.js";
import { isKept, keepGame, keptGame, newGame, onKeptGames } from "./kept-games.js";
import { LocalGame } from "./local-game.js";

/** @import { Status } from "../network/socket.js" */
/** @import { OfflineBoot } from "../table/types.js" */

const STAND_IN_LEVEL = "medium";
/** Of two tabs, the one that made the last change plays the computers. The other waits longer. */
const OTHER_TAB_FIRST_MS = 1500;

const unreachable = () => ({
  code: "offline",
  message: gettext("We can't reach the site. Check your connection and try again."),
});
const notHere = () => ({
  code: "no_such_game",
  message: gettext("An offline game stays in the browser where it was begun. This one isn't here."),
});

/** @param {string} id */
function read(id) {
  const kept = keptGame(id);
  const { code, message } = notHere();
  if (!kept) throw new Refusal(code, message);
  try {
    return new LocalGame(kept);
  } catch {
    throw new Refusal(code, gettext("What this browser kept of it is damaged."));
  }
}

export class LocalLine {
  /** @type {Status} */
  status = { name: "connecting" };
  patienceMs = 0;
  /** @type {LocalGame | null} */
  game = null;
  /** Whether the game would outlast this tab. */
  kept = true;

  #boot;
  /** @type {Map<string, Set<(data: any) => void>>} */
  #listeners = new Map();
  #life = new AbortController();
  #timer = 0;
  #following = false;
  /** Since when playing time has been running uncounted. Null while the page is hidden. @type {number | null} */
  #since = null;

  /** @param {string} id @param {OfflineBoot} boot */
  constructor(id, boot) {
    this.#boot = boot;
    this.#open(id);
  }

  /** @param {string} type a frame's type, or "status" @param {(data: any) => void} listener */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** As from a socket, the answer never comes before this returns. @param {any} message */
  send(message) {
    queueMicrotask(() => this.#handle(message));
    return this.status.name === "open";
  }

  /** There is nothing to connect to. */
  retry() {}

  close() {
    this.#life.abort();
    clearTimeout(this.#timer);
    this.game = null;
  }

  /** @param {string} type @param {unknown} data */
  #emit(type, data) {
    for (const listener of this.#listeners.get(type) ?? []) listener(data);
  }

  /** @param {Status} status */
  #setStatus(status) {
    this.status = status;
    if (status.name === "refused") this.close();
    this.#emit("status", status);
  }

  /** @param {string} id */
  async #open(id) {
    const { signal } = this.#life;
    try {
      await loadRules(this.#boot.rules_url);
      const { kept, start } = read(id);
      if (kept.seats.some(({ level }) => level === "hard")) await loadWeights(start.rules);
      if (signal.aborted) return;
      // Another tab may have played on meanwhile.
      this.game = read(id);
    } catch (error) {
      const { code, message } = error instanceof Refusal ? error : unreachable();
      return this.#setStatus({ name: "refused", error: { code, message } });
    }
    onKeptGames(() => this.#catchUp(), signal);
    document.addEventListener("visibilitychange", () => this.#pauseOrResume(), { signal });
    signal.addEventListener(
      "abort",
      onMe(() => this.#show()),
    );
    this.#setStatus({ name: "open" });
    this.#commit();
  }

  /** @param {any} message */
  #handle(message) {
    const behind = this.#catchUp();
    const { game } = this;
    if (!game) return;
    if (message.type === "turns") return this.#emit("turns", turnsFrame(game));
    if (message.type === "hint") return void this.#hint(game);
    if (message.type === "rematch" && message.accept) return this.#playAgain(game);
    const aimed = ["roll", "move", "undo"].includes(message.type);
    if (!(aimed && (behind || message.seq !== game.head.seq)) && this.#act(game, message)) return;
    // Pages offer only what is legal, so this was a second tap, or another tab was first.
    this.#emit("error", { type: "error", code: "stale", message: "" });
  }

  /** @param {LocalGame} game @param {any} message @returns {boolean} whether it could be done */
  #act(game, { type, origin, seat = null, accept }) {
    const { position, roll } = game.head;
    if (position.over) return false;
    const mine = game.by === "player";
    const legal = roll !== null && position.moves(roll).some((move) => move.origin === origin);
    if (type === "roll" && mine && roll === null) game.roll();
    else if (type === "move" && mine && legal) game.move(origin);
    else if (type === "undo" && game.kept.undo !== null) game.undo();
    else if (type === "resign") game.resign(seat);
    else if (type === "call" && accept) game.call("player");
    else return false;
    this.#commit();
    if (type === "undo") this.#emit("undone", { type: "undone" });
    return true;
  }

  /** @param {LocalGame} game */
  async #hint({ head }) {
    const { position, roll, seq } = head;
    if (roll === null) return;
    try {
      await loadWeights(position.rules);
    } catch {
      return this.#emit("error", { type: "error", ...unreachable() });
    }
    if (head === this.game?.head)
      this.#emit("hint", { type: "hint", seq, ...hint(position, roll) });
  }

  /** The same players, with their wins so far. @param {LocalGame} game */
  #playAgain({ kept, head: { position } }) {
    if (!position.over) return;
    const next = newGame(kept.options);
    for (const [index, { seat, wins }] of kept.seats.entries()) {
      next.seats[index].wins = wins + Number(position.places[seat] === 1);
    }
    this.game = new LocalGame(next);
    this.#since = null;
    this.#commit();
  }

  /** Takes over what another tab has done. @returns {boolean} whether it had done anything */
  #catchUp() {
    const own = this.game?.kept;
    if (!own) return false;
    const stored = keptGame(own.id);
    if (!stored && this.kept && !own.finished) {
      this.#setStatus({ name: "refused", error: notHere() });
    }
    if (!stored || stored.revision < own.revision) return false;
    if (JSON.stringify(stored) === JSON.stringify(own)) return false;
    this.game = new LocalGame(stored);
    this.#following = true;
    this.#since &&= performance.now();
    this.#show();
    if (stored.taken_back !== own.taken_back) this.#emit("undone", { type: "undone" });
    return true;
  }

  /** Keep, then show: nobody sees a roll that a reload could undo. */
  #commit() {
    if (!this.game) return;
    const { kept } = this.game;
    kept.played_ms += this.#uncountedMs;
    this.#since = document.hidden || kept.finished ? null : performance.now();
    keepGame(kept);
    this.kept = isKept(kept);
    this.#following = false;
    this.#show();
  }

  /** A time limit counts only the time in which the game is on the screen. */
  #pauseOrResume() {
    this.#catchUp();
    if (this.#msLeft !== null) this.#commit();
  }

  get #uncountedMs() {
    const running = this.#since !== null && this.game?.kept.options.minutes;
    return running ? Math.round(performance.now() - Number(this.#since)) : 0;
  }

  get #msLeft() {
    const kept = this.game?.kept;
    if (!kept?.options.minutes || kept.finished) return null;
    return Math.max(0, kept.options.minutes * 60_000 - kept.played_ms - this.#uncountedMs);
  }

  #show() {
    const { game } = this;
    if (!game) return;
    const msLeft = this.#msLeft;
    const paused = msLeft !== null && this.#since === null;
    const pause = pauseMs(game.head, settings().speed) * this.#boot.pace;
    const computerIn = game.by === "computer" ? pause : Infinity;
    const timeUpIn = paused ? Infinity : (msLeft ?? Infinity);
    const wait = Math.min(computerIn, timeUpIn) + (this.#following ? OTHER_TAB_FIRST_MS : 0);
    clearTimeout(this.#timer);
    if (wait < Infinity) this.#timer = setTimeout(() => this.#due(timeUpIn <= computerIn), wait);
    this.#emit("state", stateFrame(game, { msLeft, paused }));
  }

  /** @param {boolean} timeUp or else a computer is to act */
  #due(timeUp) {
    if (this.#catchUp() || !this.game) return;
    const { game } = this;
    const { position, roll } = game.head;
    const level = game.onTurn?.level ?? STAND_IN_LEVEL;
    if (timeUp) game.call("timer");
    else if (roll === null) game.roll();
    else game.move(Number(choose(position, roll, level, fraction)?.origin));
    this.#commit();
  }
}
