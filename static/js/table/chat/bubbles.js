import { h } from "../../site/dom.js";
import { everyone } from "../players.js";

/** @import { Table } from "../table.js" */
/** @import { ChatLine } from "../types.js" */

const SHOWN_MS = 3500;
const LONGEST_MS = 6000;
const MS_PER_CHARACTER = 40;

/** The newest line of each player, shown beside their name for long enough to read. */
export class Bubbles {
  /** @type {Map<string, ChatLine>} */
  #lines = new Map();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    // After the other listeners, which may have drawn the names afresh.
    table.on("state", () => queueMicrotask(() => this.#draw()));
  }

  /** @param {ChatLine} line */
  show(line) {
    this.#lines.set(line.player, line);
    this.#draw();
    const ms = Math.min(LONGEST_MS, SHOWN_MS + MS_PER_CHARACTER * line.text.length);
    setTimeout(() => this.remove((shown) => shown === line), ms);
  }

  /** @param {(line: ChatLine) => boolean} unwanted */
  remove(unwanted) {
    for (const line of this.#lines.values()) {
      if (unwanted(line)) this.#lines.delete(line.player);
    }
    this.#draw();
  }

  #draw() {
    const { state } = this.#table;
    for (const seat of state ? everyone(state) : []) {
      const text = seat.player && !seat.local ? this.#lines.get(seat.player)?.text : undefined;
      for (const slot of document.querySelectorAll(`[data-seat-id="${seat.id}"] .plate-bubble`)) {
        if (slot.textContent === (text ?? "")) continue;
        // The chat's own log is what a screen reader follows.
        const bubble = text
          ? [h("span", { class: "bubble", dir: "auto", "aria-hidden": "true" }, text)]
          : [];
        slot.replaceChildren(...bubble);
      }
    }
  }
}
