// A Ludo board in SVG. It knows no rules: it is told the position and the moves on offer.
// Its styles are in css/board.css.

import { svg } from "../site/dom.js";
import { drawGuide, drawMark } from "./arrows.js";
import { choiceLetter, drawChoice } from "./choices.js";
import { watchPointer } from "./input.js";
import { Layout, opposite, SQUARE } from "./layout.js";
import { lookOf } from "./looks.js";
import * as motion from "./motion.js";
import { loadEffects, PieceLayer } from "./piece-layer.js";
import { arrange, follow, pieceAt } from "./pieces.js";
import { readPosition, YARD } from "./position.js";
import { at, badge, lock, teamBadge } from "./shapes.js";

/** @import { Paint } from "../site/colours.js" */
/** @import { Mark } from "./arrows.js" */
/** @import { Target } from "./input.js" */
/** @import { Geometry } from "./layout.js" */
/** @import { Piece, Pile, Step } from "./pieces.js" */

/** @typedef {import("./choices.js").Offer} Offer */

/**
 * @typedef {object} Scene What to show besides the pieces.
 * @property {Step} [move] The move that led here, to be animated.
 * @property {number} [pace] Stretches the animation: 1 is normal, 0 is none.
 * @property {Mark[]} [marks] Moves to draw as arrows.
 * @property {boolean | "full"} [guide] Whether to show the way round for the seat on turn.
 * @property {number | false} [lit] The seat to show as on turn while a moment is held, or none.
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

/** How far above a crop the heads of its top row reach, in squares. */
const HEADROOM = 0.5;

export class Board {
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {number | null} */
  #guided = null;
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
  #pieceLayer;
  /** The arrow of the move that is pointed at. @type {SVGElement[]} */
  #pointer = [];
  #over = svg("g", {});

