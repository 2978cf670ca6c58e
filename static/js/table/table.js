import { api, Refusal } from "../network/api.js";
import { onStates } from "../network/changes.js";
import { Line } from "../network/socket.js";
import { gettext } from "../site/i18n.js";
import { myId } from "./players.js";

/** @import { Options } from "../site/types.js" */
/** @import { Seat, State, Unseated } from "./types.js" */
/** @typedef {() => {news: Node[], main: HTMLElement[], more: HTMLElement[]}} Sequel */

/**
 * Where a table's frames come from: its socket, or a game on this device.
 * @typedef {Pick<Line, "status" | "patienceMs" | "on" | "send" | "retry" | "close">} Transport
 */

const FRAMES = [
  "chat",
  "chat_history",
  "reaction",
  "turns",
  "hint",
  "undone",
  "unseated",
  "error",
  "status",
];

/** One table as this browser knows it: the newest state, and the line to the server. */
export class Table {
  /** @type {State | null} */
  state = null;
  /** The state before the newest. @type {State | null} */
  previous = null;
  /** `performance.now()` when the newest state came, which its durations count from. */
  receivedAt = 0;
  /** `Date.now()` when anything last came. Unlike the other clock it runs while a phone sleeps. */
  heardAt = Date.now();
  /** Why I lost my seat here, if I did. @type {Unseated | null} */
  lostSeat = null;
  awaitsAnswer = false;
  /** What the result offers in place of a rematch. @type {Sequel | null} */
  sequel = null;
  /** Whether the game is played on this device, with no server. */
  offline = false;
  /** Gives the way to go on without the server, if there is one. @type {() => Promise<(() => void) | null>} */
  wayToCarryOn = async () => null;
  /** @type {Transport | null} */
  line = null;
  /** @type {Map<string, Set<(data: any) => void>>} */
  #listeners = new Map();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.path = `/ws/v1/tables/${code}`;
  }

  /** How long to keep trying after the line is lost. */
  get patienceMs() {
    return this.state?.reconnect_ms;
  }

  /** Whether a game that is left now can be finished later. */
  get waitsForMe() {
    return Boolean(this.state?.solo);
  }

  /** @returns {string | null} */
  get replayUrl() {
    return `/games/${this.state?.game}/`;
  }

  get whyNoReplay() {
    return "";
  }

  /** The game's record. @returns {Promise<any>} */
  record() {
    return api("GET", `/api/v1/games/${this.state?.game}`);
  }

  /** @param {Options} options @returns {Promise<string>} the new table's address */
  async openAnother(options) {
    return (await api("POST", "/api/v1/tables", options)).url;
  }

  /** @returns {Transport} */
  dial() {
    return new Line(`${this.path}?changes=1`);
  }

  /** Opens the socket, or opens it anew: the server reads who we are only on connecting. */
  connect() {
    this.close();
    const line = this.dial();
    line.patienceMs = this.patienceMs ?? line.patienceMs;
    this.line = line;
    onStates(line, (state) => {
      if (this.line !== line) return;
      this.#remember(state, line);
      this.emit("state", state);
    });
    for (const type of FRAMES) {
      line.on(type, (/** @type {any} */ data) => {
        if (this.line !== line) return;
        if (type === "unseated") this.lostSeat = data;
        // Each new connection says it again, if it still holds.
        if (type === "status" && data.name === "open") this.lostSeat = null;
        this.emit(type, data);
      });
    }
    line.on("frame", () => {
      this.heardAt = Date.now();
    });
  }

  close() {
    const line = this.line;
    this.line = null;
    line?.close();
  }

  /**
   * @param {{type: string} & Record<string, unknown>} frame
   * @returns {boolean} false when the line is down and nothing was sent
   */
  send(frame) {
    return this.line?.send(frame) ?? false;
  }

  /**
   * Sends what the player asked for by a press, and has the page say so if it was not sent.
   * @param {{type: string} & Record<string, unknown>} frame
   */
  request(frame) {
    const sent = this.send(frame);
    if (!sent) this.emit("unsent");
    return sent;
  }

  /**
   * Sends a change and waits for it to show in the state, so that a form can stay open until then.
   * @param {{type: string} & Record<string, unknown>} frame
   * @param {(state: State) => boolean} shows
   * @returns {Promise<void>} rejects with the refusal, which nothing else then reports
   */
  change(frame, shows) {
    return new Promise((resolve, reject) => {
      /** @param {Refusal} [refusal] */
      const end = (refusal) => {
        for (const stop of stops) stop();
        this.awaitsAnswer = false;
        if (refusal) reject(refusal);
        else resolve();
      };
      const offline = () =>
        end(new Refusal("offline", gettext("You are offline. Try again in a moment.")));
      const look = () => this.state && shows(this.state) && end();
      const stops = [
        this.on("state", look),
        this.on("error", ({ code, message }) => end(new Refusal(code, message))),
        this.on("status", offline),
      ];
      this.awaitsAnswer = true;
      if (this.send(frame)) look();
      else offline();
    });
  }

  /**
   * Listens for a type of frame, for the line's "status", or for what the page emits itself.
   * @param {string} type
   * @param {(data: any) => void} listener
   * @returns {() => void} stops listening
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /**
   * @param {string} type
   * @param {unknown} [data]
   */
  emit(type, data) {
    for (const listener of [...(this.#listeners.get(type) ?? [])]) {
      try {
        listener(data);
      } catch (error) {
        // A fault in one part of the page must not stop the board from being drawn.
        reportError(error);
      }
    }
  }

  /**
   * The seats that I play: several on one screen, none when watching.
   * @returns {Seat[]}
   */
  mySeats() {
    return this.state?.seats.filter((seat) => seat.player === myId() && !seat.left) ?? [];
  }

  /**
   * @param {State} state
   * @param {Transport} line
   */
  #remember(state, line) {
    this.previous = this.state;
    this.state = state;
    this.receivedAt = performance.now();
    line.patienceMs = this.patienceMs ?? line.patienceMs;
  }
}
