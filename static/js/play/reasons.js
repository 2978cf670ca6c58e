// The server's reasons, in words: why a piece can't move, and why a seat rolls again.

import { hasGoal } from "../board/layout.js";
import { YARD } from "../board/position.js";
import { format, gettext, number } from "../site/i18n.js";

/** @import { Action, Obstacle } from "../table/types.js" */
/** @import { View } from "./view.js" */

/** What German makes a player do before anything else. */
const DUTIES = ["clear_start", "must_enter"];

/** @param {View} view @param {Pick<Obstacle, "reason" | "number">} obstacle */
function words({ geometry }, obstacle) {
  const values = { number: number(obstacle.number ?? 0) };
  switch (obstacle.reason) {
    case "needs_entry":
      return obstacle.number === 8
        ? gettext("It takes an 8 to leave the yard.")
        : gettext("It takes a 6 to leave the yard.");
    case "overshoot":
      if (hasGoal(geometry)) return gettext("A piece can't move past the end of the goal.");
      return format(gettext("The centre needs exactly %(number)s."), values);
    case "blockade":
      return gettext("A blockade is in the way.");
    case "star":
      return gettext("A piece on a star can't be captured.");
    case "own_piece":
      return geometry.safe.length
        ? gettext("Two pieces can share only a safe square.")
        : gettext("A piece can't land on another of its colour.");
    case "partner_piece":
      return gettext("A piece can't land on a partner's piece.");
    case "clear_start":
      return gettext(
        "While a piece waits in the yard, the one on the start square must move first.",
      );
    case "must_enter":
      return gettext("A 6 must bring a piece out of the yard.");
    case "last_in_yard":
      return gettext("The last piece stays in the yard until one reaches the centre.");
    case "needs_capture":
      return gettext("The centre is locked until you have captured a piece.");
    case "third_six":
      return gettext("A third 6 in a row ends the turn.");
    default:
      return gettext("That piece can't play this roll.");
  }
}

/**
 * Why a seat's piece can't move. For someone who is locked out, the exact roll would be no use.
 * @param {View} view
 * @param {number | null | undefined} seat
 * @param {Obstacle} obstacle
 */
export function whyStuck(view, seat, obstacle) {
  const locked = view.state.locks.centre.some((other) => other === seat);
  const lockedOut = locked && obstacle.reason === "overshoot";
  return words(view, lockedOut ? { reason: "needs_capture", number: null } : obstacle);
}

/** What a seat's lock on the centre means. @param {View} view @param {number} seat */
export function whyLocked(view, seat) {
  if (view.isMe(seat)) return words(view, { reason: "needs_capture", number: null });
  const text = gettext("The centre is locked for %(name)s, who has not captured yet.");
  return format(text, { name: view.name(seat) });
}

/** What the lock on my yard means, if this is it. @param {View} view @param {number} origin */
export function whyHeld(view, origin) {
  const held = origin === YARD && view.state.locks.yard.some((seat) => seat === view.turn);
  return held && view.myTurn ? words(view, { reason: "last_in_yard", number: null }) : "";
}

/**
 * The reasons for a pass, the leading piece's first. The yard's goes without saying once there is
 * a better one, and so does that of a piece in the goal.
 * @param {View} view
 * @param {Action} pass
 */
export function whyPassed(view, { seat, obstacles = [] }) {
  const unfinished = obstacles.filter(({ origin }) => origin < view.geometry.goal);
  const telling = unfinished.filter(
    ({ origin, reason }) => origin !== YARD || reason !== "needs_entry",
  );
  const leading = [...([telling, unfinished].find(({ length }) => length) ?? obstacles)].reverse();
  const kinds = leading.filter(
    ({ reason }, i) => leading.findIndex((other) => other.reason === reason) === i,
  );
  return [...new Set(kinds.map((obstacle) => whyStuck(view, seat, obstacle)))].slice(0, 2);
}

/** The duty that rules out moves which would be open otherwise, if there is one. @param {View} view */
export function whyForced(view) {
  const duty = view.state.obstacles.find(({ reason }) => DUTIES.includes(reason));
  return duty && view.choices.length ? words(view, duty) : "";
}

/** Which of Three tries comes next, once one is spent. @param {View} view */
export function nextTry({ position: { tries }, mustRoll }) {
  return tries && mustRoll
    ? format(gettext("Try %(number)s of 3"), { number: number(tries + 1) })
    : "";
}

/** @param {View} view @param {Action} action */
export function whyAgain(view, { again, roll }) {
  if (again === "tries") {
    return format(gettext("Next is try %(number)s of 3."), {
      number: number(view.position.tries + 1),
    });
  }
  if (again === "capture") return gettext("A capture earns another roll.");
  if (again === "centre") return gettext("Reaching the centre earns another roll.");
  if (again !== "roll") return "";
  return format(gettext("Rolling %(roll)s earns another roll."), { roll: number(roll ?? 0) });
}

export const stalemate = () => gettext("Nobody could move, so the centre is now open to everyone.");
