// Which piece is which from one position to the next, and where each stands when squares are shared.

import { YARD } from "./position.js";

/** @import { Layout, Point } from "./layout.js" */

/** @typedef {Point & {scale: number}} Spot */
/** @typedef {{seat: number, slot: number, step: number}} Piece `slot` is its own place in the yard. */
/** @typedef {{seat: number, origin: number, target: number}} Step */

/** @typedef {{spot: Spot, count: number}} Pile */

/** Where from one to six stand on a square. Those behind look out between those in front. */
// biome-ignore format: one fan a line
const FANS = [
  [[0, 0]],
  [[-26, -3], [26, 6]],
  [[0, -24], [-35, 16], [35, 16]],
  [[-39, -26], [13, -26], [-13, 22], [39, 22]],
  [[-46, -26], [0, -26], [46, -26], [-23, 22], [23, 22]],
  [[-55, -26], [-11, -26], [33, -26], [-33, 22], [11, 22], [55, 22]],
];
const FAN_SCALES = [1, 0.82, 0.72, 0.64, 0.6, 0.58];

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
 * Pieces that share a square fan out: two on the small squares of a cross, and four on Twist's.
 * More, and those in Twist's centre, form a pile for each colour that carries a count.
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
      spots.set(crowd[0], { x, y: y + 15 * scales.yardPiece, scale: scales.yardPiece });
    } else if (layout.isCentre(step) && homeStretch) {
      crowd.forEach((piece, i) => {
        const along = (i - (crowd.length - 1) / 2) * 54;
        const point = layout.turned(seat, {
          x: layout.middle + along,
          y: layout.middle + layout.look.home + 12,
        });
        spots.set(piece, { x: point.x, y: point.y + 10, scale: 0.72 });
      });
    } else {
      const home = layout.isCentre(step);
      const piled = home || crowd.length > (homeStretch ? 2 : 4);
      const heaps = groups(crowd, (piece) => (piled ? piece.seat : piece));
      heaps.forEach((heap, i) => {
        const [dx, dy] = FANS[heaps.length - 1][i].map((offset) => offset * scales.piece);
        const scale = home ? 0.36 : scales.piece * FAN_SCALES[heaps.length - 1];
        const spot = layout.stand({ x: x + dx, y: y + dy }, scale);
        // The last is the one that moves, so it stands in front and the others peep out behind.
        heap.forEach((piece, n) => {
          const behind = heap.length - 1 - n;
          const aside = [0, -1, 1, 0][behind] * (heaps.length > 1 || home ? 14 : 28) * scale;
          const back = [0, 9, 9, 20][behind] * scale;
          spots.set(piece, { x: spot.x + aside, y: spot.y - back, scale });
        });
        if (heap.length > 1) piles.push({ spot, count: heap.length });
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
