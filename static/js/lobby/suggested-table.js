/** The front page's offer of a table at which somebody is waiting. */

import { face } from "../people/faces.js";
import { h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { houseRuleName, seatName, variantName } from "../site/words.js";
import { goTo, onPress } from "../ui/attempt.js";
import { joinTable } from "./join.js";

/** @import {Listing} from "../site/types.js" */

/**
 * @param {Listing} table
 * @param {() => unknown} refresh called when the offer may no longer hold
 */
export function suggestedTable({ code, variant, house_rules, players, seats }, refresh) {
  const host = seats.find((seat) => seat.player) ?? seats[0];
  const count = players - seats.length;
  const about = [
    variantName(variant),
    ...house_rules.map(houseRuleName),
    format(ngettext("%(count)s free seat", "%(count)s free seats", count), { count }),
  ];
  const button = h(
    "button",
    { class: "way-main", type: "button", "data-key": "suggested", "data-code": code },
    h(
      "span",
      { class: "way-picture" },
      seats.slice(0, 3).map((seat) => face(seat)),
    ),
    h("strong", null, format(gettext("%(name)s is waiting"), { name: seatName(host) })),
    h("span", { class: "way-about" }, about.join(" · ")),
    h("span", { class: "way-go" }, gettext("Join")),
  );
  onPress(button, async () => {
    try {
      const url = await joinTable(code);
      if (url) await goTo(url);
    } finally {
      refresh();
    }
  });
  return button;
}
