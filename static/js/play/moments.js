// The moments of a game: the actions that deserve more than a move's hop.

import { YARD } from "../board/position.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Action } from "../table/types.js" */

/**
 * @typedef {"capture" | "enter" | "finish" | "third_six"} MomentKind
 * @typedef {{kind: MomentKind | "win", seat: number, victim: number | null}} Moment
 * @typedef {{kind: MomentKind | "pass", seat: number, ms: number}} Hold
 */

/** How long each keeps the next turn from lighting once it has landed. Computers wait longer. */
const HOLDS_MS = { capture: 650, enter: 300, finish: 500, third_six: 700, pass: 400 };

/**
 * @param {Action | null | undefined} last
 * @param {Pick<Geometry, "goal">} geometry
 * @returns {MomentKind | null}
 */
export function momentOf(last, { goal }) {
  if (last?.obstacles?.some(({ reason }) => reason === "third_six")) return "third_six";
  if (last?.action !== "move" || last.origin == null || last.target == null) return null;
  if (last.captures != null) return "capture";
  if (last.origin === YARD) return "enter";
  return last.origin < goal && last.target >= goal ? "finish" : null;
}

/**
 * The action that keeps the stage a little longer, if this is one. It holds up no input.
 * @param {Action | null} last
 * @param {Pick<Geometry, "goal">} geometry
 * @param {number} pace
 * @returns {Hold | null}
 */
export function holdFor(last, geometry, pace) {
  const kind = momentOf(last, geometry) ?? (last?.action === "pass" ? "pass" : null);
  if (!kind || !pace || last?.seat == null) return null;
  return { kind, seat: last.seat, ms: HOLDS_MS[kind] * pace };
}

/**
 * Tells the page that a moment has just landed on the screen.
 * @param {Element} game
 * @param {Moment} detail
 */
export function tellMoment(game, detail) {
  game.dispatchEvent(new CustomEvent("moment", { bubbles: true, detail }));
}
