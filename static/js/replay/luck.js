// What the dice did for each player, against what their own choices cost.

import { h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { points, seatLabel } from "./wording.js";

/** @import { SeatReview } from "./types.js" */

/** @param {number[]} values */
const spread = (values) => Math.max(...values) - Math.min(...values);

/** @param {number} luck */
function aboutLuck(luck) {
  const count = points(luck);
  if (!count) return gettext("The dice were even-handed.");
  const text =
    luck > 0
      ? ngettext("The dice gave %(count)s point.", "The dice gave %(count)s points.", count)
      : ngettext("The dice took %(count)s point.", "The dice took %(count)s points.", count);
  return format(text, { count });
}

/** @param {number} cost */
function aboutChoices(cost) {
  const count = points(cost);
  if (!count) return gettext("Choices cost nothing.");
  const text = ngettext("Choices cost %(count)s point.", "Choices cost %(count)s points.", count);
  return format(text, { count });
}

/** A bar from the middle, to one side for a gain and to the other for a loss. @param {number} share */
function bar(share) {
  const element = h("span", { class: share < 0 ? "swing down" : "swing up" });
  element.style.setProperty("--share", String(Math.abs(share)));
  return element;
}

/** @param {SeatReview[]} seats @param {Record<number, string>} names */
export function luckAndChoices(seats, names) {
  const [lucks, costs] = [seats.map(({ luck }) => luck), seats.map(({ cost }) => cost)];
  const most = Math.max(0.1, ...lucks.map(Math.abs), ...costs);
  if (!points(spread(lucks)) && !points(spread(costs))) {
    return [h("p", null, gettext("This game was too short for luck or skill to show."))];
  }
  const headline =
    spread(lucks) > spread(costs)
      ? gettext("In this game, the dice made more difference than the players' choices.")
      : gettext("In this game, the players' choices made more difference than the dice.");
  const explanation = gettext(
    "A point is one per cent of the chance of winning, as the hard computer judges it. Luck counts everyone's rolls: an opponent's good roll is your bad luck.",
  );
  const best = gettext("Best move found: %(best)s of %(choices)s");
  const cards = seats.map(({ seat, luck, cost, choices, best_choices }) =>
    h(
      "li",
      { class: "card" },
      h("h3", null, seatLabel(names, seat)),
      h("p", null, aboutLuck(luck), bar(luck / most)),
      h("p", null, aboutChoices(cost), bar(-cost / most)),
      choices > 0 && h("p", { class: "hint" }, format(best, { best: best_choices, choices })),
    ),
  );
  return [
    h("p", { class: "review-headline" }, headline),
    h("p", { class: "hint" }, explanation),
    h("ul", { class: "plain-list luck" }, cards),
  ];
}
