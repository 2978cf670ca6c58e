/** The dialogs for a line that is down. They are loaded up front, since it will be too late. */

import { h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { button, link, redraw } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { amPlaying } from "./players.js";

/** @import { Table } from "./table.js" */
/** @import { ErrorFrame } from "./types.js" */

// Most drops mend at the first try, and then nobody need be told.
const GRACE_MS = 1000;

/**
 * A dialog that stays until the line mends or one of its ways on is taken.
 * @param {string} name
 * @param {string} title
 * @param {(Node | string)[]} sentences
 * @param {Node[]} ways
 */
function stop(name, title, sentences, ways) {
  const body = h(
    "div",
    { class: "stop" },
    ...sentences.map((sentence) => h("p", {}, sentence)),
    h("div", { class: "stop-ways" }, ...ways),
  );
  return openDialog({ name, title, body, actions: [], dismissible: false });
}

const frontPage = () => link("/", gettext("Front page"));

/** @param {Table} table */
function showNotFound({ lostSeat, state }) {
  const findGame = state?.tournament
    ? link(state.tournament.url, gettext("Standings"), { kind: "primary" })
    : link("/lobby/", gettext("Find a game"), { kind: "primary" });
  if (lostSeat) {
    const { message, game } = lostSeat;
    const result = game ? [link(`/games/${game}/`, gettext("See the result"))] : [];
    const ways = [findGame, ...result, frontPage()];
    return stop("table-not-found", gettext("This table has closed"), [message], ways);
  }
  return stop(
    "table-not-found",
    gettext("Table not found"),
    [
      gettext(
        "This table has closed, or the link is not quite right. Ask for a new one, or find another game.",
      ),
    ],
    [findGame, frontPage()],
  );
}

/**
 * What can be promised about my seat, and the one countdown that matters.
 * @param {Table} table
 * @returns {[string, string]}
 */
function outlook(table) {
  const { state, heardAt, line } = table;
  const seconds = (/** @type {number} */ ms) => Math.max(0, Math.ceil(ms / 1000));
  const playing = state && amPlaying(state);
  // The server counts from when it noticed, which is no earlier than when we last heard from it.
  const kept = playing && !state.solo ? seconds(heardAt + state.reconnect_ms - Date.now()) : 0;
  if (kept) {
    const words = ngettext(
      "Your seat is kept for at least %(seconds)s more second.",
      "Your seat is kept for at least %(seconds)s more seconds.",
      kept,
    );
    return [gettext("The connection dropped."), format(words, { seconds: kept })];
  }
  const left = seconds((line?.status.giveUpAt ?? 0) - performance.now());
  const words = ngettext(
    "We will keep trying for %(seconds)s more second.",
    "We will keep trying for %(seconds)s more seconds.",
    left,
  );
  return [
    playing && state.solo
      ? gettext("The connection dropped. Your seat is waiting for you.")
      : gettext("The connection dropped."),
    format(words, { seconds: left }),
  ];
}

/** @param {Table} table */
function showReconnecting(table) {
  const [what, time] = outlook(table);
  const countdown = h("span", { role: "timer" }, time);
  const ticker = setInterval(() => redraw(countdown, new Text(outlook(table)[1])), 250);
  const dialog = stop(
    "reconnecting",
    gettext("Reconnecting…"),
    [what, countdown],
    [
      button("retry", gettext("Try now"), () => table.line?.retry(), { kind: "primary" }),
      frontPage(),
    ],
  );
  dialog.closed.then(() => clearInterval(ticker));
  return dialog;
}

/** @param {Table} table */
function showGaveUp(table) {
  return stop(
    "gave-up",
    gettext("Could not reconnect"),
    [gettext("We cannot reach the table. Check your Wi-Fi or mobile data, then try again.")],
    [
      button("retry", gettext("Try again"), () => table.line?.retry(), { kind: "primary" }),
      frontPage(),
    ],
  );
}

/** With nobody else at the table, there is no need to wait. @param {Table} table @param {() => void} carryOn */
function showCarryOn(table, carryOn) {
  return stop(
    "carry-on",
    gettext("No connection"),
    [gettext("You can finish this game offline. It then won't count in your totals.")],
    [
      button("carry-on", gettext("Carry on offline"), carryOn, { kind: "primary" }),
      button("retry", gettext("Try again"), () => table.line?.retry()),
      frontPage(),
    ],
  );
}

/**
 * @param {Table} table
 * @param {ErrorFrame} error
 */
function showRefused(table, { code, message }) {
  const again = (/** @type {string} */ label) =>
    button("retry", label, () => table.connect(), { kind: "primary" });
  switch (code) {
    case "table_not_found":
      return showNotFound(table);
    case "no_such_game":
      return stop("no-such-game", gettext("This game can't be opened"), [message], [frontPage()]);
    case "idle":
      return stop(
        "idle",
        gettext("Are you still there?"),
        [gettext("Nothing has happened for a while, so we disconnected you.")],
        [again(gettext("Back to the table")), link("/lobby/", gettext("Multiplayer"))],
      );
    case "banned":
      return stop(
        "banned",
        gettext("You cannot play here"),
        [message],
        [link("/contact/", gettext("Contact us"), { kind: "primary" }), frontPage()],
      );
    default:
      return stop(
        "refused",
        gettext("Could not connect"),
        [message],
        [again(gettext("Try again")), frontPage()],
      );
  }
}

/**
 * Says what has become of the line, and why the server refused a request.
 * @param {Table} table
 */
export function reportConnection(table) {
  /** @type {ReturnType<typeof stop> | undefined} */
  let dialog;
  let shown = "";
  let grace = 0;

  /** @param {string} name */
  async function showDown(name) {
    const carryOn = await table.wayToCarryOn();
    if (name !== shown || dialog) return;
    if (carryOn) dialog = showCarryOn(table, carryOn);
    else dialog = name === "gave_up" ? showGaveUp(table) : showReconnecting(table);
  }

  table.on("status", ({ name, error }) => {
    if (name === shown) return;
    const interrupted = dialog !== undefined;
    shown = name;
    clearTimeout(grace);
    dialog?.close();
    dialog = undefined;
    if (name === "refused") dialog = showRefused(table, error);
    if (name === "gave_up") showDown(name);
    if (name === "reconnecting") grace = setTimeout(showDown, interrupted ? 0 : GRACE_MS, name);
  });

  table.on("error", (/** @type {ErrorFrame} */ error) => {
    if (error.fatal || error.code === "stale" || table.awaitsAnswer) return;
    toast(error.message, { kind: "error" });
  });
  table.on("unsent", () => {
    toast(gettext("You are offline. Try again in a moment."), { kind: "error" });
  });
}
