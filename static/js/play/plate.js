// A player's plate beside their corner: who they are, how they stand and their time.

import { face, react } from "../people/faces.js";
import { nameButton } from "../people/names.js";
import { h, setText, svg } from "../site/dom.js";
import { format, gettext, ngettext, number } from "../site/i18n.js";
import { levelName, seatName } from "../site/words.js";
import { seatMark } from "../ui/icons.js";

/** @import { Table } from "../table/table.js" */
/** @import { Seat } from "../table/types.js" */
/** @import { Moment } from "./moments.js" */
/** @import { View } from "./view.js" */

export const HURRY_MS = 5000;

/** @param {number} milliseconds */
function clock(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const digits = [Math.floor(seconds / 60), Math.floor((seconds % 60) / 10), seconds % 10];
  const [minutes, tens, units] = digits.map((digit) => number(digit));
  return `${minutes}:${tens}${units}`;
}

export class Plate {
  #named = "";
  #face = h("span", { class: "plate-face" });
  #name = h("div", { class: "plate-name" });
  #detail = h("div", { class: "plate-detail" });
  #seconds = h("span", { class: "plate-seconds", role: "timer" });
  #ring = svg("circle", { class: "ring-left", r: 20, pathLength: 100 });

  /** @param {Table} table @param {View} view @param {Seat} entry */
  constructor(table, view, entry) {
    this.table = table;
    this.seat = entry.seat ?? 0;
    const { seats } = view.geometry;
    const sideOf = (/** @type {number} */ seat) => (seat - view.bottom + seats) % seats;
    const side = sideOf(this.seat);
    const beside = view.state.seats.some(({ seat }) => seat !== null && sideOf(seat) === 3 - side);
    const partner = view.partner(this.seat);
    const colour = view.paint(this.seat);
    this.element = h(
      "div",
      {
        class: beside || seats > 4 ? "plate" : "plate alone",
        "data-colour": colour,
        "data-edge": side < seats / 2 ? "left" : "right",
        "data-seat-id": entry.id,
        "data-side": side,
      },
      h(
        "div",
        { class: "plate-mark" },
        svg("svg", { class: "ring", viewBox: "-22 -22 44 44", "aria-hidden": "true" }, this.#ring),
        this.#face,
        h(
          "span",
          { class: "plate-shapes" },
          seatMark(colour),
          partner === null ? null : partnerMark(view, partner),
        ),
        this.#seconds,
      ),
      h("div", { class: "plate-words" }, this.#name, this.#detail),
      h("div", { class: "plate-bubble" }),
    );
    this.element.classList.toggle("teamed", partner !== null);
  }

  /**
   * Called for every state, and between them to keep the countdowns going.
   * @param {View} view
   * @param {number | null} lit The seat to show as on turn.
   */
  update(view, lit) {
    const entry = view.entry(this.seat);
    if (!entry) return;
    const named = `${entry.player} ${seatName(entry)} ${entry.avatar}`;
    if (named !== this.#named) {
      this.#face.replaceChildren(face(entry));
      // Computers are told apart by the colour and level under the name.
      const among = entry.level ? [] : undefined;
      this.#name.replaceChildren(
        nameButton({ ...entry, level: null }, { table: this.table, among }),
      );
    }
    this.#named = named;
    this.element.dataset.seatId = String(entry.id);

    const { text, trouble } = detail(view, entry);
    setText(this.#detail, text);
    this.element.classList.toggle("on-turn", lit === this.seat);
    this.element.classList.toggle("in-trouble", Boolean(trouble));
    this.element.classList.toggle("out", Boolean(entry.out) && !playsOn(view, entry));
    this.element.classList.toggle("ally", view.position.teams && ours(view, this.seat));
    this.#showTime(view, lit);
  }

  /** @param {View} view @param {Moment} moment */
  react(view, { kind, seat, victim }) {
    const own = this.seat === seat;
    if (this.seat === victim || (own && kind === "third_six")) react(this.#face, "sad");
    else if (own || (kind !== "third_six" && view.partner(seat) === this.seat))
      react(this.#face, "happy");
  }

  /** @param {View} view @param {number | null} lit */
  #showTime(view, lit) {
    const { ms_left: given, turn_seconds: allowed } = view.state;
    const timed =
      view.turn === this.seat && lit === this.seat && given !== null && allowed !== null;
    const left = timed ? view.remaining(given) : 0;
    const used = timed ? 1 - Math.min(1, left / (allowed * 1000)) : 0;
    this.#ring.style.strokeDashoffset = String(-100 * used);
    this.element.classList.toggle("hurry", timed && left <= HURRY_MS);
    setText(this.#seconds, timed ? number(Math.ceil(left / 1000)) : "");
  }
}

/** The partner's shape, tucked in beside the player's own. @param {View} view @param {number} partner */
function partnerMark(view, partner) {
  const label = format(gettext("Partner: %(name)s"), { name: view.name(partner) });
  const attributes = { class: "plate-partner", role: "img", "aria-label": label, title: label };
  return h("span", attributes, seatMark(view.paint(partner)));
}

/** Whether a seat is mine or my partner's. @param {View} view @param {number} seat */
const ours = (view, seat) => view.isMe(seat) || view.isMe(view.partner(seat));

/** @param {View} view @param {Seat} entry */
const playsOn = (view, entry) => view.replaced(entry.seat) && entry.place === null;

/** The line under the name. @param {View} view @param {Seat} entry @returns {{text: string, trouble?: boolean}} */
function detail(view, entry) {
  const seat = entry.seat ?? 0;
  const colour = view.colourName(seat);
  if (playsOn(view, entry)) return { text: gettext("Computer plays") };
  if (entry.out === "resign") return { text: gettext("Resigned") };
  if (entry.out) return { text: gettext("Removed") };
  if (entry.place) {
    const places = [
      gettext("Winner"),
      gettext("Second place"),
      gettext("Third place"),
      gettext("Fourth place"),
      gettext("Fifth place"),
      gettext("Sixth place"),
    ];
    return { text: places[entry.place - 1] };
  }
  if (entry.stand_in) return { text: gettext("Computer plays"), trouble: true };
  if (!entry.online) {
    const left = entry.wait_ms === null ? 0 : view.remaining(entry.wait_ms);
    const counting = format(gettext("Offline %(time)s"), { time: clock(left) });
    return { text: left ? counting : gettext("Offline"), trouble: true };
  }
  if (entry.missed && view.state.turn_seconds !== null) {
    const missed = ngettext("Missed %(count)s turn", "Missed %(count)s turns", entry.missed);
    return { text: format(missed, { count: number(entry.missed) }), trouble: true };
  }
  if (view.helps(seat)) return { text: gettext("Helps partner") };
  if (view.position.teams && view.isMe(view.partner(seat)))
    return { text: gettext("Your partner") };
  if (view.sharedOnline && view.playsHere(seat)) return { text: gettext("On this device") };
  // Six plates have no room for a level.
  if (entry.level && view.geometry.seats <= 4)
    return { text: `${colour} · ${levelName(entry.level)}` };
  if (seatName(entry) === colour && view.oneScreen) return { text: "" };
  return { text: view.isMe(seat) ? format(gettext("%(colour)s · you"), { colour }) : colour };
}
