// The server's reasons, in words: why a piece can't move, and why a seat rolls again.

import { YARD } from "../board/position.js";
import { format, gettext, number } from "../site/i18n.js";

/** @import { Action, Obstacle } from "../table/types.js" */
/** @import { View } from "./view.js" */

/** @param {Obstacle} obstacle */
export function whyStuck(obstacle) {
  const values = { number: number(obstacle.number ?? 0) };
  switch (obstacle.reason) {
    case "needs_entry":
      return obstacle.number === 8
        ? gettext("It takes an 8 to leave the yard.")
        : gettext("It takes a 6 to leave the yard.");
    case "overshoot":
      return format(gettext("The centre needs exactly %(number)s."), values);
    case "blockade":
      return gettext("A blockade is in the way.");
    case "star":
      return gettext("A piece on a star can't be captured.");
    case "own_piece":
      return gettext("Two pieces can share only a safe square.");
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

/** What my lock on this step means, if I have one there. @param {View} view @param {number} origin */
export function whyLocked(view, origin) {
  const { centre, yard } = view.state.locks;
  if (origin === view.geometry.centre && centre.some((seat) => view.playsHere(seat))) {
    return whyStuck({ origin, reason: "needs_capture", number: null });
  }
  const held = origin === YARD && view.myTurn && yard.some((seat) => seat === view.turn);
  return held ? whyStuck({ origin, reason: "last_in_yard", number: null }) : "";
}

/**
 * The reasons for a pass, the leading piece's first. The yard's goes without saying once there is
 * a better one.
 * @param {Obstacle[]} obstacles
 */
export function whyPassed(obstacles) {
  const telling = obstacles.filter(
    ({ origin, reason }) => origin !== YARD || reason !== "needs_entry",
  );
  const leading = [...(telling.length ? telling : obstacles)].reverse();
  const kinds = leading.filter(
    ({ reason }, i) => leading.findIndex((other) => other.reason === reason) === i,
  );
  return kinds.slice(0, 2).map(whyStuck);
}

/** @param {Action} action */
export function whyAgain({ again, roll }) {
  if (again === "capture") return gettext("A capture earns another roll.");
  if (again === "centre") return gettext("Reaching the centre earns another roll.");
  if (again !== "roll") return "";
  return format(gettext("Rolling %(roll)s earns another roll."), { roll: number(roll ?? 0) });
}

export const stalemate = () => gettext("Nobody could move, so the centre is now open to everyone.");