  /** @param {Geometry} geometry From `loadGeometry`. @param {BoardOptions} [options] */
  constructor(geometry, { bottom = 0, paint = (seat) => seat, label, crop, onPick } = {}) {
    const look = lookOf(geometry);
    this.layout = new Layout(geometry, bottom, look, paint);
    this.#pieceLayer = new PieceLayer(this.layout);
    const [{ margin }, { width }] = [look, this.layout];
    const box = crop
      ? [crop[1], crop[0] - HEADROOM, crop[3], crop[2] + HEADROOM].map(
          (squares) => squares * SQUARE,
        )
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
        this.#pieceLayer.element,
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
  show(
    position,
    { move, pace = 1, marks = [], guide = false, lit, locks, playing, offer = [] } = {},
  ) {
    const { pieces: steps, turn, places, teams } = readPosition(position);
    this.#drawGround(steps, places, teams);
    const { pieces, mover } = follow(this.#pieces, steps, move);
    const { spots, piles } = arrange(this.layout, pieces);
    const changed = JSON.stringify(steps) !== this.#steps;
    if (changed && !mover) this.#pieceLayer.stop();
    if (pace && (offer.length || (changed && this.#steps))) loadEffects();
    const times = this.#pieceLayer.place(spots, mover, motion.calm() ? 0 : pace);
    this.#steps = JSON.stringify(steps);
    this.#pieces = pieces;
    this.#turn = playing ?? turn;
    if (lit === undefined || this.#guided === null) this.#guided = this.#turn;
    this.#offer = offer;
    this.#lockedOut = locks?.centre ?? [];

    for (const quarter of this.element.querySelectorAll(".quarter")) {
      const seat = Number(quarter.getAttribute("data-seat"));
      quarter.classList.toggle("vacant", !steps[seat].length);
      quarter.classList.toggle("on-turn", seat === (lit ?? turn));
    }
    this.#under.replaceChildren(
      ...(guide && this.#guided !== null
        ? [drawGuide(this.layout, this.#guided, guide === "full")]
        : []),
    );
    const arrows = marks.map((mark) => this.#mark(mark));
    this.#under.append(...arrows.map(([line]) => line));
    this.#over.replaceChildren(
      ...piles.map((pile) => drawCount(pile, this.layout.look.scales.badge)),
      ...(locks ? this.#locks(locks) : []),
      ...arrows.map(([, head]) => head),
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
    for (const part of this.element.querySelectorAll(".offered")) {
      part.classList.toggle(
        "aside",
        Boolean(move) && part.getAttribute("data-origin") !== `${origin}`,
      );
    }
    for (const part of this.#pointer) part.remove();
    if (!move || this.#turn === null) return;
    this.#pointer = this.#mark({ ...move, seat: this.#turn });
    this.#under.append(this.#pointer[0]);
    this.#over.prepend(this.#pointer[1]);
  }

  /** Shakes the pieces of the seat on turn that stand on this step. @param {number} step */
  shake(step) {
    if (motion.calm()) return;
    for (const [piece, { element }] of this.#pieceLayer.drawn) {
      if (piece.seat === this.#turn && piece.step === step) motion.refuse(element);
    }
  }

  /** These seats' pawns jump for joy. @param {number[]} seats */
  cheer(seats, pace = 1) {
    this.#pieceLayer.react("cheer", seats, pace);
  }

  /** This seat's pawns hang their heads. @param {number} seat */
  sulk(seat, pace = 1) {
    this.#pieceLayer.react("sulk", [seat], pace);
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

  #showOffer() {
    const seat = this.#turn ?? 0;
    this.element.classList.toggle("choosing", this.#offer.length > 0);
    const all = [...this.#pieceLayer.drawn.values()].map(({ spot }) => spot);
    for (const [piece, { element }] of this.#pieceLayer.drawn) {
      const movable = piece.seat === seat && this.#offer.some((move) => move.origin === piece.step);
      // Of those that wait in the yard, only the next to leave it.
      const next = piece.step !== YARD || piece === pieceAt(this.#pieces, seat, YARD);
      element.classList.toggle("movable", movable && next);
    }
    this.#offer.forEach((move, i) => {
      const spot = this.#spotAt(seat, move.origin);
      if (!spot) return;
      const letter = this.#offer.length > 1 ? choiceLetter(i) : undefined;
      const [under, over] = drawChoice(this.layout, seat, move, { spot, all, letter });
      this.#under.append(under);
      this.#over.append(over);
    });
    const pointed = this.#pointed;
    this.#pointed = null;
    this.point(pointed);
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
      ...onYard.map(({ x, y }) => lock(at({ x: x + 20, y: y + 8 }, 0.6))),
    ];
  }

  /** @param {number} seat @param {number} step */
  #spotAt(seat, step) {
    const piece = pieceAt(this.#pieces, seat, step);
    return piece && this.#pieceLayer.drawn.get(piece)?.spot;
  }

  /** @returns {Target[]} */
  #targets() {
    const seat = this.#turn ?? 0;
    const own = [...this.#pieceLayer.drawn].filter(([piece]) => piece.seat === this.#turn);
    const { centre } = this.layout.geometry;
    const locked = this.#offer.some((move) => move.target === centre) ? [] : this.#lockedOut;
    const letters = (/** @type {string} */ name, /** @type {number} */ origin) =>
      this.#over.querySelectorAll(`[data-origin="${origin}"] .${name}`);
    return [
      ...locked.map((other) => ({
        point: this.layout.point(other, centre),
        origin: centre,
        lockOf: other,
        kind: /** @type {const} */ ("stuck"),
      })),
      ...own.map(([{ step, slot }, { element }]) => ({
        parts: [element, ...letters("letter", step)],
        point: this.layout.point(seat, step, slot),
        origin: step,
        kind: /** @type {Target["kind"]} */ (
          this.#offer.some((move) => move.origin === step) ? "movable" : "stuck"
        ),
      })),
      ...this.#offer.map(({ origin, target }) => ({
        parts: [...letters("letter-end", origin)],
        point: this.layout.point(seat, target),
        origin,
        kind: /** @type {const} */ ("landing"),
      })),
    ];
  }
}

/** @param {Pile} pile @param {number} size Of this board's badges. */
function drawCount({ spot: { x, y, scale }, count }, size) {
  const foot = { x, y: y + 44 * scale + 9 * size };
  return badge("count", `×${count}`, at(foot, Math.max(0.42, size * 0.76)));
}
