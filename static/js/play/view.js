import { readPosition } from "../board/position.js";
import { format, gettext } from "../site/i18n.js";
import { colourName, seatName } from "../site/words.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Table } from "../table/table.js" */
/** @import { State } from "../table/types.js" */

/** One state of a game, as the person at this screen sees it. */
export class View {
  /** @param {Table} table @param {State} state @param {Geometry} geometry */
  constructor(table, state, geometry) {
    this.state = state;
    this.geometry = geometry;
    this.receivedAt = table.receivedAt;
    this.seq = state.seq ?? 0;
    this.position = readPosition(state.position ?? "");
    this.mine = table.mySeats();
    this.turn = state.status === "playing" ? this.position.turn : null;
    this.oneScreen = this.mine.length > 1;
    /** The seat nearest to me. On one screen the board stays put. */
    this.bottom = this.mine.length === 1 ? (this.mine[0].seat ?? 0) : 0;
    this.myTurn = this.mine.some((entry) => entry.seat === this.turn && !entry.stand_in);
    this.mustRoll = this.myTurn && state.roll === null;
    this.choices = this.myTurn && state.roll !== null ? state.moves : [];
    this.mayHint = state.solo && this.mine.length === 1;
    this.winner = state.seats.find((entry) => entry.place === 1);
  }

  /** Whether "you" means this seat and no other. @param {number | null | undefined} seat */
  isMe(seat) {
    return !this.oneScreen && this.playsHere(seat);
  }

  /** @param {number | null | undefined} seat */
  playsHere(seat) {
    return this.mine.some((entry) => entry.seat === seat);
  }

  /** @param {number} seat */
  plainName(seat) {
    const entry = this.state.seats.find((candidate) => candidate.seat === seat);
    return entry ? seatName({ ...entry, level: null }) : colourName(seat);
  }

  /** A seat's name, with its colour if another seat has the same. @param {number} seat */
  name(seat) {
    const name = this.plainName(seat);
    const namesakes = this.state.seats.filter((entry) => this.plainName(entry.seat ?? 0) === name);
    if (namesakes.length < 2) return name;
    return format(gettext("%(name)s (%(colour)s)"), { name, colour: colourName(seat) });
  }

  /** What is left now of a duration that the state gave. @param {number} milliseconds */
  remaining(milliseconds) {
    if (this.state.paused) return milliseconds;
    return Math.max(0, milliseconds - (performance.now() - this.receivedAt));
  }
}
