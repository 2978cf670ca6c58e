// The way to other days: a week of links, each marked with how it went.

import { h } from "../site/dom.js";
import { gettext, locale } from "../site/i18n.js";
import { icon } from "../ui/icons.js";
import { daysAfter } from "./today.js";

/** @import { Progress } from "./types.js" */

/** @typedef {{day: string, today: string, first: string}} Days */

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dayName = (day, style = { dateStyle: "long" }) =>
  new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" }).format(new Date(day));

/** @param {Days} days @param {Progress["days"]} answered */
export function week({ day, today, first }, answered) {
  const newest = [day, today].sort()[1];
  const address = (/** @type {string} */ to) => (to === today ? "/puzzle/" : `/puzzle/${to}/`);
  // Weeks are counted back from today, so the links stay put from one day's page to the next.
  let last = newest;
  while (daysAfter(last, -7) >= day) last = daysAfter(last, -7);
  const shown = [-6, -5, -4, -3, -2, -1, 0].map((count) => daysAfter(last, count));

  /** @param {string} each */
  function dayLink(each) {
    const found = answered[each];
    const verdict = found ? gettext("Best move found") : gettext("Best move missed");
    return h(
      "a",
      { href: address(each), "aria-current": each === day ? "page" : null, "data-day": each },
      h("small", { "aria-hidden": true }, dayName(each, { weekday: "narrow" })),
      h(
        "span",
        { class: "puzzle-day", "data-found": found?.toString(), "aria-hidden": true },
        found === undefined ? Number(each.slice(8)) : icon(found ? "check" : "close"),
      ),
      h("span", { class: "sr-only" }, dayName(each), found !== undefined && [", ", verdict]),
    );
  }

  /** @type {(to: string, symbol: string, label: string) => HTMLElement} */
  const arrow = (to, symbol, label) =>
    to < first || to > newest
      ? h("span")
      : h("a", { href: address(to), "aria-label": label, title: label }, icon(symbol));

  return [
    arrow(daysAfter(last, -7), "back", gettext("Earlier days")),
    ...shown.map((each) => (each < first ? h("span") : dayLink(each))),
    arrow(daysAfter(last, 1), "next", gettext("Later days")),
  ];
}
