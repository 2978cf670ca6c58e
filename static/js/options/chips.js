import { h } from "../site/dom.js";
import {
  houseRuleHelp,
  houseRuleName,
  playerCount,
  timeLimitName,
  timerName,
} from "../site/words.js";

/** @import {Options} from "../site/types.js" */

/** The seats, times and house rules of a table, as a row of small labels.
 * @param {Options} options */
export function optionChips({ players, turn_seconds, minutes, house_rules }) {
  return h(
    "ul",
    { class: "plain-list chips" },
    h("li", { class: "chip" }, playerCount(players)),
    h("li", { class: "chip" }, timerName(turn_seconds)),
    minutes ? h("li", { class: "chip" }, timeLimitName(minutes)) : null,
    house_rules.map((rule) =>
      h("li", { class: "chip accent", title: houseRuleHelp(rule) }, houseRuleName(rule)),
    ),
  );
}
