// Who played a finished game: their names, their colours and their sides.

import { paintOf } from "../site/colours.js";
import { h } from "../site/dom.js";
import { seatMark } from "../ui/icons.js";

/** @import { ReplayBoot } from "./types.js" */

export class Players {
  /** @param {ReplayBoot} game */
  constructor({ names, seats, sides, bottom }) {
    this.names = names;
    this.seats = seats.map(({ seat }) => seat);
    /** The seats that win together. Without teams, each is a side alone. */
    this.sides = sides;
    this.teams = sides.some((side) => side.length > 1);
    this.paint = paintOf(seats);
    /** The options for a board that shows their game. */
    this.seating = { bottom, paint: this.paint };
  }

  /** @param {number} seat */
  mark(seat) {
    return seatMark(this.paint(seat));
  }

  /** @param {number} seat */
  label(seat) {
    return h("span", { class: "name" }, this.mark(seat), h("bdi", null, this.names[seat]));
  }

  /** @param {number[]} side */
  sideLabel(side) {
    const labels = side.map((seat) => this.label(seat));
    return this.teams ? h("span", { class: "partners" }, labels) : labels[0];
  }
}
