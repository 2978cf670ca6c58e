import { api, Refusal } from "../site/api.js";
import { find, h } from "../site/dom.js";
import { gettext, list } from "../site/i18n.js";
import { icon } from "../site/icons.js";
import { distinctName } from "../site/people.js";
import { variantName } from "../site/words.js";

/** @import {Listing} from "../site/types.js" */

const SHOWN_AT_FIRST = 3;

/** @param {Listing & {url: string, my_turn: boolean}} table */
function row({ url, my_turn, status, variant, seats }) {
  // Only someone who plays alone can be without a name.
  const names = seats.map((seat) =>
    seat.label === "guest" ? gettext("You") : distinctName(seat, seats),
  );
  const state =
    status === "waiting"
      ? gettext("Waiting to start")
      : my_turn
        ? gettext("Your turn")
        : gettext("In play");
  return h(
    "li",
    null,
    h(
      "a",
      { class: "my-table", href: url },
      h("span", { class: "board-picture", "data-variant": variant }),
      h(
        "span",
        { class: "my-table-text" },
        h(
          "span",
          { class: "row" },
          h("strong", null, variantName(variant)),
          h("span", { class: my_turn ? "chip accent" : "chip" }, state),
        ),
        h("span", { class: "hint" }, list(names)),
      ),
      icon("next"),
    ),
  );
}

async function refresh() {
  let tables;
  try {
    ({ tables } = await api("GET", "/api/v1/me/tables"));
  } catch (error) {
    if (error instanceof Refusal) return;
    throw error;
  }
  const section = find("#my-tables");
  const more = find("button", section);
  /** @type {HTMLElement[]} */
  const rows = tables.map(row);
  find("ul", section).replaceChildren(...rows.slice(0, SHOWN_AT_FIRST));
  section.hidden = rows.length === 0;
  more.hidden = rows.length <= SHOWN_AT_FIRST;
  more.onclick = () => {
    find("ul", section).replaceChildren(...rows);
    more.hidden = true;
    find("a", rows[SHOWN_AT_FIRST]).focus();
  };
}

/** List the games that the visitor is in the middle of, afresh whenever they come back to the page. */
export function showMyTables() {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return refresh();
}
