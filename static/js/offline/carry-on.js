/** Makes an offline game of an online one that nobody else plays in, when its line is down. */

import { me } from "../people/me.js";
import { amPlaying, inTeams } from "../table/players.js";
import { canPlayOffline } from "./keeping.js";
import { gameUrl, keptGames, newGame, onKeptGames } from "./kept-games.js";

/** @import { Options } from "../site/types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Action, State, Turns } from "../table/types.js" */
/** @import { KeptGame, KeptSeat, KeptTurn } from "./types.js" */

/** The actions that this page has seen or been told of. By the drop it is too late to ask. */
class TurnLog {
  /** @type {string | null} */
  #game = null;
  /** @type {Map<number, Action>} */
  #actions = new Map();
  #toldUpTo = 0;

  /** @param {State} state */
  see({ game, seq, last }) {
    if (game !== this.#game) {
      this.#game = game;
      this.#actions.clear();
      this.#toldUpTo = 0;
    }
    if (seq && last) this.#actions.set(seq, last);
  }

  /** @param {Turns} frame */
  hear({ game, seq, turns }) {
    if (game !== this.#game) return;
    for (const turn of turns) this.#actions.set(turn.seq, turn);
    this.#toldUpTo = Math.max(this.#toldUpTo, seq);
  }

  /** @param {number} upTo @returns {KeptTurn[] | null} null if one may be missing */
  turns(upTo) {
    /** @type {KeptTurn[]} */
    const turns = [];
    for (let seq = 1; seq <= upTo; seq++) {
      const known = this.#actions.get(seq);
      if (!known && seq > this.#toldUpTo) return null;
      if (!known || known.action === "roll") continue;
      const { action, seat = null, roll, origin, by } = known;
      turns.push({ action, seat, roll, origin, by });
    }
    return turns;
  }
}

/** @param {State} state @returns {KeptSeat[]} */
function seatsOf({ seats }) {
  const rank = (/** @type {State["seats"][0]} */ { level, local }) => (level ? 2 : Number(local));
  return [...seats]
    .sort((a, b) => rank(a) - rank(b) || a.id - b.id)
    .map(({ seat, name, label, local, level, colour, team, out, wins }) => ({
      seat: Number(seat),
      name: level || label === "guest" || (!local && name === me()?.name) ? "" : name,
      level,
      colour: String(colour),
      team,
      out: out && "resign",
      wins,
    }));
}

/** Those that would bring the same players together again. @param {State} state @param {KeptSeat[]} seats @returns {Options} */
function optionsOf(state, seats) {
  const { variant, players, house_rules, minutes } = state;
  const [own_name, ...local_names] = seats.filter(({ level }) => !level).map(({ name }) => name);
  return {
    ...{ variant, players, house_rules, minutes, turn_seconds: null, own_name, local_names },
    computers: seats.flatMap(({ level }) => level ?? []),
    teams: inTeams(state) ? seats.map(({ team }) => team) : null,
    ...(local_names.length > 0 && {
      colours: seats.map(({ seat }) => seat),
      paints: seats.map(({ colour }) => colour),
    }),
  };
}

/** @param {State} state @param {KeptTurn[] | null} turns @returns {KeptGame} */
function copyOf(state, turns) {
  const { code, game, seq, position, roll, minutes, call_ms } = state;
  const seats = seatsOf(state);
  return newGame(optionsOf(state, seats), {
    ...(turns ? { turns } : { position }),
    seats,
    roll,
    played_ms: minutes && call_ms !== null ? minutes * 60_000 - call_ms : 0,
    left_table: { code, game: String(game), seq: Number(seq) },
  });
}

/** @param {Table} table */
export function prepareToCarryOn(table) {
  const log = new TurnLog();
  const carriedOn = () =>
    keptGames().find(({ left_table }) => left_table && left_table.game === table.state?.game);

  /** @param {KeptGame | undefined} game */
  function goOnIn(game) {
    if (!game) return;
    table.close();
    location.replace(gameUrl(game));
  }

  table.wayToCarryOn = async () => {
    const { state } = table;
    if (!state?.solo || state.tournament || !amPlaying(state)) return null;
    if (!(await canPlayOffline(state.variant))) return null;
    return () => goOnIn(carriedOn() ?? copyOf(state, log.turns(Number(state.seq))));
  };
  table.on("state", (state) => log.see(state));
  table.on("turns", (frame) => log.hear(frame));
  if (table.state) log.see(table.state);
  if (!log.turns(table.state?.seq ?? 0)) table.send({ type: "turns" });

  // Another tab at this table, or a later visit to it, follows the game rather than fork it.
  onKeptGames(() => goOnIn(carriedOn()));
  goOnIn(carriedOn());
}
