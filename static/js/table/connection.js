/** The dialogs for a line that is down. They are loaded up front, since it will be too late. */

import { openDialog } from "../site/dialog.js";
import { h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { button, link } from "./controls.js";

/** @import { Table } from "./session.js" */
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

function showNotFound() {
  return stop(
    "table-not-found",
    gettext("Table not found"),
    [
      gettext(
        "This table has closed, or the link is not quite right. Ask for a new one, or find another game.",
      ),
    ],
    [link("/lobby/", gettext("Find a game"), { kind: "primary" }), frontPage()],
  );
}

/** @param {Table} table */
function showReconnecting(table) {
  const countdown = h("span", { role: "timer" });
  function tick() {
    const left = (table.line?.status.giveUpAt ?? 0) - performance.now();
    const seconds = Math.max(0, Math.ceil(left / 1000));
    countdown.textContent = format(
      ngettext(
        "We will keep trying for %(seconds)s more second.",
        "We will keep trying for %(seconds)s more seconds.",
        seconds,
      ),
      { seconds },
    );
  }
  tick();
  const ticker = setInterval(tick, 250);
  const playing = table.state?.status === "playing" && table.mySeats().length > 0;
  const dialog = stop(
    "reconnecting",
    gettext("Reconnecting…"),
    [
      playing
        ? gettext("The connection dropped. Your seat is waiting for you.")
        : gettext("The connection dropped."),
      countdown,
    ],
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

/**
 * @param {Table} table
 * @param {ErrorFrame} error
 */
function showRefused(table, { code, message }) {
  const again = (/** @type {string} */ label) =>
    button("retry", label, () => table.connect(), { kind: "primary" });
  switch (code) {
    case "table_not_found":
      return showNotFound();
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

  table.on("status", ({ name, error }) => {
    if (name === shown) return;
    const interrupted = dialog !== undefined;
    shown = name;
    clearTimeout(grace);
    dialog?.close();
    dialog = undefined;
    if (name === "gave_up") dialog = showGaveUp(table);
    if (name === "refused") dialog = showRefused(table, error);
    if (name === "reconnecting") {
      grace = setTimeout(
        () => {
          dialog = showReconnecting(table);
        },
        interrupted ? 0 : GRACE_MS,
      );
    }
  });

  table.on("error", (/** @type {ErrorFrame} */ error) => {
    if (!error.fatal && error.code !== "stale") toast(error.message, { kind: "error" });
  });
  table.on("unsent", () => {
    toast(gettext("You are offline. Try again in a moment."), { kind: "error" });
  });
}
