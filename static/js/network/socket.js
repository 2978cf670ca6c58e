import { me, onMe, refreshMe, signedInElsewhere } from "../people/me.js";
import { goToBetaGate } from "./api.js";
import { handlePersonalFrame } from "./personal-frames.js";

/**
 * @typedef {object} Status
 * @property {"connecting" | "open" | "reconnecting" | "gave_up" | "refused"} name
 * @property {number} [giveUpAt] while reconnecting, on the clock of `performance.now()`
 * @property {{code: string, message: string}} [error] the frame that refused us
 */

// Silence, then an unanswered ping: a dead line is noticed after 11 seconds.
const SILENCE_MS = 4000;
const ANSWER_MS = 7000;
const ANSWER_ON_WAKING_MS = 2500;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const ACTIVE_EVERY_MS = 2000;

/** A WebSocket that notices when it is dead, and comes back by itself. */
export class Line {
  /** @type {Status} */
  status = { name: "connecting" };
  /** How long to keep trying after the line is lost. */
  patienceMs = 120_000;

  #url;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Set<(data: any) => void>>} */
  #listeners = new Map();
  /** The next ping, the wait for an answer or the next try: only one is ever due. */
  #timer = 0;
  #giveUpTimer = 0;
  #failures = 0;
  #renewedSession = false;
  #activeAt = -Infinity;
  #life = new AbortController();

  /** @param {string} path */
  constructor(path) {
    this.#url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#wake(), { signal });
    addEventListener("pagehide", () => this.#hangUp(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.retry(), { signal });
    for (const input of ["pointerdown", "pointermove", "keydown", "wheel"]) {
      addEventListener(input, () => this.#sayActive(), { signal, passive: true });
    }
    // The server reads who we are only on connecting, but hears of a new name by itself.
    let before = me();
    const stopListening = onMe((now) => {
      const renamed = before?.named && before.id === now?.id;
      before = now;
      if (!renamed || this.status.name !== "open") this.retry();
    });
    signal.addEventListener("abort", stopListening);
    this.#dial();
  }

  /**
   * @param {string} type a frame's type, "frame" for all of them, or "status"
   * @param {(data: any) => void} listener
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** @param {object} frame @returns {boolean} whether there was a line to send it on */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    return true;
  }

  /** Connect afresh now, whatever the status. */
  retry() {
    if (this.#life.signal.aborted) return;
    this.#failures = 0;
    if (this.status.name === "gave_up") this.#startReconnecting();
    else if (this.status.name !== "reconnecting") this.#setStatus({ name: "connecting" });
    this.#dial();
  }

  close() {
    this.#life.abort();
    clearTimeout(this.#giveUpTimer);
    this.#hangUp();
  }

  /** @param {string} type @param {unknown} data */
  #emit(type, data) {
    for (const listener of this.#listeners.get(type) ?? []) listener(data);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status.name !== "reconnecting") clearTimeout(this.#giveUpTimer);
    this.status = status;
    this.#emit("status", status);
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    if (!this.#life.signal.aborted) this.#timer = setTimeout(action, ms);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
  }

  #dial() {
    this.#hangUp();
    if (this.#life.signal.aborted) return;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.#ping(ANSWER_MS);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#after(ANSWER_MS, () => this.#lost());
  }

  /** @param {number} answerMs */
  #ping(answerMs) {
    this.send({ type: "ping" });
    this.#after(answerMs, () => this.#lost());
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.fatal) {
      this.#refused(frame);
      return;
    }
    if (frame.type === "queued") {
      // The line is alive, but the server hasn't let us in yet.
      this.#after(ANSWER_MS, () => this.#lost());
      return;
    }
    this.#after(SILENCE_MS, () => this.#ping(ANSWER_MS));
    if (this.status.name !== "open") {
      this.#failures = 0;
      this.#renewedSession = false;
      this.#setStatus({ name: "open" });
      if (signedInElsewhere()) refreshMe().catch(() => this.#lost());
    }
    handlePersonalFrame(frame);
    this.#emit(frame.type, frame);
    this.#emit("frame", frame);
  }

  /** @param {{code: string, message: string, gate?: string}} error */
  #refused(error) {
    this.#hangUp();
    if (error.code === "try_again") this.#lost();
    else if (error.code === "session_expired" && !this.#renewedSession) {
      this.#renewedSession = true;
      refreshMe().then(
        () => this.#socket ?? this.retry(),
        () => {
          this.#renewedSession = false;
          this.#lost();
        },
      );
    } else {
      this.#renewedSession = false;
      if (error.code === "beta_required" && !this.#url.includes("quiet=1")) {
        goToBetaGate(error.gate);
      }
      this.#setStatus({ name: "refused", error });
    }
  }

  #lost() {
    this.#hangUp();
    // The jitter keeps a restarted server from meeting everyone in the same instant.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
    if (this.status.name !== "reconnecting") this.#startReconnecting();
  }

  #startReconnecting() {
    if (Number.isFinite(this.patienceMs)) {
      this.#giveUpTimer = setTimeout(() => {
        this.#hangUp();
        this.#setStatus({ name: "gave_up" });
      }, this.patienceMs);
    }
    this.#setStatus({ name: "reconnecting", giveUpAt: performance.now() + this.patienceMs });
  }

  #wake() {
    if (this.status.name === "open" && this.#socket) this.#ping(ANSWER_ON_WAKING_MS);
    else if (this.status.name !== "refused" && navigator.onLine) this.retry();
  }

  #sayActive() {
    if (performance.now() - this.#activeAt < ACTIVE_EVERY_MS) return;
    if (this.send({ type: "active" })) this.#activeAt = performance.now();
  }
}
