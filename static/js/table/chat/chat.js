/** The chat. Its form is part of the page and never drawn again, so focus and text stay put. */

import { onPlayerChanged } from "../../network/personal-frames.js";
import { me } from "../../people/me.js";
import { nameButton } from "../../people/names.js";
import { onRelations, relations } from "../../people/relations.js";
import { onSettings, saveSettings, settings } from "../../settings/settings.js";
import { find, h } from "../../site/dom.js";
import { format, gettext } from "../../site/i18n.js";
import { button, redraw } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import { seatOf } from "../players.js";
import { Bubbles } from "./bubbles.js";

/** @import { PlayerChange } from "../../network/personal-frames.js" */
/** @import { Table } from "../table.js" */
/** @import { SidePanel } from "../side-panel.js" */
/** @import { ChatHistory, ChatLine, Phrase } from "../types.js" */

const LINES_KEPT = 200;
const NEAR_THE_END_PX = 48;

/** @param {{player: string}} line */
function isMuted({ player }) {
  const { mute, block } = relations();
  return mute.includes(player) || block.includes(player);
}

/**
 * @param {Table} table
 * @param {HTMLElement} log
 * @param {PlayerChange} change
 */
function redrawAuthor(table, log, { id, player }) {
  const author = { player: player.id, name: player.name, label: player.label, guest: player.guest };
  for (const item of log.querySelectorAll("li")) {
    if (item.dataset.player !== id) continue;
    if (player.label === "deleted" || isMuted(author)) item.remove();
    item.dataset.player = player.id;
    item.firstElementChild?.replaceWith(nameButton(author, { table }));
  }
}

/**
 * @param {Table} table
 * @param {ChatLine} line
 */
function drawLine(table, line) {
  const seat = table.state && seatOf(table.state, line.player);
  return h(
    "li",
    {
      class: line.player === me()?.id ? "chat-line mine" : "chat-line",
      "data-player": line.player,
    },
    nameButton(seat ?? line, { table }),
    h("span", { class: "chat-text", dir: "auto" }, line.text),
  );
}

/**
 * @param {Table} table
 * @param {SidePanel} panel
 * @param {Phrase} phrase
 */
function drawPhrase(table, panel, { key, text }) {
  function say() {
    const sent = table.request({ type: "chat", phrase: key });
    if (sent && table.state?.status === "playing") panel.shut();
  }
  const kind = /\p{L}/u.test(text) ? "small phrase" : "small phrase emoji";
  return button(key, text, say, { kind });
}

/**
 * Sends what is typed, and puts it back in the box if the server refuses it.
 * @param {Table} table
 */
function runForm(table) {
  const field = /** @type {HTMLInputElement} */ (find("#chat-text"));
  let unconfirmed = "";
  const putBack = () => {
    field.value ||= unconfirmed;
    unconfirmed = "";
  };

  find("#chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (text && table.request({ type: "chat", text })) {
      unconfirmed = text;
      field.value = "";
    }
    field.focus();
  });
  table.on("chat", (/** @type {ChatLine} */ line) => {
    if (line.player === me()?.id) unconfirmed = "";
  });
  table.on("error", putBack);
  table.on("status", putBack);
}

/**
 * @param {Table} table
 * @param {SidePanel} panel
 */
export function mountChat(table, panel) {
  const scroller = find("#chat-log");
  const log = find("ul", scroller);
  const bubbles = new Bubbles(table);

  const scrollToEnd = () => scroller.scrollTo({ top: scroller.scrollHeight });

  function showParts() {
    const on = settings().chat;
    const phrasesOnly = table.state?.phrases_only ?? false;
    find("#chat-on").hidden = !on;
    find("#chat-off").hidden = on;
    find("#chat-form").hidden = phrasesOnly;
    find("#chat-phrases-only").hidden = !phrasesOnly;
    if (!on) bubbles.remove(() => true);
  }

  table.on("chat_history", (/** @type {ChatHistory} */ { lines, phrases }) => {
    log.replaceChildren(
      ...lines.filter((line) => !isMuted(line)).map((line) => drawLine(table, line)),
    );
    redraw(find("#chat-phrases"), ...phrases.map((phrase) => drawPhrase(table, panel, phrase)));
    scrollToEnd();
  });

  table.on("chat", (/** @type {ChatLine} */ line) => {
    if (isMuted(line)) return;
    const mine = line.player === me()?.id;
    const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    log.append(drawLine(table, line));
    if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
    if (mine || below < NEAR_THE_END_PX) scrollToEnd();
    if (!settings().chat) return;
    bubbles.show(line);
    if (mine) return;
    sound("chat");
    panel.countUnread();
    find("#chat-spoken").textContent = format(gettext("%(name)s says: %(text)s"), {
      name: line.name,
      text: line.text,
    });
  });

  onPlayerChanged((change) => {
    redrawAuthor(table, log, change);
    if (change.player.label === "deleted") bubbles.remove((line) => line.player === change.id);
  });

  onRelations(() => {
    for (const item of log.querySelectorAll("li")) {
      if (isMuted({ player: item.dataset.player ?? "" })) item.remove();
    }
    bubbles.remove(isMuted);
  });

  // The log has no height while the sheet is shut, and loses some to the on-screen keyboard.
  new ResizeObserver(scrollToEnd).observe(scroller);
  find("#chat-switch-on").addEventListener("click", () => saveSettings({ chat: true }));
  onSettings(showParts);
  table.on("state", showParts);
  runForm(table);
}
