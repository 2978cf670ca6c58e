/** Who is at a table, read from a state. */

import { me } from "../people/me.js";
import { distinctName } from "../people/names.js";
import { list } from "../site/i18n.js";

/** @import { Seat, State } from "./types.js" */

/**
 * The game's seats, and those taken since it ended.
 * @param {State} state
 */
export function everyone(state) {
  return [...state.seats, ...state.newcomers];
}

/**
 * One seat for each person with a browser of their own.
 * @param {State} state
 * @returns {(Seat & {player: string})[]}
 */
export function people(state) {
  return /** @type {(Seat & {player: string})[]} */ (
    everyone(state).filter((seat) => seat.player !== null && !seat.local && !seat.left)
  );
}

/** @param {State} state */
export function others(state) {
  return people(state).filter((seat) => seat.player !== me()?.id);
}

/**
 * @param {State} state
 * @param {string} player
 */
export function seatOf(state, player) {
  return everyone(state).find((seat) => seat.player === player && !seat.local);
}

/**
 * A name for use in a sentence, told apart from any namesake at the table.
 * @param {State} state
 * @param {Seat | undefined} seat
 */
export function nameOf(state, seat) {
  return seat ? distinctName(seat, state.seats) : "";
}

/**
 * @param {State} state
 * @param {Seat[]} seats
 */
export function namesOf(state, seats) {
  return list(seats.map((seat) => nameOf(state, seat)));
}

/** @param {string[]} players */
export function includesMe(players) {
  return players.includes(me()?.id ?? "");
}

/** @param {State | null} state */
export function amSeated(state) {
  return state !== null && people(state).some((seat) => seat.player === me()?.id);
}

/** @param {State} state */
export function amHost(state) {
  return state.host !== null && state.host === me()?.id;
}

/** @param {State} state */
export function freeSeats(state) {
  return state.capacity - everyone(state).filter((seat) => !seat.left).length;
}

/**
 * @param {State} state
 * @returns {Seat | undefined}
 */
export function onTurn(state) {
  if (state.status !== "playing" || state.position === null) return undefined;
  const colour = "rgyb".indexOf(state.position.split(" ")[2]);
  return state.seats.find((seat) => seat.seat === colour);
}
