/** Who is at a table, read from a state. */

import { me } from "../people/me.js";
import { distinctName } from "../people/names.js";
import { list } from "../site/i18n.js";

/** @import { Seat, State } from "./types.js" */

/** An offline game also seats someone whom the server has never met. */
export const myId = () => me()?.id ?? "device";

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
  return people(state).filter((seat) => seat.player !== myId());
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
  return players.includes(myId());
}

/** @param {State | null} state */
export function amSeated(state) {
  return state !== null && people(state).some((seat) => seat.player === myId());
}

/** @param {State} state */
export function amHost(state) {
  return state.host !== null && state.host === myId();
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
  if (state.status !== "playing") return undefined;
  return state.seats.find((seat) => seat.seat === state.turn);
}

/** A partner who is out has no place yet, while a computer plays their colour on. @param {Seat} seat */
export const inPlay = (seat) => seat.place === null && !seat.out;

/** @param {State | null} state */
export function amPlaying(state) {
  const mine = (/** @type {Seat} */ seat) => seat.player === myId() && !seat.left;
  return state?.status === "playing" && state.seats.some((seat) => mine(seat) && inPlay(seat));
}

/** My seat, and not that of someone who shares my device. @param {Seat} seat */
export const isMyOwn = (seat) => seat.player === myId() && !seat.local;

/** The seats that I pick for: those at this device and, as host, the computers. @param {State} state */
export const inMyCare = (state) =>
  everyone(state).filter((seat) => (seat.player ? seat.player === myId() : amHost(state)));

/** @param {State} state */
export const inTeams = (state) => state.house_rules.includes("teams");

/** Whether someone may well want to pick for this seat. @param {State} state @param {Seat} seat */
export const hasPicks = (state, seat) =>
  (inTeams(state) && seat.team === null) ||
  (seat.player !== null && (seat.local || seat.colour === null));

/** @param {State} state @param {Seat} seat */
export const partnerOf = (state, seat) =>
  state.seats.find((other) => other !== seat && other.team !== null && other.team === seat.team);

/** Whether this seat's team would play on without it: only with a person. @param {State} state @param {Seat} seat */
export function leavesPartner(state, seat) {
  const partner = partnerOf(state, seat);
  return Boolean(partner?.player && inPlay(partner));
}

/** @param {State} state */
export const mayChat = (state) => amSeated(state) && !state.solo && state.chat !== "off";
