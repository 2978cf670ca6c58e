// A Ludo board in SVG. It knows no rules: it is told the position and the moves on offer.
// Its styles are in css/board.css.

import { svg } from "../site/dom.js";
import { drawGuide, drawMark } from "./arrows.js";
import { watchPointer } from "./input.js";
import { distance, Layout, opposite, SQUARE } from "./layout.js";
import { lookOf } from "./looks.js";
import * as motion from "./motion.js";
import { arrange, follow, pieceAt } from "./pieces.js";
import { readPosition, YARD } from "./position.js";
import { at, badge, circle, lock, teamBadge } from "./shapes.js";

/** @import { Paint } from "../site/colours.js" */
/** @import { Mark } from "./arrows.js" */
/** @import { Target } from "./input.js" */
/** @import { Geometry } from "./layout.js" */
/** @import { Piece, Pile, Spot, Step } from "./pieces.js" */

/** @typedef {{origin: number, target: number, captures?: number | null}} Offer */

/**
 * @typedef {object} Scene What to show besides the pieces.
 * @property {Step} [move] The move that led here, to be animated.
 * @property {number} [pace] Stretches the animation: 1 is normal, 0 is none.
 * @property {Mark[]} [marks] Moves to draw as arrows.
 * @property {boolean} [guide] Whether to show the way round for the seat on turn.
 * @property {{centre: number[], yard: number[]}} [locks]
 * @property {number | null} [playing] Whose pieces the seat on turn moves, if not its own.
 * @property {Offer[]} [offer] Moves of those pieces that may be picked.
 */

/**
 * @typedef {object} BoardOptions
 * @property {number} [bottom] The seat to have at the bottom.
 * @property {Paint} [paint] Each seat's colour, if not its usual one.
 * @property {string} [label] Its text for screen readers; without one they skip it.
 * @property {number[]} [crop] Show only `[row, column, rows, columns]`.
 * @property {(origin: number, lockOf?: number) => void} [onPick] A piece of the seat on turn was tapped, movable or not,
 *   or a lock on the centre, which gives the centre's step and whose it is.
 */

