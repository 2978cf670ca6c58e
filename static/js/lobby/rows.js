import { Refusal } from "../network/api.js";
import { optionChips } from "../options/chips.js";
import { face, markedFace } from "../people/faces.js";
import { me } from "../people/me.js";
import { distinctName, nameButton } from "../people/names.js";
import { h } from "../site/dom.js";
import { format, gettext, list, ngettext, pgettext } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { goTo } from "../ui/attempt.js";
import { actionButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { joinTable } from "./join.js";

/** @import {Listing, Named, Person} from "../site/types.js" */

/** @param {string} code */
async function join(code) {
  try {
    const url = await joinTable(code);
    if (url) await goTo(url);
  } catch (error) {
    if (error instanceof Refusal && error.code === "table_full") {
      throw new Refusal(
        error.code,
        gettext("That table is full: someone was quicker. Try another, or open your own."),
      );
    }
    throw error;
  }
}

/** @param {Listing} table */
function wayIn({ code, status, seats }) {
  const href = `/t/${code}/`;
  const about = { "aria-describedby": `about-${code}` };
  if (seats.some((seat) => seat.player && seat.player === me()?.id))
    return h("a", { class: "button primary", href, ...about }, gettext("Back to my seat"));
  if (status !== "waiting")
    return h("a", { class: "button", href, ...about }, icon("eye"), gettext("Watch"));
  return actionButton("primary", gettext("Join"), () => join(code), about);
}

/** @param {Listing} table @param {(entry: Named) => Named[]} namesakes */
export function tableRow(table, namesakes) {
  const { code, status, variant, players, seats } = table;
  const free = status === "waiting" ? players - seats.length : 0;
  return h(
    "li",
    { class: "card lobby-table" },
    h("span", { class: "board-picture", "data-variant": variant }),
    h(
      "div",
      { class: "lobby-table-about" },
      h("h3", null, variantName(variant)),
      optionChips(table),
    ),
    h(
      "span",
      { id: `about-${code}`, hidden: true },
      list(seats.map((seat) => distinctName(seat, seats))),
    ),
    h(
      "ul",
      { class: "plain-list lobby-seats" },
      seats.map((seat) =>
        h(
          "li",
          null,
          markedFace(seat),
          nameButton(seat, { among: seat.player ? namesakes(seat) : seats }),
        ),
      ),
      free > 0 &&
        h(
          "li",
          { class: "muted" },
          Array.from({ length: free }, () => h("span", { class: "avatar free" })),
          format(ngettext("%(count)s free seat", "%(count)s free seats", free), { count: free }),
        ),
    ),
    wayIn(table),
  );
}

/** @param {Person} person @param {Named[]} among @param {HTMLElement | false} action */
export const personRow = (person, among, action) =>
  h("li", { class: "person" }, face(person), nameButton(person, { among }), action);

/** @param {Person} person @param {Named[]} among */
export function challengeButton(person, among) {
  const name = distinctName(person, among);
  const send = async () =>
    (await import("../challenges/send.js")).challengePerson({ ...person, name });
  return actionButton("small", pgettext("verb", "Challenge"), send, {
    "aria-label": format(gettext("Challenge %(name)s"), { name }),
  });
}
