// Which piece is which from one position to the next, and where each stands when squares are shared.

import { YARD } from "./position.js";

/** @import { Layout, Point } from "./layout.js" */

/** @typedef {Point & {scale: number}} Spot */
/** @typedef {{seat: number, slot: number, step: number}} Piece `slot` is its own place in the yard. */
/** @typedef {{seat: number, origin: number, target: number}} Step */

/** @typedef {{spot: Spot, count: number, outward: number[]}} Pile `outward` leads away from its neighbours. */

/** Offsets from the middle of a square that holds from one to six. */
// biome-ignore format: one fan a line
const FANS = [
  [[0, 0]],
  [[-21, -15], [21, 15]],
  [[0, -22], [-24, 20], [24, 20]],
  [[-23, -23], [23, -23], [-23, 23], [23, 23]],
  [[0, -33], [-32, -10], [32, -10], [-20, 28], [20, 28]],
  [[-20, -33], [20, -33], [-39, 0], [39, 0], [-20, 33], [20, 33]],
];
const FAN_SCALES = [1, 0.76, 0.66, 0.62, 0.54, 0.52];

/**
 * Moves `pieces` to the steps given, changing as few as it can.
 * @param {Piece[]} pieces
 * @param {number[][]} steps
 * @param {Step} [move]
 * @returns {{pieces: Piece[], mover?: Piece}}
 */
export function follow(pieces, steps, move) {
  const mover = move && pieceAt(pieces, move.seat, move.origin);
  if (move && mover) mover.step = move.target;
  const kept = steps.flatMap((own, seat) => {
    const spare = pieces.filter((piece) => piece.seat === seat);
    /** @type {Piece[]} */
    const placed = [];
    const open = own.filter((step) => {
      const index = spare.findIndex((piece) => piece.step === step);
      if (index >= 0) placed.push(...spare.splice(index, 1));
      return index < 0;
    });
    for (const step of open) {
      const slot = [0, 1, 2, 3].find((free) => placed.every((piece) => piece.slot !== free)) ?? 0;
      placed.push(Object.assign(spare.shift() ?? { seat, slot }, { step }));
    }
    return placed.sort((a, b) => a.slot - b.slot);
  });
  return { pieces: kept, mover };
}

/** The piece that a move from this step takes. @param {Piece[]} pieces @param {number} seat @param {number} step */
export function pieceAt(pieces, seat, step) {
  return pieces.findLast((piece) => piece.seat === seat && piece.step === step);
}

/**
 * Up to four on a square fan out. More, and those in Twist's small centre, form a pile for each
 * colour that carries a count. So do three of mixed colours on the small squares of a cross.
 * @param {Layout} layout
 * @param {Piece[]} pieces
 */
export function arrange(layout, pieces) {
  /** @type {Map<Piece, Spot>} */
  const spots = new Map();
  /** @type {Pile[]} */
  const piles = [];
  const pointOf = (/** @type {Piece} */ piece) => layout.point(piece.seat, piece.step, piece.slot);
  const { scales, homeStretch } = layout.look;

  for (const crowd of groups(pieces, (piece) => JSON.stringify(pointOf(piece)))) {
    const { seat, step } = crowd[0];
    const { x, y } = pointOf(crowd[0]);
    if (step === YARD) {
      spots.set(crowd[0], { x, y, scale: scales.yardPiece });
    } else if (layout.isCentre(step) && homeStretch) {
      crowd.forEach((piece, i) => {
        const along = (i - (crowd.length - 1) / 2) * 50;
        const point = layout.turned(seat, {
          x: layout.middle + along,
          y: layout.middle + layout.look.home + 8,
        });
        spots.set(piece, { ...point, scale: 0.7 });
      });
    } else {
      const home = layout.isCentre(step);
      const mixed = crowd.some((piece) => piece.seat !== seat);
      const piled = home || crowd.length > (homeStretch && mixed ? 2 : 4);
      const heaps = groups(crowd, (piece) => (piled ? piece.seat : piece));
      heaps.forEach((heap, i) => {
        const [dx, dy] = FANS[heaps.length - 1][i];
        // On a cross the pieces reach over their square's edge, so as not to hide each other.
        const spread = homeStretch && mixed ? 1.35 : 1;
        const scale = home ? 0.42 : scales.piece * FAN_SCALES[heaps.length - 1];
        const spot = { x: x + dx * spread, y: y + dy * spread, scale };
        for (const piece of heap) spots.set(piece, spot);
        if (heap.length > 1) piles.push({ spot, count: heap.length, outward: [dx, dy] });
      });
    }
  }
  return { spots, piles };
}

/** @param {Piece[]} pieces @param {(piece: Piece) => unknown} keyOf */
function groups(pieces, keyOf) {
  /** @type {Map<unknown, Piece[]>} */
  const found = new Map();
  for (const piece of pieces) {
    const key = keyOf(piece);
    found.set(key, [...(found.get(key) ?? []), piece]);
  }
  return [...found.values()];
}