export class Board {
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Map<Piece, {element: SVGElement, spot: Spot, step: number}>} */
  #drawn = new Map();
  /** @type {number | null} */
  #turn = null;
  /** @type {Offer[]} */
  #offer = [];
  /** @type {number | null} */
  #pointed = null;
  /** @type {number[]} */
  #lockedOut = [];
  #steps = "";
  #ground = svg("g", {});
  #under = svg("g", {});
  #pieceLayer = svg("g", {});
  #pointer = svg("g", {});
  #over = svg("g", {});

  /** @param {Geometry} geometry From `loadGeometry`. @param {BoardOptions} [options] */
  constructor(geometry, { bottom = 0, paint = (seat) => seat, label, crop, onPick } = {}) {
    const look = lookOf(geometry);
    this.layout = new Layout(geometry, bottom, look, paint);
    const [{ margin }, { width }] = [look, this.layout];
    const box = crop
      ? [crop[1], crop[0], crop[3], crop[2]].map((squares) => squares * SQUARE)
      : [-margin, -margin, width + 2 * margin, width + 2 * margin];
    this.element = /** @type {SVGSVGElement} */ (
      svg(
        "svg",
        {
          class: `board board-${geometry.family} board-of-${geometry.seats}${crop ? " board-cropped" : ""}`,
          viewBox: box.join(" "),
          ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
        },
        this.#ground,
        this.#under,
        this.#pieceLayer,
        this.#pointer,
        this.#over,
      )
    );
    if (!onPick) return;
    watchPointer(this.element, () => this.#targets(), {
      point: (target) => this.point(target && target.kind !== "stuck" ? target.origin : null),
      pick: (target) => onPick(target.origin, target.lockOf),
    });
  }

  /**
   * Shows a position at once, whatever is still moving.
   * @param {string} position The position text.
   * @param {Scene} [scene]
   * @returns {{lands: number, rests: number}} milliseconds until the move lands, and until all is still
   */
  show(position, { move, pace = 1, marks = [], guide = false, locks, playing, offer = [] } = {}) {
    const { pieces: steps, turn, places, teams } = readPosition(position);
    this.#drawGround(steps, places, teams);
    const { pieces, mover } = follow(this.#pieces, steps, move);
    const { spots, piles } = arrange(this.layout, pieces);
    const still = !mover || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const jumped = !mover && JSON.stringify(steps) !== this.#steps;
    if (jumped) for (const { element } of this.#drawn.values()) motion.stop(element);
    const times = this.#place(spots, mover, still ? 0 : pace);
    this.#steps = JSON.stringify(steps);
    this.#pieces = pieces;
    this.#turn = playing ?? turn;
    this.#offer = offer;
    this.#lockedOut = locks?.centre ?? [];

    for (const quarter of this.element.querySelectorAll(".quarter")) {
      const seat = Number(quarter.getAttribute("data-seat"));
      quarter.classList.toggle("vacant", !steps[seat].length);
      quarter.classList.toggle("on-turn", seat === turn);
    }
    this.#under.replaceChildren(
      ...(guide && this.#turn !== null ? [drawGuide(this.layout, this.#turn)] : []),
    );
    this.#over.replaceChildren(
      ...piles.map((pile) => drawCount(pile, this.layout.look.scales.badge)),
      ...(locks ? this.#locks(locks) : []),
      ...marks.map((mark) => this.#mark(mark)),
    );
    if (times.lands) {
      for (const count of this.#over.querySelectorAll(".count")) motion.appear(count, times.lands);
    }
    this.#showOffer();
    return times;
  }

  /** Shows where the offered move from this origin lands. @param {number | null} origin */
  point(origin) {
    const move = this.#offer.find((offered) => offered.origin === origin);
    if (move && origin === this.#pointed) return;
    this.#pointed = move ? origin : null;
    this.element.classList.toggle("pointing", Boolean(move));
    this.#pointer.replaceChildren(
      ...(move && this.#turn !== null ? [this.#mark({ ...move, seat: this.#turn })] : []),
    );
  }

  /** Shakes the pieces of the seat on turn that stand on this step. @param {number} step */
  shake(step) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [piece, { element }] of this.#drawn) {
      if (piece.seat === this.#turn && piece.step === step) motion.refuse(element);
    }
  }

  /** It waits for the first position, which says how many pieces a yard holds.
   * @param {number[][]} steps @param {number} places @param {boolean} teams */
  #drawGround(steps, places, teams) {
    const { layout } = this;
    if (this.#ground.firstChild && places === layout.places) return;
    layout.places = places;
    this.#ground.replaceChildren(...layout.look.draw(layout));
    const partnered = layout.seats.filter((seat) => teams && steps[seat].length);
    this.#ground.append(
      ...partnered.map((seat) => teamBadge(layout, [seat, opposite(layout.geometry, seat)])),
    );
  }

  /** @param {Map<Piece, Spot>} spots @param {Piece | undefined} mover @param {number} pace */
  #place(spots, mover, pace) {
    for (const [piece, { element }] of this.#drawn) {
      if (spots.has(piece)) continue;
      element.remove();
      this.#drawn.delete(piece);
    }
    const lands = mover && pace ? this.#walk(mover, spots, pace) : 0;
    let rests = lands;
    for (const [piece, spot] of spots) {
      const before = this.#drawn.get(piece);
      const element = before?.element ?? this.#addPiece(piece.seat);
      element.style.transform = motion.transformOf(spot);
      element.dataset.step = String(piece.step);
      this.#drawn.set(piece, { element, spot, step: piece.step });
      if (!before || motion.transformOf(before.spot) === motion.transformOf(spot)) continue;
      if (!pace) {
        motion.stop(element);
      } else if (piece !== mover && piece.step === YARD) {
        rests = motion.fly(element, before.spot, spot, pace, lands);
        this.#ripple(piece.seat, before.spot, pace, lands);
      } else if (piece !== mover) {
        const host = mover && distance(spot, this.layout.point(mover.seat, mover.step)) < SQUARE;
        motion.shuffle(element, before.spot, spot, pace, host ? lands * 0.8 : 0);
      }
    }
    return { lands, rests };
  }

  /** @param {number} seat */
  #addPiece(seat) {
    const colour = this.layout.paint(seat);
    const attributes = { class: "piece", "data-seat": seat, "data-colour": colour };
    return this.#pieceLayer.appendChild(svg("g", attributes, this.layout.look.piece(colour)));
  }

  /** @param {Piece} mover @param {Map<Piece, Spot>} spots @param {number} pace */
  #walk(mover, spots, pace) {
    const [from, to] = [this.#drawn.get(mover), spots.get(mover)];
    if (!from || !to) return 0;
    const scale = this.layout.look.scales.piece;
    const way = this.layout.route(mover.seat, from.step, mover.step - 1);
    this.#pieceLayer.append(from.element);
    const spotsOnWay = [from.spot, ...way.map((point) => ({ ...point, scale })), to];
    const lands = motion.hop(from.element, spotsOnWay, pace);
    const { goal } = this.layout.geometry;
    if (from.step < goal && mover.step >= goal) this.#ripple(mover.seat, to, pace, lands);
    return lands;
  }

  /** @param {number} seat @param {Spot} spot @param {number} pace @param {number} delay */
  #ripple(seat, spot, pace, delay) {
    const ring = svg("circle", { class: "ripple", r: 44, "data-colour": this.layout.paint(seat) });
    this.#pieceLayer.before(ring);
    motion.ripple(ring, spot, pace, delay);
  }

  #showOffer() {
    const seat = this.#turn ?? 0;
    const colour = this.layout.paint(seat);
    for (const [piece, { element, spot }] of this.#drawn) {
      const movable = piece.seat === seat && this.#offer.some((move) => move.origin === piece.step);
      element.classList.toggle("movable", movable);
      if (!movable) continue;
      // On a shared square the piece that can move lies on top.
      if (spot.scale < this.layout.look.scales.piece) this.#pieceLayer.append(element);
      const halo = { class: "halo", transform: at(spot, spot.scale), "data-origin": piece.step };
      this.#under.append(svg("g", { ...halo, "data-colour": colour }, circle("halo-pulse", 55)));
    }
    const { radii, scales } = this.layout.look;
    this.#offer.forEach(({ origin, target, captures }, i) => {
      const radius = captures == null ? 38 : radii.capture;
      const landing = { class: "offered", transform: at(this.layout.point(seat, target)) };
      this.#under.append(
        svg("g", { ...landing, "data-colour": colour }, circle("landing", radius)),
      );
      if (this.#offer.length < 2) return;
      const corner = this.#numberPlace(seat, origin);
      this.#over.append(badge("number", String(i + 1), at(corner, scales.badge)));
    });
    const pointed = this.#pointed;
    this.#pointed = null;
    this.point(pointed);
  }

  /** At the top right of the square, and clear of all who share it. @param {number} seat @param {number} step */
  #numberPlace(seat, step) {
    const { radii, scales } = this.layout.look;
    const middle = this.layout.point(seat, step, pieceAt(this.#pieces, seat, step)?.slot);
    const sharing = [...this.#drawn.values()].filter(
      ({ spot }) => spot.scale < scales.piece && distance(spot, middle) < SQUARE * 0.6,
    );
    for (let reach = step === YARD ? radii.yardBadge : radii.badge; ; reach += 4) {
      const corner = { x: middle.x + reach, y: middle.y - reach };
      const covers = sharing.some(
        ({ spot }) => distance(spot, corner) < 24 * (spot.scale + scales.badge),
      );
      if (step === YARD || !covers) return corner;
    }
  }

  /** @param {Mark} mark */
  #mark(mark) {
    return drawMark(this.layout, mark, pieceAt(this.#pieces, mark.seat, mark.origin)?.slot);
  }

  /** @param {{centre: number[], yard: number[]}} locks */
  #locks({ centre, yard }) {
    const onCentre = centre.map((seat) => this.layout.point(seat, this.layout.geometry.centre));
    const onYard = yard.flatMap((seat) => this.#spotAt(seat, YARD) ?? []);
    return [
      ...onCentre.map((point) => lock(at(point, 0.6))),
      ...onYard.map(({ x, y }) => lock(at({ x: x + 20, y: y + 12 }, 0.68))),
    ];
  }

  /** @param {number} seat @param {number} step */
  #spotAt(seat, step) {
    const piece = pieceAt(this.#pieces, seat, step);
    return piece && this.#drawn.get(piece)?.spot;
  }

  /** @returns {Target[]} */
  #targets() {
    const seat = this.#turn ?? 0;
    const own = this.#pieces.filter((piece) => piece.seat === this.#turn);
    const { centre } = this.layout.geometry;
    const locked = this.#offer.some((move) => move.target === centre) ? [] : this.#lockedOut;
    return [
      ...locked.map((other) => ({
        point: this.layout.point(other, centre),
        origin: centre,
        lockOf: other,
        kind: /** @type {const} */ ("stuck"),
      })),
      ...own.map(({ step, slot }) => ({
        point: this.layout.point(seat, step, slot),
        origin: step,
        kind: /** @type {Target["kind"]} */ (
          this.#offer.some((move) => move.origin === step) ? "movable" : "stuck"
        ),
      })),
      ...this.#offer.map(({ origin, target }) => ({
        point: this.layout.point(seat, target),
        origin,
        kind: /** @type {const} */ ("landing"),
      })),
    ];
  }
}

/** @param {Pile} pile @param {number} size Of this board's badges. */
function drawCount({ spot: { x, y, scale }, count, outward: [dx, dy] }, size) {
  // The top right is kept for the number of a move.
  const corner = {
    x: x + (dx < 0 || dy < 0 ? -34 : 34) * scale,
    y: y + (dy < 0 ? -30 : 30) * scale,
  };
  return badge("count", String(count), at(corner, Math.max(0.48, size * 0.66)));
}
