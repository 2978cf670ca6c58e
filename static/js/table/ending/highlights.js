/** What stood out in a finished game, worked out from its record. */

import { readPosition, YARD } from "../../board/position.js";

/**
 * @typedef {object} GameRecord As much of docs/protocol.md's record as is read here.
 * @property {string} start
 * @property {{seat: number, place: number | null, team: number | null}[]} seats
 * @property {{action: string, seat: number | null, roll: number | null}[]} turns
 * @property {string[]} positions
 *
 * @typedef {"comeback" | "captures" | "big_capture" | "sixes" | "eights" | "first_home" | "squares"} Kind
 * @typedef {{kind: Kind, seats: number[], count: number}} Highlight
 */

const SHOWN = 3;

/** The yard is step -1, so the start square is the first one travelled. @param {number[]} steps */
export const travelled = (steps) => steps.reduce((sum, step) => sum + step + 1, 0);

/** @param {number[]} steps */
const inYard = (steps) => steps.filter((step) => step === YARD).length;

/**
 * Whoever alone has the highest figure, if it is worth telling.
 * @param {Kind} kind
 * @param {number[]} bySeat
 * @param {number} least
 * @returns {Highlight | null}
 */
function leader(kind, bySeat, least) {
  const count = Math.max(...bySeat);
  const seat = bySeat.indexOf(count);
  return count >= least && seat === bySeat.lastIndexOf(count)
    ? { kind, seats: [seat], count }
    : null;
}

/**
 * How far the winners were ever behind, if that was half the way round or more.
 * @param {GameRecord} record
 * @param {number[][][]} boards
 * @param {number} goal
 * @returns {Highlight | null}
 */
function comeback({ seats, turns }, boards, goal) {
  // Someone who wins because the others gave up may never have caught up.
  if (turns.at(-1)?.action !== "move") return null;
  const sides = seats.map((one) =>
    seats.filter((other) => other === one || (one.team !== null && other.team === one.team)),
  );
  const winners = sides.find(([first]) => first.place === 1) ?? [];
  const behind = boards.map((pieces) => {
    const way = (/** @type {typeof seats} */ side) =>
      travelled(side.flatMap(({ seat }) => pieces[seat]));
    return Math.max(...sides.map(way)) - way(winners);
  });
  const count = Math.max(...behind);
  if (winners.length === 0 || count < goal / 2) return null;
  return { kind: "comeback", seats: winners.map(({ seat }) => seat), count };
}

/**
 * Everything that is true of this game, the most remarkable first.
 * @param {GameRecord} record
 * @param {number} goal
 * @param {number} top the best roll
 */
function candidates(record, goal, top) {
  const boards = [record.start, ...record.positions].map((text) => readPosition(text).pieces);
  const tally = () => boards[0].map(() => 0);
  const [captures, biggest, topRolls, squares] = [tally(), tally(), tally(), tally()];
  const home = (/** @type {number[]} */ steps) => steps.filter((step) => step >= goal).length;
  /** @type {Highlight | null} */
  let firstHome = null;

  for (const [index, { action, seat, roll }] of record.turns.entries()) {
    if (seat === null || (action !== "move" && action !== "pass")) continue;
    if (roll === top) topRolls[seat]++;
    if (action === "pass") continue;
    boards[index].forEach((before, owner) => {
      const after = boards[index + 1][owner];
      const gained = travelled(after) - travelled(before);
      if (inYard(after) > inYard(before)) {
        captures[seat]++;
        biggest[seat] = Math.max(biggest[seat], -gained);
      } else if (gained > 0) squares[seat] += gained;
      if (home(after) > home(before))
        firstHome ??= { kind: "first_home", seats: [owner], count: 0 };
    });
  }
  return [
    comeback(record, boards, goal),
    leader("captures", captures, 2),
    leader("big_capture", biggest, 5),
    leader(top === 6 ? "sixes" : "eights", topRolls, 2),
    firstHome,
    leader("squares", squares, 5),
  ].flatMap((each) => each ?? []);
}

/**
 * Up to three, about as many different players as can be. A very short game has fewer.
 * @param {GameRecord} record
 * @param {number} goal the first step that counts as home
 * @param {"die" | "shells"} dice
 */
export function highlightsOf(record, goal, dice) {
  const all = candidates(record, goal, dice === "shells" ? 8 : 6);
  const firsts = all.filter(
    (each) => each === all.find(({ seats }) => seats.includes(each.seats[0])),
  );
  const chosen = [...new Set([...firsts, ...all])].slice(0, SHOWN);
  return all.filter((each) => chosen.includes(each));
}
