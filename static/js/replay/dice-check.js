// Works out a game's rolls again, and holds its record against what this browser saw of it.
// The faces and the formula are written here, since the check must not take them from the server.

import { hex, hmacSha256, sha256 } from "./sha256.js";

/** @import { Witnessed } from "../table/dice-log.js" */
/** @import { GameRecord } from "./types.js" */

/**
 * @typedef {object} Findings
 * @property {boolean} seedFits The revealed seed is the one that the record commits to.
 * @property {boolean} seedsInOrder The players' seeds are sorted, and no more than the people.
 * @property {number} rolls
 * @property {{turn: number, recorded: number, due: number} | null} wrongRoll The first such.
 * @property {Testimony | null} seen Null if this browser kept nothing of the game.
 *
 * @typedef {object} Testimony
 * @property {boolean} sameSeeds The commitment and the players' seeds are those that it was shown.
 * @property {"used" | "unused" | "none"} ownSeed
 * @property {number} rolls
 * @property {number | null} changedTurn The first whose roll it saw otherwise, or that is missing.
 */

const DIE = [1, 2, 3, 4, 5, 6];
const SHELLS = [1, 2, 3, 4, 8];
const REAL_SHELLS = [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 8];

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {GameRecord} record */
export function facesOf({ variant, house_rules }) {
  if (!variant.startsWith("twist")) return DIE;
  return house_rules.includes("real_shells") ? REAL_SHELLS : SHELLS;
}

/** @param {GameRecord["dice"]} dice @param {number} n @param {number[]} faces */
function rollNumber({ server_seed, player_seeds }, n, faces) {
  const digest = hmacSha256(bytesOf(server_seed), bytesOf(`${player_seeds.join(",")}:${n}`));
  const byte = digest.find((byte) => byte < 256 - (256 % faces.length)) ?? 0;
  return faces[byte % faces.length];
}

/**
 * For each `seq` at which a roll can have been announced, the index of its turn.
 * A roll waits for its move while other seats leave, and the record doesn't say whether it came
 * before their leaving or after, so it may have been at any of those.
 * @param {GameRecord["turns"]} turns
 */
function turnsBySeq(turns) {
  /** @type {Map<number, number>} */
  const found = new Map();
  let [seq, departures] = [0, 0];
  turns.forEach(({ action, roll }, index) => {
    seq++;
    if (roll === null) {
      departures++;
      return;
    }
    for (let back = 0; back <= departures; back++) found.set(seq - back, index);
    departures = 0;
    if (action !== "pass") seq++;
  });
  return found;
}

/** @param {GameRecord} record @param {Witnessed} kept @returns {Testimony} */
function testimony({ turns, dice }, kept) {
  const bySeq = turnsBySeq(turns);
  /** The turn that the record has at a `seq` where it has no roll. @param {number} seq */
  function turnInstead(seq) {
    const before = bySeq.get(seq - 1);
    if (before === undefined) return turns.length;
    return turns[before].action === "pass" ? before + 1 : before;
  }
  const rolls = Object.entries(kept.rolls);
  const changed = rolls.flatMap(([seq, roll]) => {
    const index = bySeq.get(Number(seq));
    if (index === undefined) return [turnInstead(Number(seq))];
    return turns[index].roll === roll ? [] : [index];
  });
  const used = kept.seed !== null && dice.player_seeds.includes(kept.seed);
  return {
    sameSeeds:
      kept.commitment === dice.commitment &&
      String(kept.player_seeds) === String(dice.player_seeds),
    ownSeed: kept.seed === null ? "none" : used ? "used" : "unused",
    rolls: rolls.length,
    changedTurn: changed.length ? changed[0] + 1 : null,
  };
}

/**
 * A server free to add a seed, or to reorder them, could try until it liked the rolls.
 * @param {GameRecord} record
 */
function seedsInOrder({ seats, dice: { player_seeds } }) {
  const people = seats.filter(({ player }) => player !== null).length;
  return player_seeds.length <= people && String([...player_seeds].sort()) === String(player_seeds);
}

/** @param {GameRecord} record @param {Witnessed | null} kept @returns {Findings} */
export function checkDice(record, kept) {
  const { turns, dice } = record;
  const faces = facesOf(record);
  const rolls = turns
    .flatMap(({ roll }, index) => (roll === null ? [] : [{ turn: index + 1, recorded: roll }]))
    .map((roll, n) => ({ ...roll, due: rollNumber(dice, n, faces) }));
  return {
    seedFits: hex(sha256(bytesOf(dice.server_seed))) === dice.commitment,
    seedsInOrder: seedsInOrder(record),
    rolls: rolls.length,
    wrongRoll: rolls.find(({ recorded, due }) => recorded !== due) ?? null,
    seen: kept && testimony(record, kept),
  };
}
