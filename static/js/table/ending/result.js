/** How the game ended, and where to go from here. */

import { me } from "../../people/me.js";
import { nameButton } from "../../people/names.js";
import { colourOf } from "../../site/colours.js";
import { find, h } from "../../site/dom.js";
import { format, gettext, ngettext, number } from "../../site/i18n.js";
import { teamName } from "../../site/words.js";
import { button, redraw } from "../../ui/buttons.js";
import { icon, seatMark } from "../../ui/icons.js";
import { everyone, namesOf } from "../players.js";
import { loadRatings, ratingChange, whyUnrated } from "./rating-news.js";
import { rematchAnswer, rematchOffer } from "./rematch.js";
import { figures, howPlaced, loadGoal, wasCalled } from "./standing.js";

/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/**
 * @param {Table} table
 * @param {State} state
 * @returns {[string, string]} a headline, and a line under it
 */
function verdict(table, state) {
  const winners = state.seats.filter((seat) => seat.place === 1);
  const [winner] = winners;
  if (!winner && state.last?.by === "player") {
    return [gettext("The game was stopped"), gettext("You all resigned, so it has no result.")];
  }
  if (!winner) {
    return [
      gettext("The game was abandoned"),
      gettext("Nobody came back to it, so it has no result."),
    ];
  }
  const names = namesOf(state, winners);
  const mine = state.seats.filter((seat) => seat.player !== null && seat.player === me()?.id);
  const won = mine.filter((seat) => winners.includes(seat) && !seat.out);
  const headline =
    winners.length > 1
      ? format(gettext("%(names)s win!"), { names })
      : format(gettext("%(name)s wins!"), { name: names });
  if (won.length === 0) {
    const lost = table.mySeats().some((seat) => seat.place !== 1);
    return [headline, lost ? gettext("Better luck next time.") : ""];
  }
  const ours = winners.length > 1 ? gettext("Your team won!") : gettext("You won!");
  return [won.length === mine.length ? ours : headline, gettext("Congratulations, well played!")];
}

/**
 * The teams, or each seat alone, best first.
 * @param {State} state
 */
function sidesOf(state) {
  /** @type {Map<string, Seat[]>} */
  const sides = new Map();
  for (const seat of everyone(state).sort((a, b) => (a.place ?? 9) - (b.place ?? 9))) {
    const key = seat.team === null || seat.seat === null ? `seat ${seat.id}` : `team ${seat.team}`;
    sides.set(key, [...(sides.get(key) ?? []), seat]);
  }
  return [...sides.values()];
}

/**
 * @param {State} state
 * @param {Seat} seat
 * @param {string | null} score
 */
function player(state, seat, score) {
  const notes = [
    score,
    seat.seat === null && gettext("Has just joined"),
    seat.out === "resign" && gettext("Resigned"),
    seat.out === "removed" && gettext("Removed"),
    rematchAnswer(state, seat),
  ].filter(Boolean);
  const wins = format(ngettext("%(count)s win", "%(count)s wins", seat.wins), { count: seat.wins });
  return h(
    "div",
    { class: "standing-player", "data-seat-id": seat.id },
    seat.seat !== null && seatMark(colourOf(seat)),
    h(
      "span",
      { class: "chair-name" },
      nameButton(seat, { table: { state } }),
      h("small", {}, notes.join(" · ")),
      ratingChange(seat),
    ),
    h("span", { class: "plate-bubble" }),
    h("span", { class: "standing-wins" }, wins),
  );
}

/**
 * @param {State} state
 * @param {Seat[]} side
 */
function standing(state, side) {
  const [{ place, team }] = side;
  const score = figures(state, side);
  const heading = side.length > 1 && [teamName(team ?? 0), score].filter(Boolean).join(" · ");
  return h(
    "li",
    { "data-place": place },
    h("span", { class: "standing-place" }, place === null ? "–" : number(place)),
    h(
      "div",
      { class: "standing-side" },
      heading && h("small", { class: "standing-team" }, heading),
      side.map((seat) => player(state, seat, heading ? null : score)),
    ),
  );
}

/**
 * @param {Table} table
 * @param {State} state
 */
function afterwards(table, state) {
  const signUp = `/accounts/signup/?next=${encodeURIComponent(location.pathname)}`;
  const guest = me()?.guest && table.mySeats().length > 0;
  return [
    whyUnrated(),
    h(
      "p",
      { class: "result-links" },
      h("a", { href: `/games/${state.game}/` }, gettext("Replay and review")),
      h("a", { href: `/games/${state.game}/#dice` }, gettext("Check the dice")),
    ),
    guest &&
      h(
        "p",
        { class: "result-sign-up" },
        h("span", {}, gettext("Keep your name and your games on every device.")),
        h("a", { href: signUp, class: "button small" }, gettext("Sign up")),
      ),
  ];
}

/**
 * @param {Table} table
 * @returns {() => void} shows the result of the game that has just ended
 */
export function mountResult(table) {
  const card = find("#result");
  const opener = find("#result-button");
  const headline = h("h2", { id: "result-title", tabindex: "-1" });
  const subline = h("p", {});
  const trophy = h("span", { class: "result-trophy" }, icon("trophy"));
  const called = h("p", { class: "hint result-called" });
  const standings = h("ol", { class: "standings plain-list" });
  const rematch = h("div", { class: "rematch", "aria-live": "polite" });
  const links = h("div", {});

  /** @param {boolean} open */
  function setOpen(open) {
    card.hidden = !open;
    opener.hidden = open;
    const typing = document.activeElement?.matches("input, textarea");
    if (!typing) (open ? headline : opener).focus({ preventScroll: true });
  }

  function draw() {
    const { state } = table;
    if (state?.status !== "over") {
      card.hidden = true;
      opener.hidden = true;
      return;
    }
    loadRatings(state, draw);
    [headline.textContent, subline.textContent] = verdict(table, state);
    const sides = sidesOf(state);
    const [[first]] = sides;
    trophy.hidden = first.place !== 1;
    card.dataset.colour = String(colourOf(first));
    if (wasCalled(state)) loadGoal(state, draw);
    called.textContent = wasCalled(state) ? howPlaced(state, sides) : "";
    redraw(standings, ...sides.map((side) => standing(state, side)));
    redraw(rematch, ...rematchOffer(table, state));
    redraw(links, ...afterwards(table, state));
  }

  card.append(
    h(
      "header",
      {},
      trophy,
      h("div", {}, headline, subline),
      button("board", gettext("Look at the board"), () => setOpen(false), {
        kind: "icon quiet",
        symbol: "close",
      }),
    ),
    called,
    standings,
    rematch,
    links,
  );
  opener.addEventListener("click", () => setOpen(true));
  card.addEventListener("keydown", (event) => {
    if (event.key === "Escape") setOpen(false);
  });
  table.on("state", draw);
  table.on("state", (/** @type {State} */ state) => {
    const offered = state.votes.rematch.length > 0 && table.previous?.votes.rematch.length === 0;
    if (offered && !opener.hidden) setOpen(true);
  });

  return () => {
    if (table.state?.status !== "over") return;
    draw();
    setOpen(true);
  };
}
