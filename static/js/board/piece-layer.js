// The pawns on a board: one element for each, moved from position to position.

import { svg } from "../site/dom.js";
import { distance, SQUARE } from "./layout.js";
import * as motion from "./motion.js";
import { pawn } from "./pawn.js";
import { YARD } from "./position.js";

/** @import { Layout } from "./layout.js" */
/** @import { Piece, Spot } from "./pieces.js" */

/** @typedef {{element: SVGElement, spot: Spot, step: number}} Drawn */

const CHEER_MS = 700;

/** @type {typeof import("./effects.js") | undefined} */
let effects;
/** @type {Promise<unknown> | undefined} */
let asked;

/** Until they have come, or if they never do, the pawns still hop and fly. */
export function loadEffects() {
  asked ??= import("./effects.js").then(
    (module) => {
      effects = module;
    },
    () => {},
  );
  return asked;
}

export class PieceLayer {
  /** @type {Map<Piece, Drawn>} */
  drawn = new Map();
  #behind = svg("g", {});
  #pawns = svg("g", {});
  element = svg("g", {}, this.#behind, this.#pawns);
  /** Those on their way, which pass in front of the others. @type {Map<Element, Animation>} */
  #travelling = new Map();

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  /** Ends all that is still playing. */
  stop() {
    for (const effect of this.element.querySelectorAll(".effect")) effect.remove();
    const board = this.element.ownerSVGElement;
    if (board) motion.stop(board);
    for (const { element } of this.drawn.values()) {
      for (const animation of element.getAnimations({ subtree: true })) {
        if (!(animation instanceof CSSAnimation)) animation.cancel();
      }
    }
  }

  /** @param {Map<Piece, Spot>} spots @param {Piece | undefined} mover @param {number} pace */
  place(spots, mover, pace) {
    const before = this.drawn;
    this.drawn = new Map();
    for (const [piece, { element }] of before) if (!spots.has(piece)) element.remove();
    for (const [piece, spot] of spots) {
      const element = before.get(piece)?.element ?? this.#add(piece.seat);
      element.style.transform = motion.transformOf(spot);
      element.dataset.step = String(piece.step);
      this.drawn.set(piece, { element, spot, step: piece.step });
    }
    const changes = [...this.drawn].flatMap(([piece, to]) => {
      const from = before.get(piece);
      const same = !from || motion.transformOf(from.spot) === motion.transformOf(to.spot);
      return same ? [] : [{ piece, from, to }];
    });
    const walk = changes.find(({ piece }) => piece === mover);
    let times = { lands: 0, rests: 0 };
    if (mover && walk && pace) {
      const others = changes.filter((change) => change !== walk);
      times = this.#animate(mover.seat, walk, others, pace);
    } else {
      for (const { to } of changes) motion.stop(to.element);
    }
    this.#sort();
    return times;
  }

  /** @param {"cheer" | "sulk"} how @param {number[]} seats @param {number} pace */
  react(how, seats, pace) {
    if (!pace || motion.calm()) return;
    for (const [{ seat, slot }, { element }] of this.drawn) {
      if (seats.includes(seat)) effects?.[how](element, pace, slot * 90 * pace);
    }
  }

  /** @param {number} seat */
  #add(seat) {
    const colour = this.layout.paint(seat);
    const attributes = { class: "piece", "data-seat": seat, "data-colour": colour };
    return this.#pawns.appendChild(svg("g", attributes, pawn(colour)));
  }

  /**
   * @param {number} seat @param {{from: Drawn, to: Drawn}} walk
   * @param {{from: Drawn, to: Drawn}[]} others @param {number} pace
   */
  #animate(seat, { from, to }, others, pace) {
    const { layout } = this;
    const victims = others.filter((other) => other.to.step === YARD && other.from.step !== YARD);
    const enters = from.step === YARD;
    const finishes = from.step < layout.geometry.goal && to.step >= layout.geometry.goal;
    const way = layout.route(seat, from.step, to.step - 1).map((point) => layout.stand(point));
    const leap = enters || finishes || victims.length > 0;
    const lands = motion.hop(to.element, [from.spot, ...way, to.spot], pace, leap);
    let rests = finishes ? lands + CHEER_MS * pace : lands;
    for (const other of others) {
      const { element, spot } = other.to;
      if (victims.includes(other)) {
        rests = motion.fly(element, other.from.spot, spot, pace, lands);
        this.#bringForward(element);
      } else {
        const host = distance(spot, to.spot) < SQUARE;
        motion.shuffle(element, other.from.spot, spot, pace, host ? lands * 0.8 : 0);
      }
    }
    this.#bringForward(to.element);

    const cue = { piece: to.element, spot: to.spot, layer: this.#behind, pace, delay: lands };
    const captured = victims.map((victim) => victim.to.element);
    if (captured.length) effects?.capture(cue, captured, rests);
    else if (finishes) effects?.finish(cue);
    else if (enters) effects?.enter(cue);
    return { lands, rests };
  }

  /** @param {Element} element */
  #bringForward(element) {
    const [animation] = element.getAnimations();
    this.#travelling.set(element, animation);
    const arrive = () => {
      if (this.#travelling.get(element) !== animation) return;
      this.#travelling.delete(element);
      this.#sort();
    };
    animation?.finished.then(arrive, arrive);
  }

  /** The nearer a pawn stands, the later it is drawn. Only those out of order are touched. */
  #sort() {
    const depth = (/** @type {Drawn} */ { element, spot }) =>
      spot.y + (this.#travelling.has(element) ? this.layout.width * 2 : 0);
    let next = this.#pawns.firstChild;
    for (const { element } of [...this.drawn.values()].sort((a, b) => depth(a) - depth(b))) {
      if (element === next) next = element.nextSibling;
      else this.#pawns.insertBefore(element, next);
    }
  }
}
