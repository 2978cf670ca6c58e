import { opposite } from "../board/layout.js";
import { readPosition } from "../board/position.js";
import { paintOf } from "../site/colours.js";
import { format, gettext } from "../site/i18n.js";
import { colourName, seatName } from "../site/words.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Table } from "../table/table.js" */
/** @import { State } from "../table/types.js" */

/** One state of a game, as the person at this screen sees it. */
export class View {
  /** @param {Pick<Table, "receivedAt" | "mySeats">} table @param {State} state @param {Geometry} geometry */
  constructor(table, state, geometry) {
    this.state = state;
    this.geometry = geometry;
    this.receivedAt = table.receivedAt;
    this.seq = state.seq ?? 0;
    this.position = readPosition(state.position ?? "");
    this.mine = table.mySeats();
    this.turn = state.status === "playing" ? this.position.turn : null;
    this.paint = paintOf(state.seats);
    /** Whose pieces the seat on turn moves. */
    this.mover = this.turn !== null && this.helps(this.turn) ? this.partner(this.turn) : this.turn;
    /** Whether several people play at this screen, so that "you" would not say who. */
    this.oneScreen = this.mine.length > 1;
    /** Whether others play from afar as well. */
    this.sharedOnline = this.oneScreen && !state.solo;
    const owner = this.mine.find((entry) => !entry.local) ?? this.mine[0];
    /** The seat nearest to me. With everyone at one screen the board stays put. */
    this.bottom = this.oneScreen && state.solo ? 0 : (owner?.seat ?? 0);
    this.myTurn = this.mine.some(
      (entry) => entry.seat === this.turn && !entry.stand_in && !entry.out,
    );
    this.mustRoll = this.myTurn && state.roll === null;
    this.choices = this.myTurn && state.roll !== null ? state.moves : [];
    this.mayHint = state.solo && this.mine.length === 1;
    /** The seats in first place: one, or a team's two. */
    this.winners = state.seats.flatMap(({ place, seat }) => (place === 1 ? (seat ?? []) : []));
  }

  /** @param {number | null | undefined} seat */
  entry(seat) {
    return this.state.seats.find((candidate) => candidate.seat === seat);
  }

  /** @param {number} seat */
  partner(seat) {
    return this.position.teams ? opposite(this.geometry, seat) : null;
  }

  /** Whether this seat has finished, and so moves its partner's pieces. @param {number} seat */
  helps(seat) {
    const { teams, pieces } = this.position;
    return (
      teams && pieces[seat].length > 0 && pieces[seat].every((step) => step >= this.geometry.goal)
    );
  }

  /** Whether a computer plays on for someone who has left their team. @param {number | null | undefined} seat */
  replaced(seat) {
    const entry = this.entry(seat);
    return Boolean(entry?.out && entry.stand_in);
  }

  /** @param {number} seat */
  colourName(seat) {
    return colourName(this.paint(seat));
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
    const entry = this.entry(seat);
    return entry ? seatName({ ...entry, level: null }) : this.colourName(seat);
  }

  /** A seat's name, with its colour if another seat has the same. @param {number} seat */
  name(seat) {
    const name = this.plainName(seat);
    const namesakes = this.state.seats.filter((entry) => this.plainName(entry.seat ?? 0) === name);
    if (namesakes.length < 2) return name;
    return format(gettext("%(name)s (%(colour)s)"), { name, colour: this.colourName(seat) });
  }

  /** What is left now of a duration that the state gave. @param {number} milliseconds */
  remaining(milliseconds) {
    if (this.state.paused) return milliseconds;
    return Math.max(0, milliseconds - (performance.now() - this.receivedAt));
  }
}
