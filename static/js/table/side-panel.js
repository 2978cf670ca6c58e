import { find } from "../site/dom.js";
import { format, ngettext, number } from "../site/i18n.js";
import { holdToasts } from "../ui/toast.js";
import { mayChat, onTurn } from "./players.js";

/** @import { Table } from "./table.js" */

/** Chat and the move list: beside the board where there is room, else in a sheet over it. */
export class SidePanel {
  #element = find("#side");
  #buttons = { chat: find("#chat-button"), moves: find("#moves-button") };
  #unread = 0;
  /** @type {CloseWatcher | null} */
  #backButton = null;

  /** @param {Table} table */
  constructor(table) {
    for (const [part, button] of Object.entries(this.#buttons)) {
      button.addEventListener("click", () => this.#show(this.#open === part ? "" : part));
    }
    for (const closer of this.#element.querySelectorAll("[data-closes]")) {
      closer.addEventListener("click", () => this.shut());
    }
    this.#element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.shut();
    });
    table.on("state", () => this.#follow(table));
  }

  shut() {
    this.#show("");
  }

  /** Counts a line of chat, unless the chat is in sight. */
  countUnread() {
    if (find("#chat").offsetParent === null) this.#setUnread(this.#unread + 1);
  }

  get #open() {
    return this.#element.dataset.open ?? "";
  }

  /** @param {string} part "chat", "moves", or "" to shut the sheet */
  #show(part) {
    const focusWasInside = this.#element.contains(document.activeElement);
    for (const [name, button] of Object.entries(this.#buttons)) {
      button.setAttribute("aria-expanded", String(name === part));
      if (!part && name === this.#open && focusWasInside) button.focus();
    }
    this.#element.dataset.open = part;
    holdToasts(this.#element, Boolean(part));
    this.#watchBackButton(Boolean(part));
    if (part) find(`#${part}`).focus();
    if (part === "chat") this.#setUnread(0);
  }

  /** A phone's back button shuts the sheet, instead of leaving the game. @param {boolean} open */
  #watchBackButton(open) {
    this.#backButton?.destroy();
    this.#backButton = open && "CloseWatcher" in window ? new CloseWatcher() : null;
    this.#backButton?.addEventListener("close", () => this.shut());
  }

  /** @param {number} count */
  #setUnread(count) {
    this.#unread = count;
    find("#unread").textContent = count ? number(count) : "";
    find("#unread-words").textContent = count
      ? format(ngettext("%(count)s unread message", "%(count)s unread messages", count), { count })
      : "";
  }

  /** @param {Table} table */
  #follow(table) {
    const { state } = table;
    if (!state) return;
    const mine = table.mySeats();
    const offered = { chat: mayChat(state), moves: state.status !== "waiting" };
    for (const part of /** @type {const} */ (["chat", "moves"])) {
      this.#buttons[part].hidden = !offered[part];
      find(`#${part}`).hidden = !offered[part];
      if (!offered[part] && this.#open === part) this.shut();
    }
    this.#element.hidden = !offered.chat && !offered.moves;
    find("#side-turn").hidden = !mine.some((seat) => seat === onTurn(state) && !seat.out);
  }
}
