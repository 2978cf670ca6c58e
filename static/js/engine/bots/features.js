/** A position as numbers for the network, column for column as `games.bots.features` has them. */

import { countOn, YARD } from "../rules/board.js";
import { KINDS, menace, progress } from "./encounters.js";

/**
 * @typedef {import("../rules/position.js").Position} Position
 * @typedef {import("./encounters.js").Piece} Piece
 */

const HOUSE_RULES_SEEN = ["quick", "bonus_roll", "open_road", "unsafe_starts", "real_shells"];
const LATER_RULES_SEEN = ["two_pieces", "three_tries"];

/** A running game from one player's side. @param {Position} position @param {number} seat */
export function encode(position, seat) {
  const { rules, playing, turn } = position;
  const { seats, centre } = rules.board;
  const clockwise = range(seats).map((offset) => (seat + offset) % seats);
  const own = piecesOf(position, seat);
  const steps = own.map(({ step }) => step);
  const enemies = playing
    .filter((other) => !position.sideOf(seat).includes(other))
    .flatMap((other) => piecesOf(position, other));
  const ahead = playing.indexOf(seat) - playing.indexOf(turn ?? seat);
  const turnsToWait = (ahead + playing.length) % playing.length;
  return [
    ...range(centre + 2).map((index) => countOn(steps, index + YARD)),
    ...steps.map((step) => progress(rules, step)),
    ...steps.map((step) => rules.safe.has(step)),
    ...own.map(({ paired }) => paired),
    ...own.flatMap((piece) => [
      ...total(enemies.map((enemy) => menace(rules, enemy, piece))),
      ...total(enemies.map((enemy) => menace(rules, piece, enemy))),
    ]),
    ...clockwise.flatMap((each) => summary(position, each)),
    ...range(seats).map((turns) => turns === turnsToWait),
    ...[1, 2].map((sixes) => turn === seat && position.sixes === sixes),
    ...[...HOUSE_RULES_SEEN, ...LATER_RULES_SEEN].map((name) => rules.houseRules.includes(name)),
    ...[1, 2].map((tries) => turn === seat && position.tries === tries),
  ].map(Number);
}

/** @param {Position} position @param {number} seat @returns {Piece[]} */
function piecesOf(position, seat) {
  const { rules, pieces } = position;
  const { board } = rules;
  // A game of two pieces is one of four in which two have finished.
  return range(4).map((index) => {
    const step = pieces[seat][index] ?? board.centre;
    const company = position
      .sideOf(seat)
      .reduce((sum, each) => sum + countOn(pieces[each], board.theirStep(seat, step, each)), 0);
    const mayPair = rules.mayShare(1, true) && step < board.lanes[board.lanes.length - 1];
    return { seat, step, paired: mayPair && company > 1 };
  });
}

/** @param {Position} position @param {number} seat */
function summary(position, seat) {
  const { rules } = position;
  const captured = position.captured.includes(seat);
  if (!position.playing.includes(seat)) return [0, 0, 0, 0, 0, captured];
  const steps = piecesOf(position, seat).map(({ step }) => step);
  return [
    1,
    steps.reduce((sum, step) => sum + progress(rules, step), 0) / 2,
    progress(rules, steps[0]),
    countOn(steps, YARD) / 2,
    steps.filter((step) => step >= rules.board.goal).length / 2,
    captured,
  ];
}

/** @param {number[][]} menaces */
const total = (menaces) =>
  range(KINDS).map((kind) => menaces.reduce((sum, each) => sum + each[kind], 0));

/** @param {number} length */
const range = (length) => [...Array(length).keys()];
