import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { seatName } from "../site/words.js";
import { onPress } from "../ui/attempt.js";
import { icon } from "../ui/icons.js";
import { me } from "./me.js";
import { onRelations, relations } from "./relations.js";

/** @import {Named} from "../site/types.js" */

/** @param {Named} entry */
export const playerId = (entry) => ("player" in entry ? entry.player : String(entry.id)) ?? null;

/** @param {Named} entry */
export const plainName = (entry) => seatName(entry).normalize("NFKC").toLowerCase();

/**
 * What tells someone from a namesake. A player's number is the same on every page and screen;
 * computers and people at one screen are counted off.
 * @param {Named} entry
 * @param {Named[]} among
 */
export function nameTag(entry, among) {
  const namesakes = among.filter((other) => plainName(other) === plainName(entry));
  const id = playerId(entry);
  if (id && !entry.local) return namesakes.some((other) => playerId(other) !== id) ? `#${id}` : "";
  return namesakes.length > 1
    ? String(
        namesakes.findIndex(
          (other) => other === entry || (other.id !== undefined && other.id === entry.id),
        ) + 1,
      )
    : "";
}

/**
 * A name as plain text, for sentences, told apart from any namesake.
 * @param {Named} entry
 * @param {Named[]} among
 */
export const distinctName = (entry, among) => `${seatName(entry)} ${nameTag(entry, among)}`.trim();

/** @returns {Named[]} the other people whose names the page shows */
export const namesOnPage = () =>
  [...document.querySelectorAll("button.name")].map((button) => ({
    player: button.getAttribute("data-person"),
    name: button.firstChild?.textContent ?? "",
  }));

/** @param {HTMLElement} button */
function showHeart(button) {
  button.querySelector(".heart")?.remove();
  if (relations().favourite.includes(button.dataset.person ?? "")) {
    button.append(
      h("span", { class: "heart", role: "img", "aria-label": gettext("Favourite") }, icon("heart")),
    );
  }
}

/** Puts a heart by every favourite's name, also where the server wrote the name. */
export function showHearts() {
  for (const name of document.querySelectorAll("[data-person]"))
    showHeart(/** @type {HTMLElement} */ (name));
}

onRelations(showHearts);

/**
 * Someone's name. If it is another person's, it opens their card and keeps its heart up to date.
 * @param {Named} entry
 * @param {object} [where]
 * @param {string | {state: {code: string, seats: Named[]} | null} | null} [where.table] the table, or its code, for reports
 * @param {Named[]} [where.among] the names shown with it; by default, the table's seats
 * @returns {HTMLElement}
 */
export function nameButton(entry, { table, among } = {}) {
  const state = typeof table === "string" ? { code: table, seats: [] } : table?.state;
  const id = playerId(entry);
  const tag = nameTag(entry, among ?? state?.seats ?? []);
  const parts = [
    h("bdi", null, seatName(entry)),
    tag && h("span", { class: "name-tag", dir: "ltr" }, tag),
  ];
  // An offline game has no code, and nobody in it has a card.
  if (!id || id === me()?.id || entry.local || entry.label === "deleted" || state?.code === "")
    return h("span", { class: "name" }, parts);

  const button = h(
    "button",
    { class: "name", type: "button", "data-person": id, "aria-haspopup": "dialog" },
    parts,
  );
  onPress(button, async () => {
    const { playerCard } = await import("./player-card.js");
    playerCard(
      { id, name: `${seatName(entry)} ${tag}`.trim(), guest: entry.guest },
      state?.code ?? null,
    );
  });
  showHeart(button);
  return button;
}
