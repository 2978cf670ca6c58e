/**
 * What this browser saw of each game's dice, kept so that the dice check need not take the
 * server's word for it afterwards.
 */

import { browserStorage } from "../site/storage.js";

/** @import { State } from "./types.js" */

/**
 * @typedef {object} Witnessed
 * @property {string} commitment
 * @property {string | null} seed The seed that this browser sent, if it sent one.
 * @property {string | null} game
 * @property {string[] | null} player_seeds
 * @property {Record<string, number>} rolls By the `seq` of the `roll` or `pass` action.
 */

const KEY = "ludo:dice-log";
const GAMES_KEPT = 20;

/** Stands in for localStorage where that is full or switched off. @type {Witnessed[] | null} */
let unsaved = null;

/** @returns {Witnessed[]} */
function load() {
  const log = unsaved ?? browserStorage.get(KEY);
  return Array.isArray(log) ? log : [];
}

/**
 * Changes one entry, reading the log afresh since other tabs write to it too.
 * @param {(entry: Witnessed) => boolean} matches
 * @param {string} commitment
 * @param {(entry: Witnessed) => void} change
 */
function update(matches, commitment, change) {
  const log = load();
  const entry = log.find(matches) ?? {
    commitment,
    seed: null,
    game: null,
    player_seeds: null,
    rolls: {},
  };
  change(entry);
  const kept = [...log.filter((other) => other !== entry), entry].slice(-GAMES_KEPT);
  if (!browserStorage.set(KEY, kept)) unsaved = kept;
  return entry;
}

function drawSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * My seed for this commitment: drawn once, then the same in every tab and after a reload.
 * @param {string} commitment
 * @returns {string}
 */
export function seedFor(commitment) {
  const entry = update(
    (entry) => entry.commitment === commitment,
    commitment,
    (entry) => {
      entry.seed ??= drawSeed();
    },
  );
  return /** @type {string} */ (entry.seed);
}

/**
 * Notes what a state says of the dice. What was seen first stands.
 * @param {State} state
 */
export function witness({ game, commitment, player_seeds, seq, last }) {
  if (game === null) return;
  update(
    (entry) => (entry.game === null ? entry.commitment === commitment : entry.game === game),
    commitment,
    (entry) => {
      entry.game = game;
      entry.player_seeds ??= player_seeds;
      if (last?.roll && (last.action === "roll" || last.action === "pass")) {
        entry.rolls[String(seq)] ??= last.roll;
      }
    },
  );
}

/**
 * @param {string} game
 * @returns {Witnessed | null} null if this browser did not see that game
 */
export function witnessed(game) {
  return load().find((entry) => entry.game === game) ?? null;
}
