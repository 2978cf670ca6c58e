import { api } from "../network/api.js";
import { distinctName } from "../people/names.js";
import { find, h } from "../site/dom.js";
import { gettext, list } from "../site/i18n.js";
import { houseRuleName, variantName } from "../site/words.js";
import { actionButton, redraw } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @import {Listing} from "../site/types.js" */
/**
 * A table of mine, or a game that this device keeps: that one has `forget`.
 * @typedef {Pick<Listing, "code" | "status" | "variant" | "house_rules" | "seats">
 *   & {url: string, my_turn: boolean, forget?: () => void}} OwnListing
 */

const SHOWN_AT_FIRST = 3;

let shown = SHOWN_AT_FIRST;

/** @param {OwnListing} table @param {() => Promise<void>} refresh */
function leaveButton({ code, status, forget }, refresh) {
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
    if (forget) forget();
    else await api("POST", `/api/v1/tables/${code}/leave`, { resign }).then(refresh);
    find("#main").focus({ preventScroll: true });
  }
  return actionButton("quiet icon way-more", icon("close"), leave, {
    "aria-label": label,
    title: label,
  });
}

/** @param {OwnListing} table */
function headline({ status, my_turn, forget }) {
  if (forget) return gettext("Offline game");
  if (status === "waiting") return gettext("Waiting to start");
  return my_turn ? gettext("Your turn") : gettext("In play");
}

/** @param {OwnListing} table @param {boolean} leads @param {() => Promise<void>} refresh */
function row(table, leads, refresh) {
  const { url, variant, house_rules, seats } = table;
  // Only someone who plays alone can be without a name.
  const names = seats.map((seat) =>
    seat.label === "guest" ? gettext("You") : distinctName({ ...seat, level: null }, seats),
  );
  const about = [variantName(variant), house_rules.includes("teams") && houseRuleName("teams")];
  return h(
    "li",
    { class: leads ? "way leads" : "way", "data-colour": 5 },
    h(
      "a",
      { class: "way-main", href: url, "data-key": url },
      h(
        "span",
        { class: "way-picture" },
        h("span", { class: "board-picture", "data-variant": variant }),
      ),
      h("strong", null, headline(table)),
      h("span", { class: "way-about" }, [...about, list(names)].filter(Boolean).join(" · ")),
      h(
        "span",
        { class: "way-go", "aria-hidden": true },
        icon("play"),
        gettext("Carry on playing"),
      ),
    ),
    leaveButton(table, refresh),
  );
}

/** @param {OwnListing} table */
const urgency = ({ status, my_turn }) => Number(status === "playing") + Number(my_turn);

/**
 * List the games that the visitor is in the middle of, those that wait for them first.
 * @param {OwnListing[]} tables
 * @param {() => Promise<void>} refresh
 */
export function listMyTables(tables, refresh) {
  const section = find("#my-tables");
  const more = find(":scope > button", section);
  const rows = [...tables]
    .sort((a, b) => urgency(b) - urgency(a))
    .map((table, index) => row(table, index === 0 && table.status === "playing", refresh));
  redraw(find("ul", section), ...rows.slice(0, shown));
  section.hidden = rows.length === 0;
  more.hidden = rows.length <= shown;
  more.onclick = () => {
    shown = Infinity;
    find("ul", section).replaceChildren(...rows);
    more.hidden = true;
    find("a", rows[SHOWN_AT_FIRST]).focus();
  };
}
