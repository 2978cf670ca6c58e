/** How each family of games differs. Their boards and numbers come from the server. */

import { countOn, YARD } from "./board.js";
import { move, obstacle } from "./moves.js";
import { Variant } from "./variant.js";

/** Stars and blockades. */
class Classic extends Variant {
  /** @type {Variant["land"]} */
  land(origin, target, _own, enemies) {
    for (let step = this.openRoad ? target : origin + 1; step <= target; step++) {
      if ((enemies.get(step) ?? []).length > 1) return obstacle(origin, "blockade", step);
    }
    const there = enemies.get(target);
    if (there && this.safe.has(target) && origin !== YARD) return obstacle(origin, "star");
    return move(origin, target, there?.[0]);
  }

  /** @type {Variant["mayShare"]} */
  mayShare(_step, sameColour) {
    return sameColour;
  }
}

/** Nothing blocks, and stars and pairs are shared. */
class Popular extends Variant {
  /** @type {Variant["land"]} */
  land(origin, target, _own, enemies) {
    const there = enemies.get(target) ?? [];
    return move(origin, target, there.length === 1 && !this.safe.has(target) ? there[0] : null);
  }

  mayShare() {
    return true;
  }
}

/** By origin, the first first. */
const DUTIES = new Map([
  [0, "clear_start"],
  [YARD, "must_enter"],
]);

/** One piece to a square, nowhere safe, four goal squares, and two duties. */
class German extends Variant {
  /** @type {Variant["land"]} */
  land(origin, target, own, enemies) {
    if (own.includes(target)) return obstacle(origin, "own_piece");
    return move(origin, target, enemies.get(target)?.[0]);
  }

  mayShare() {
    return false;
  }

  /** @type {Variant["duty"]} */
  duty(own, moves) {
    if (!own.includes(YARD)) return null;
    for (const [origin, why] of DUTIES) {
      const due = moves.find((each) => each.origin === origin);
      if (due) return { due, why };
    }
    return null;
  }

  /** @type {Variant["unparked"]} */
  unparked(own) {
    const left = [...own];
    for (let last = this.board.centre; left.at(-1) === last; last--) left.pop();
    return left;
  }
}

/** Shared squares, and a centre that a capture unlocks. */
class Twist extends Variant {
  /** @type {Variant["land"]} */
  land(origin, target, own, enemies) {
    if (this.safe.has(target)) return move(origin, target);
    if (own.includes(target)) return obstacle(origin, "own_piece");
    return move(origin, target, enemies.get(target)?.[0]);
  }

  /** @type {Variant["mayShare"]} */
  mayShare(step) {
    return this.safe.has(step);
  }

  /** @type {Variant["holdsYard"]} */
  holdsYard(own) {
    return countOn(own, YARD) === 1 && !own.includes(this.board.centre);
  }
}

/** @type {Record<string, typeof Variant>} */
export const FAMILIES = { classic: Classic, popular: Popular, german: German, twist: Twist };
