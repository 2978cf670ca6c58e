// The few rules on which a puzzle can turn, since it may be of a game that the reader doesn't know.

import { whyLocked } from "../play/reasons.js";
import { games } from "../site/catalogue.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { houseRuleHelp } from "../site/words.js";
import { TIPS } from "../tips/list.js";
import { actionButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** @import { View } from "../play/view.js" */

/** @param {View} view */
function sentences(view) {
  const { locks, house_rules } = view.state;
  const tips = (/** @type {string[]} */ ...names) =>
    TIPS.filter(({ name }) => names.includes(name)).map(({ text }) => text(view));
  const six = format(gettext("Rolling %(roll)s earns another roll."), { roll: 6 });
  const bonus = houseRuleHelp("bonus_roll");
  /** @type {Record<string, string[] | undefined>} */
  const byFamily = {
    classic: [...tips("stars", "blockades"), six],
    popular: [...tips("shared_stars", "pairs"), six, bonus],
    german: [...tips("nowhere_safe", "must_enter", "clear_start"), six],
    twist: [
      gettext("The shells give 1, 2, 3, 4 or 8. A 4 or an 8 earns another roll."),
      gettext("It takes an 8 to leave the yard."),
      ...tips("flowers"),
      bonus,
      ...locks.centre.map((seat) => whyLocked(view, seat)),
      ...(locks.yard.includes(view.bottom) ? tips("yard_lock") : []),
    ],
  };
  return [...(byFamily[view.geometry.family] ?? []), ...house_rules.map(houseRuleHelp)];
}

/** @param {View} view */
export function rulesAtHand(view) {
  const { name, rules_url } = games[view.geometry.variant];
  const open = async () => (await import("../help/overlay.js")).openHelp(rules_url);
  const more = actionButton("small", icon("book"), open);
  more.append(gettext("Rules"));
  return [
    h("header", null, h("h2", null, name), more),
    h(
      "ul",
      null,
      sentences(view).map((text) => h("li", null, text)),
    ),
  ];
}
