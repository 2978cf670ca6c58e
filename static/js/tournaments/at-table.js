/** A table's page in a tournament: its name, the wait for the others, and the way back. */

import { api, Refusal } from "../network/api.js";
import { markedFace } from "../people/faces.js";
import { nameButton } from "../people/names.js";
import { find, h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { amSeated } from "../table/players.js";
import { button, link, redraw } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { goToTableOnce, noteVisit, onSummons, ownMatch } from "./summons.js";

/** @import { Table } from "../table/table.js" */
/** @import { Seat, State } from "../table/types.js" */

const TICK_MS = 250;
const RESULT_SECONDS = 15;

/** @param {Table} table @param {Seat} seat */
function chair(table, seat) {
  const here = seat.online || !seat.player;
  return h(
    "li",
    { class: here ? "chair" : "chair offline" },
    markedFace(seat),
    h(
      "span",
      { class: "chair-name" },
      nameButton(seat, { table }),
      h("small", null, here ? gettext("At the table") : gettext("Not here yet")),
    ),
    here && icon("check"),
    h("span", { class: "plate-bubble" }),
  );
}

/** @param {Table} table */
function showArrivals(table) {
  const chairs = h("ul", { class: "plain-list chairs" });
  const wait = h("p", { class: "muted", role: "timer" });
  find("#waiting-room").append(
    h("h2", null, gettext("The game starts when everyone is here")),
    h("div", { class: "card stack room-arrivals" }, chairs, wait),
  );
  let ticker = 0;

  function drawWait() {
    const ms = (table.state?.arrival_ms ?? 0) - (performance.now() - table.receivedAt);
    const count = Math.max(0, Math.ceil(ms / 1000));
    const words = ngettext(
      "In %(count)s second, a computer stands in for anyone who is missing.",
      "In %(count)s seconds, a computer stands in for anyone who is missing.",
      count,
    );
    redraw(wait, new Text(format(words, { count })));
  }

  table.on("state", (/** @type {State} */ state) => {
    clearInterval(ticker);
    if (state.status !== "waiting") return;
    redraw(chairs, ...state.seats.map((seat) => chair(table, seat)));
    drawWait();
    ticker = setInterval(drawWait, TICK_MS);
    find("#table").dataset.scene = "waiting";
  });
}

/** After a look at the result, players go back by themselves. @param {Table} table @param {string} url */
function leadBack(table, url) {
  let seconds = 0;
  let ticker = 0;
  let played = false;

  function stay() {
    clearInterval(ticker);
    seconds = 0;
    table.emit("sequel");
  }

  function tick() {
    const busy = document.querySelector("dialog[open], input:focus");
    if (busy) return stay();
    if (--seconds === 0) location.replace(url);
    table.emit("sequel");
  }

  table.sequel = () => {
    const words = ngettext(
      "Back to the standings in %(count)s second.",
      "Back to the standings in %(count)s seconds.",
      seconds,
    );
    const going = seconds > 0;
    return {
      // A screen reader would otherwise read out every second.
      news: going ? [h("p", { "aria-live": "off" }, format(words, { count: seconds }))] : [],
      main: [
        link(url, gettext("Standings"), { kind: "primary" }),
        ...(going ? [button("stay", gettext("Stay here"), stay)] : []),
      ],
      more: [],
    };
  };
  table.on("settled", (/** @type {State} */ state) => {
    if (state.status !== "over" || !played) return;
    played = false;
    seconds = RESULT_SECONDS;
    ticker = setInterval(tick, 1000);
    table.emit("sequel");
  });
  table.on("state", (/** @type {State} */ state) => {
    if (state.status === "playing") played = amSeated(state);
  });
}

/** The word that a round has begun is lost on a phone that was asleep. @param {string} code */
async function catchUp(code) {
  try {
    const match = ownMatch(await api("GET", `/api/v1/tournaments/${code}`));
    if (match) goToTableOnce(match.url);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {Table} table @param {string} code the tournament's */
export function playInTournament(table, code) {
  const url = `/tournaments/${code}/`;
  let connections = 0;
  noteVisit(location.pathname);
  onSummons(code, (next) => next === location.pathname || location.replace(next));
  showArrivals(table);
  leadBack(table, url);

  table.on("state", (/** @type {State} */ { tournament }) => {
    if (!tournament) return;
    const { round, table: number } = tournament;
    const name = format(gettext("Round %(round)s · Table %(number)s"), { round, number });
    const back = h("a", { href: url, title: gettext("Standings"), "data-key": url }, name);
    redraw(find("#table-name"), back);
  });
  table.on("status", ({ name }) => {
    if (name === "open" && connections++ > 0) catchUp(code);
  });
  table.on("left-out", async (/** @type {string} */ message) => {
    const choice = await openDialog({
      name: "lost-seat",
      title: gettext("You no longer have a seat"),
      body: message,
      actions: [{ label: gettext("Standings"), value: "back", kind: "primary" }],
    }).closed;
    if (choice === "back") location.replace(url);
  });
}
