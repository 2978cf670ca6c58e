/** Reactions: one tap to send, and shown for a moment at the sender's plate. */

import { me } from "../../people/me.js";
import { onSettings, settings } from "../../settings/settings.js";
import { find, h } from "../../site/dom.js";
import { format, gettext } from "../../site/i18n.js";
import { mayChat, nameOf, seatOf } from "../players.js";

/** @import { Table } from "../table.js" */
/** @import { Reaction } from "../types.js" */

const SHOWN_MS = 3000;

/**
 * None is newer than Unicode 6.1, so old phones have them, and screen readers name them.
 * @type {Record<string, string>}
 */
const EMOJI = { laugh: "😂", surprise: "😮", cry: "😢", angry: "😠", clap: "👏", thumbs_up: "👍" };

/** The server has already left out those of muted players. @param {Table} table */
export function showReactions(table) {
  table.on("reaction", (/** @type {Reaction} */ { player, reaction }) => {
    const { state } = table;
    const seat = state && seatOf(state, player);
    const text = EMOJI[reaction];
    if (!seat || !text || !settings().chat) return;
    for (const plate of document.querySelectorAll(`[data-seat-id="${seat.id}"]`)) {
      const shown = h("span", { class: "reaction", "aria-hidden": true }, text);
      plate.querySelector(".reaction")?.remove();
      (plate.querySelector(".plate-mark, .marked-face") ?? plate).append(shown);
      setTimeout(() => shown.remove(), SHOWN_MS);
    }
    if (player === me()?.id) return;
    const words = { name: nameOf(state, seat), text };
    find("#chat-spoken").textContent = format(gettext("%(name)s says: %(text)s"), words);
  });
}

/** @param {Table} table */
export function offerReactions(table) {
  const buttons = Object.entries(EMOJI).map(([reaction, emoji]) =>
    h(
      "button",
      { type: "button", onclick: () => table.request({ type: "react", reaction }) },
      emoji,
    ),
  );
  const row = h(
    "div",
    { class: "reactions", role: "group", "aria-label": gettext("Reactions") },
    buttons,
  );
  // The focus stays with Roll, or with a half-typed line.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  const place = find("#dock-buttons");

  function draw() {
    const { state } = table;
    const offered = state?.game && mayChat(state) && settings().chat;
    if (!offered) row.remove();
    else if (!row.parentNode) place.append(row);
  }

  table.on("state", draw);
  onSettings(draw);
}
