import { api, Refusal } from "../network/api.js";
import { distinctName } from "../people/names.js";
import { find, h } from "../site/dom.js";
import { gettext, list } from "../site/i18n.js";
import { houseRuleName, variantName } from "../site/words.js";
import { actionButton } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @import {Listing} from "../site/types.js" */

const SHOWN_AT_FIRST = 3;

let shown = SHOWN_AT_FIRST;

/** @param {Listing} table */
function leaveButton({ code, status }) {
  const resign = status === "playing";
  const label = resign ? gettext("Resign") : gettext("Leave the table");
  const confirmed = () =>
    confirmDialog({
      name: "resign",
      title: gettext("Resign this game?"),
      body: gettext("It leaves this list, and you cannot come back to it."),
      confirm: label,
      danger: true,
    });
  async function leave() {
    if (resign && !(await confirmed())) return;
    await api("POST", `/api/v1/tables/${code}/leave`, { resign });
    await refresh();
    find("#main").focus({ preventScroll: true });
  }
  return actionButton("quiet icon", icon("close"), leave, { "aria-label": label, title: label });
}

/** @param {Listing & {url: string, my_turn: boolean}} table */
function row(table) {
  const { url, my_turn, status, variant, house_rules, seats } = table;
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
          house_rules.includes("teams") && h("span", { class: "chip" }, houseRuleName("teams")),
          h("span", { class: my_turn ? "chip accent" : "chip" }, state),
        ),
        h("span", { class: "hint" }, list(names)),
      ),
    ),
    leaveButton(table),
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
  const more = find(":scope > button", section);
  /** @type {HTMLElement[]} */
  const rows = tables.map(row);
  find("ul", section).replaceChildren(...rows.slice(0, shown));
  section.hidden = rows.length === 0;
  more.hidden = rows.length <= shown;
  more.onclick = () => {
    shown = Infinity;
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
