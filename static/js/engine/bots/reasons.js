/** Plain reasons for a move: what the rules say of it, and not of another. */

import { countOn, YARD } from "../rules/board.js";
import { best } from "./best.js";

/**
 * @typedef {import("../rules/position.js").Position} Position
 * @typedef {import("../rules/moves.js").Move} Move
 * @typedef {{code: string, seat: number | null}} Reason `seat` is the enemy that it speaks of.
 * @typedef {{seat: number, step: number}} Piece
 * @typedef {Map<string, Piece & {hunters: number[]}>} Reached By `keyOf`.
 */

/** The weightiest first. */
export const CODES = [
  ...["wins", "captures", "captures_further", "opens_centre", "escapes", "finishes"],
  ...["frees_yard", "stays_clear", "enters", "home_stretch", "blockade", "pair", "safe"],
  ...["rolls_again", "keeps_blockade", "keeps_safe", "chases"],
];
const MOST = 2;

/** @type {(code: string, seat?: number | null) => Reason} */
const reason = (code, seat = null) => ({ code, seat });

/** @param {Piece} piece */
const keyOf = ({ seat, step }) => `${seat} ${step}`;

/**
 * Up to two reasons for one of the position's moves over any of the others. Maybe none.
 * @param {Position} position @param {number} roll @param {Move} move
 */
export function whyBetter(position, roll, move) {
  const better = new Outcome(position, roll, move);
  const place = better.after.ranking[better.seat];
  if (place) return [reason(place === 1 ? "wins" : "finishes")];
  const others = position.moves(roll).map((other) => new Outcome(position, roll, other));
  const found = others.flatMap((other) => [...compare(better, other)]);
  return CODES.flatMap((code) => found.find((each) => each.code === code) ?? []).slice(0, MOST);
}

/**
 * The pieces that one roll could capture, each with the seats whose pieces could do it.
 * @param {Position} position
 */
function inReach(position) {
  /** @type {Reached} */
  const reached = new Map();
  for (const hunter of position.playing) {
    const onTurn = position.replace({ turn: hunter, sixes: 0, tries: 0 });
    if (onTurn.mover !== hunter) continue;
    for (const move of [...new Set(position.faces)].flatMap((roll) => onTurn.moves(roll))) {
      const piece = victimOf(position, hunter, move);
      if (!piece) continue;
      const hunters = [...(reached.get(keyOf(piece))?.hunters ?? []), hunter];
      reached.set(keyOf(piece), { ...piece, hunters });
    }
  }
  return reached;
}

/** What a move leads to, for the side that makes it. */
class Outcome {
  /** @param {Position} position @param {number} roll @param {Move} move */
  constructor(position, roll, move) {
    this.before = position;
    this.after = position.play(roll, move);
    this.move = move;
    this.seat = /** @type {number} */ (position.turn);
    this.mover = /** @type {number} */ (position.mover);
    this.piece = { seat: this.mover, step: move.origin };
    this.rollsAgain = position.again(roll, move) !== null;
    this.victim = victimOf(position, this.mover, move);
    const reached = inReach(this.after);
    const landed = reached.get(keyOf({ seat: this.mover, step: move.target }));
    this.landsInReach = Boolean(landed);
    /** @type {Reached} */
    this.prey = new Map([...reached].filter(([, { hunters }]) => hunters.includes(this.mover)));
    /** @type {Reached} By where they stood before, so that a piece is the same after either move. */
    this.exposed = new Map();
    for (const each of reached.values()) {
      const piece = each === landed ? { ...each, ...this.piece } : each;
      if (position.sideOf(this.seat).includes(piece.seat)) this.exposed.set(keyOf(piece), piece);
    }
  }

  *merits() {
    const { before, after, seat, mover } = this;
    const { origin, target, captures } = this.move;
    const { board, safe } = before.rules;
    /** @param {"centre" | "yard"} lock */
    const opens = (lock) => before.locks[lock].includes(seat) && !after.locks[lock].includes(seat);
    if (captures !== null) yield reason("captures", captures);
    if (opens("centre")) yield reason("opens_centre");
    if (opens("yard") && after.playing.includes(seat)) yield reason("frees_yard");
    if (this.rollsAgain) yield reason("rolls_again");
    if (origin === YARD) yield reason("enters");
    else if (origin < board.goal && board.goal <= target) yield reason("finishes");
    else if (isShared(before, origin) && !isShared(before, target)) yield reason("home_stretch");
    else if (safe.has(target) && target < board.goal && !this.landsInReach) yield reason("safe");
    const joined = company(after, mover, target);
    if (joined && !company(before, mover, origin)) yield reason(joined);
  }

  get breaksBlockade() {
    const { seat, step } = this.piece;
    return company(this.before, seat, step) === "blockade" && !company(this.after, seat, step);
  }

  get leavesSafety() {
    const { safe } = this.before.rules;
    const { origin, target } = this.move;
    return safe.has(origin) && !safe.has(target) && isShared(this.before, target);
  }
}

/** @param {Outcome} better @param {Outcome} other */
function* compare(better, other) {
  const shared = [...other.merits()].map(({ code }) => code);
  yield* [...better.merits()].filter(({ code }) => !shared.includes(code));
  if (better.victim && other.victim && better.victim.step > other.victim.step) {
    yield reason("captures_further", better.victim.seat);
  }
  yield* danger(better, other);
  const keepsSafe = other.leavesSafety && !better.leavesSafety;
  if (other.breaksBlockade && !better.breaksBlockade) yield reason("keeps_blockade");
  else if (keepsSafe && !better.exposed.has(keyOf(other.piece))) yield reason("keeps_safe");
  if (!other.victim && better.prey.size > other.prey.size) {
    yield reason("chases", Math.min(...without(better.prey, other.prey).map(({ seat }) => seat)));
  }
}

/**
 * A move that spares one piece by risking another has no plain claim to be safer.
 * @param {Outcome} better @param {Outcome} other
 */
function* danger(better, other) {
  const spared = without(other.exposed, better.exposed);
  if (!spared.length || without(better.exposed, other.exposed).length) return;
  const piece = best(spared, ({ seat, step }) => [step, -seat]);
  const already = inReach(better.before).get(keyOf(piece));
  yield already ? reason("escapes", already.hunters[0]) : reason("stays_clear", piece.hunters[0]);
}

/** @param {Reached} these @param {Reached} those */
function without(these, those) {
  return [...these.values()].filter((piece) => !those.has(keyOf(piece)));
}

/** @param {Position} position @param {number} seat @param {Move} move */
function victimOf(position, seat, { target, captures }) {
  if (captures === null) return null;
  const step = position.rules.board.theirStep(seat, target, captures);
  return step === null ? null : { seat: captures, step };
}

/** Whether other seats' paths run over this step. @param {Position} position @param {number} step */
function isShared({ rules }, step) {
  return rules.board.crossings.slice(1).some((crossing) => crossing.has(step));
}

/**
 * What a side's pieces on this step make together, by how an enemy would fare there.
 * @param {Position} position @param {number} seat @param {number} step
 */
function company(position, seat, step) {
  const { rules, pieces } = position;
  const there = position
    .sideOf(seat)
    .flatMap((each) =>
      Array(countOn(pieces[each], rules.board.theirStep(seat, step, each))).fill(each),
    );
  if (there.length < 2 || !isShared(position, step)) return null;
  if ("reason" in rules.land(step - 1, step, [], new Map([[step, there]]))) return "blockade";
  return rules.safe.has(step) ? null : "pair";
}
