import { api } from "../network/api.js";
import { Line } from "../network/socket.js";
import { me, onMe } from "../people/me.js";
import { find } from "../site/dom.js";
import { gettext } from "../site/i18n.js";

/** @import { Status } from "../network/socket.js" */
/** @import { Overview, Time } from "./types.js" */

/** @type {Time[]} */
const TIMES = ["starts_in_ms", "arrival_ms", "ms_left"];
const GRACE_MS = 1000;
const RETRY_MS = 30_000;

/** One tournament as this browser knows it: the newest overview, and the line to the server. */
export class Tournament {
  /** When each countdown ends, on the clock that runs while a phone sleeps. @type {Map<Time, number>} */
  #ends = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #overviewsHeard = 0;

  /** @param {Overview} overview */
  constructor(overview) {
    this.overview = overview;
    this.path = `/api/v1/tournaments/${overview.code}`;
    this.#adopt(overview);
    onMe(() => this.#adopt({}));
  }

  get organising() {
    return Boolean(me()) && this.overview.organiser?.id === me()?.id;
  }

  /** Those who would be seated in the next round. */
  get entrants() {
    return this.overview.standings.filter((line) => !line.left);
  }

  /** Whether there is a round left to join for. */
  get takesPlayers() {
    return this.overview.status !== "over" && this.overview.round < this.overview.rounds;
  }

  /** @param {string | undefined} player */
  lineOf(player) {
    return this.overview.standings.find((line) => line.player === player);
  }

  /** @param {Time} time */
  msUntil(time) {
    const end = this.#ends.get(time);
    return end === undefined ? null : Math.max(0, end - Date.now());
  }

  /** Calls the listener now, and after every change. @param {() => void} listener */
  follow(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /** Nobody is at hand by a projector or a waiting phone, so the line never gives up. */
  connect() {
    const line = new Line(`/ws/v1/tournaments/${this.overview.code}`);
    const note = find("#line-note");
    let timer = 0;
    line.patienceMs = Infinity;
    line.on("tournament", (overview) => {
      this.#overviewsHeard++;
      this.#adopt(overview);
    });
    line.on("tables", (news) => this.#adopt(news));
    line.on("status", (/** @type {Status} */ { name, error }) => {
      clearTimeout(timer);
      if (name === "open") note.textContent = "";
      if (name === "reconnecting") {
        timer = setTimeout(() => note.replaceChildren(gettext("Reconnecting…")), GRACE_MS);
      }
      // Only a tournament that is over goes idle, and it has nothing more to tell.
      if (!error || error.code === "idle") return;
      note.textContent = error.message;
      if (error.code !== "not_found") timer = setTimeout(() => line.retry(), RETRY_MS);
    });
  }

  /**
   * Makes a change, and resolves once the page shows it, even if the socket is down.
   * @param {string} method
   * @param {string} path under the tournament's own
   * @param {unknown} [body]
   */
  async change(method, path, body) {
    await api(method, this.path + path, body);
    const heard = this.#overviewsHeard;
    const overview = await api("GET", this.path);
    if (heard === this.#overviewsHeard) this.#adopt(overview);
  }

  /** @param {Partial<Overview>} news */
  #adopt(news) {
    this.overview = { ...this.overview, ...news };
    for (const time of TIMES) {
      const ms = news[time];
      if (ms === null) this.#ends.delete(time);
      else if (ms !== undefined) this.#ends.set(time, Date.now() + ms);
    }
    for (const listener of this.#listeners) listener();
  }
}
