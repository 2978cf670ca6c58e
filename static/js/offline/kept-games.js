/** The offline games on this device, each under a key of its own. */

import { me } from "../people/me.js";
import { settings } from "../settings/settings.js";
import { browserStorage } from "../site/storage.js";
import { newId } from "./chance.js";
import { seatPlayers } from "./seating.js";

/** @import { Options } from "../site/types.js" */
/** @import { KeptGame } from "./types.js" */

const FORMAT = 1;
const PREFIX = "ludo:game:";
/** Until then, a tab that was left on its result can still be reloaded. */
const DONE_GAME_STAYS_MS = 24 * 60 * 60 * 1000;

/** A later release's game, or a damaged one, is left alone. @param {any} value @returns {value is KeptGame} */
const isGame = (value) =>
  value?.format === FORMAT && [value.seats, value.turns].every(Array.isArray) && value.options;

/**
 * A game that storage won't take lives in the window's name, which needs no storage and outlasts a
 * reload. So it reaches its page, and reloading gives no new roll.
 * @returns {KeptGame | null}
 */
function inThisTab() {
  try {
    const game = JSON.parse(window.name);
    return isGame(game) ? game : null;
  } catch {
    return null;
  }
}

/** @param {string} id @returns {KeptGame | null} */
export function keptGame(id) {
  const [stored, held] = [browserStorage.get(PREFIX + id), inThisTab()];
  if (held?.id === id && !(stored?.revision >= held.revision)) return held;
  return isGame(stored) ? stored : null;
}

/** Finished ones too, and whoever owns them. The last played comes first. */
export function keptGames() {
  const stored = browserStorage.keys().filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...stored.map((key) => key.slice(PREFIX.length)), inThisTab()?.id ?? ""]);
  return [...ids].flatMap((id) => keptGame(id) ?? []).sort((a, b) => b.changed - a.changed);
}

/** Whether it would outlast this tab. @param {KeptGame} game */
export const isKept = ({ id }) => inThisTab()?.id !== id;

/** Stores it as its next revision. @param {KeptGame} game changed in place */
export function keepGame(game) {
  game.revision += 1;
  game.changed = Date.now();
  if (!browserStorage.set(PREFIX + game.id, game)) window.name = JSON.stringify(game);
  else if (!isKept(game)) window.name = "";
}

/** @param {string} id @param {Partial<KeptGame>} changes */
export function changeGame(id, changes) {
  const game = keptGame(id);
  if (!game) return;
  keepGame({ ...game, ...changes });
  dispatchEvent(new Event("kept-game"));
}

/** @param {string} id */
export function forgetGame(id) {
  browserStorage.remove(PREFIX + id);
  if (inThisTab()?.id === id) window.name = "";
}

/**
 * Hear of `changeGame`, and of whatever another tab does to a game.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onKeptGames(listener, signal) {
  addEventListener("kept-game", listener, { signal });
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && listener(), {
    signal,
  });
}

/** @param {KeptGame} game */
export const awaitsSending = ({ finished, replay, refused }) =>
  finished !== null && !replay && !refused;

/** @param {{id: string}} game */
export const gameUrl = ({ id }) => `/play/?game=${id}`;

/**
 * Makes a game and keeps it. A name that won't do is refused.
 * @param {Options} options
 * @param {Partial<KeptGame>} [given] what it has already
 * @returns {KeptGame}
 */
export function newGame(options, given = {}) {
  const now = Date.now();
  for (const old of keptGames()) {
    const done = old.finished && !awaitsSending(old) && !old.left_table;
    if (done && now - old.changed > DONE_GAME_STAYS_MS) forgetGame(old.id);
  }
  const position = given.position ?? null;
  /** @type {KeptGame} */
  const game = {
    format: FORMAT,
    id: newId(),
    revision: 0,
    owner: me()?.id ?? null,
    options,
    seats: given.seats ?? seatPlayers(options, { position, colour: settings().colour }),
    position,
    start: position,
    turns: [],
    roll: null,
    dice: {},
    undo: null,
    taken_back: 0,
    played_ms: 0,
    started: now,
    changed: now,
    finished: null,
    left_table: null,
    replay: null,
    refused: null,
    ...given,
  };
  keepGame(game);
  return game;
}

/**
 * @param {Options} options as the options form gives them
 * @param {{position?: string, roll?: number}} [from] To play on from there, as the seat on turn.
 * @returns {string} the address of its page
 */
export const startGame = (options, from = {}) => gameUrl(newGame(options, from));
