// A line to pass on. It names no move, so it spoils nothing.

import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { button } from "../ui/buttons.js";
import { share } from "../ui/clipboard.js";
import { dayName } from "./calendar.js";
import { streakWords } from "./today.js";

/** @param {{site: string, day: string, found: boolean, streak: number}} about */
export function shareLine({ site, day, found, streak }) {
  const said = found
    ? gettext("Ludo puzzle, %(date)s: I found the best move. Can you?")
    : gettext("Ludo puzzle, %(date)s: I missed the best move. Can you find it?");
  const words = [
    format(said, { date: dayName(day) }),
    ...(streak > 1 ? [streakWords(streak)] : []),
  ];
  const [text, url] = [words.join(" 🔥 "), `${site}/puzzle/${day}/`];
  const label = gettext("Share");
  const field = h("textarea", { readonly: true, rows: 3, "aria-label": label }, text, "\n", url);
  const pass = () => share(field, { text, url });
  return { field, button: button("share", label, pass, { symbol: "share" }) };
}
