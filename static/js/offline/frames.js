/** What the server would say of a local game, as docs/protocol.md describes it. */

import { myId } from "../table/players.js";
import { shownSeats } from "./shown-seats.js";

/** @import { State } from "../table/types.js" */
/** @import { LocalGame } from "./local-game.js" */

const VOTES = "start no_start timer_off timer_off_used call no_call rematch no_rematch".split(" ");

/** @param {LocalGame} game */
function seats({ kept, head: { position } }) {
  const entries = shownSeats(kept).map((shown, index) => {
    const { seat, out, wins } = kept.seats[index];
    const place = position.places[seat] ?? null;
    return {
      ...shown,
      online: true,
      ready: true,
      left: false,
      place,
      out,
      missed: 0,
      last_chance: false,
      wait_ms: null,
      stand_in: out !== null && position.playing.includes(seat),
      wins: wins + Number(position.over && place === 1),
    };
  });
  return entries.sort((a, b) => a.seat - b.seat);
}

/**
 * @param {LocalGame} game
 * @param {{msLeft: number | null, paused: boolean}} time Under a time limit.
 * @returns {State}
 */
export function stateFrame(game, { msLeft, paused }) {
  const { kept } = game;
  const { seq, position, roll, last } = game.head;
  const seat = Number(position.mover);
  return {
    type: "state",
    code: "",
    status: position.over ? "over" : "playing",
    revision: kept.revision,
    variant: position.variant,
    players: kept.seats.length,
    capacity: kept.seats.length,
    house_rules: [...position.houseRules],
    minutes: kept.options.minutes ?? null,
    turn_seconds: null,
    usual_turn_seconds: null,
    private: true,
    next: null,
    host: myId(),
    solo: true,
    chat: "off",
    phrases_only: true,
    tournament: null,
    arrival_ms: null,
    watchers: 0,
    paused,
    reconnect_ms: 0,
    votes: /** @type {any} */ (Object.fromEntries(VOTES.map((name) => [name, []]))),
    newcomers: [],
    seat_requests: [],
    commitment: "",
    player_seeds: [],
    game: kept.id,
    seq,
    position: String(position),
    turn: position.turn,
    pieces: position.pieces.map((steps) => [...steps]),
    roll,
    moves: roll === null ? [] : position.moves(roll).map((move) => ({ ...move, seat })),
    obstacles: roll === null ? [] : position.obstacles(roll),
    locks: position.locks,
    last: /** @type {State["last"]} */ (last),
    ms_left: null,
    call_ms: msLeft,
    seats: seats(game),
  };
}

/** @param {LocalGame} game */
export const turnsFrame = ({ kept, head, history }) => ({
  type: "turns",
  game: kept.id,
  seq: head.seq,
  turns: history.map(({ last, seq }) => ({ ...last, seq })),
});

/** As much of the record as the result's highlights read. @param {LocalGame} game */
export const recordOf = (game) => ({
  start: String(game.start),
  seats: seats(game),
  turns: game.kept.turns,
  positions: game.history.map(({ position }) => String(position)),
});
