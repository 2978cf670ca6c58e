/** How the game ended, and where to go from here. */

import { addStylesheet } from "../../help/stylesheet.js";
import { me } from "../../people/me.js";
import { motionPace } from "../../play/pace.js";
import { find, h, readJson, setText } from "../../site/dom.js";
import { format, gettext, list } from "../../site/i18n.js";
import { button, link, redraw } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { holdToasts } from "../../ui/toast.js";
import { myId } from "../players.js";
import { highlightRow, loadHighlights, toldHighlights } from "./highlight-list.js";
import { shortName, sidesOf, standings } from "./podium.js";
import { loadRatings, whyUnrated } from "./rating-news.js";
import { nextSteps, rematchNews } from "./rematch.js";
import { howPlaced, loadGoal, wasCalled } from "./standing.js";

/** @import { Dialog } from "../../ui/dialog.js" */
/** @import { Table } from "../table.js" */
/** @import { State } from "../types.js" */

const ARRIVAL_MS = 2000;
// The highlights get a moment to arrive, or they would push the buttons from under a finger.
const HIGHLIGHTS_MS = 700;

/** @param {State} state */
const winnersOf = (state) => state.seats.filter((seat) => seat.place === 1);

/** @param {State} state */
function whoWon(state) {
  const names = winnersOf(state).map((seat) => shortName(state, seat));
  return names.length > 1
    ? format(gettext("%(names)s win!"), { names: list(names) })
    : format(gettext("%(name)s wins!"), { name: names[0] });
}

/**
 * @param {Table} table
 * @param {State} state
 * @returns {[string, string]} a headline, and a line under it
 */
function verdict(table, state) {
  const winners = winnersOf(state);
  if (winners.length === 0) {
    return state.last?.by === "player"
      ? [gettext("The game was stopped"), gettext("You all resigned, so it has no result.")]
      : [
          gettext("The game was abandoned"),
          gettext("Nobody came back to it, so it has no result."),
        ];
  }
  const mine = state.seats.filter((seat) => seat.player === myId());
  const won = mine.filter((seat) => winners.includes(seat) && !seat.out);
  if (won.length === 0) {
    const lost = table.mySeats().some((seat) => seat.place !== 1);
    return [whoWon(state), lost ? gettext("Better luck next time.") : ""];
  }
  const ours = winners.length > 1 ? gettext("Your team won!") : gettext("You won!");
  const headline = won.length === mine.length ? ours : whoWon(state);
  return [headline, gettext("Congratulations, well played!")];
}

/**
 * @param {Table} table
 * @param {State} state
 */
function afterwards(table, state) {
  const signUp = `/accounts/signup/?next=${encodeURIComponent(location.pathname)}`;
  const { offline, replayUrl, whyNoReplay } = table;
  const guest = !offline && me()?.guest && readJson("boot").sign_up && table.mySeats().length > 0;
  return [
    replayUrl !== null &&
      link(replayUrl, gettext("Replay and review"), { kind: "quiet", symbol: "play" }),
    whyNoReplay !== "" && h("p", { class: "hint" }, whyNoReplay),
    !offline &&
      link(`${replayUrl}#dice`, gettext("Check the dice"), { kind: "quiet", symbol: "die" }),
    ...(table.sequel?.() ?? nextSteps(table, state)).more,
    guest &&
      h(
        "p",
        { class: "result-sign-up" },
        h("span", {}, gettext("Keep your name and your games on every device.")),
        link(signUp, gettext("Sign up"), { kind: "small" }),
      ),
  ];
}

/** @param {State} state */
async function share(state) {
  const { shareResult } = await import("./share-result.js");
  await shareResult(state, whoWon(state), toldHighlights(state));
}

/**
 * @param {Table} table
 * @returns {Promise<() => void>} shows the result of the game that has just ended
 */
export async function mountResult(table) {
  const card = find("#result");
  const loadStyles = () => addStylesheet(card.dataset.styles ?? "");
  await loadStyles();
  const opener = find("#result-button");
  const headline = h("h2", { id: "result-title", tabindex: "-1" });
  const subline = h("p", {});
  const places = h("ol", { class: "standings plain-list" });
  const called = h("p", { class: "hint result-called" });
  const unrated = h("div", {});
  const highlights = h("ul", { class: "highlights plain-list" });
  const news = h("div", { "aria-live": "polite" });
  const buttons = h("div", { class: "result-buttons" });
  const more = h("div", { class: "table-menu" });
  /** @type {Dialog | undefined} */
  let moreDialog;

  /** @param {boolean} open */
  function setOpen(open) {
    card.hidden = !open;
    opener.hidden = open;
    holdToasts(card, open);
    const typing = document.activeElement?.matches("input, textarea");
    if (!typing) (open ? headline : opener).focus({ preventScroll: true });
  }

  function openMore() {
    moreDialog = openDialog({ name: "result-more", title: gettext("More"), body: more });
  }

  function draw() {
    const { state } = table;
    if (state?.status !== "over") {
      card.hidden = true;
      opener.hidden = true;
      holdToasts(card, false);
      moreDialog?.close();
      return;
    }
    const decided = winnersOf(state).length > 0;
    loadRatings(state, draw);
    loadHighlights(table, state, draw);
    if (wasCalled(state)) loadGoal(state, draw);
    const [title, line] = verdict(table, state);
    const sides = sidesOf(state);
    setText(headline, title);
    setText(subline, line);
    setText(called, wasCalled(state) ? howPlaced(state, sides) : "");
    redraw(places, ...standings(state, sides));
    redraw(unrated, whyUnrated());
    redraw(highlights, ...toldHighlights(state).map(highlightRow));
    redraw(news, ...(table.sequel?.().news ?? rematchNews(state)));
    redraw(
      buttons,
      ...(table.sequel?.() ?? nextSteps(table, state)).main,
      decided &&
        // An unchanged button is kept from one game to the next, so it looks the state up afresh.
        button("share", gettext("Share"), () => share(table.state ?? state), {
          kind: "quiet captioned",
          symbol: "share",
        }),
      button("more", gettext("More"), openMore, { kind: "quiet captioned", symbol: "more" }),
    );
    redraw(more, ...afterwards(table, state));
  }

  card.append(
    h(
      "header",
      { class: "podium-head" },
      h("div", {}, headline, subline),
      button("board", gettext("Look at the board"), () => setOpen(false), {
        kind: "icon quiet",
        symbol: "down",
      }),
    ),
    h("div", { class: "result-body" }, places, highlights, called, unrated),
    h("div", { class: "rematch" }, news, buttons),
  );
  more.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && moreDialog?.close(),
  );
  opener.addEventListener("click", () => setOpen(true));
  card.addEventListener("keydown", (event) => {
    if (event.key === "Escape") setOpen(false);
  });
  table.on("state", draw);
  table.on("sequel", draw);
  table.on("state", (/** @type {State} */ state) => {
    const offered = state.votes.rematch.length > 0 && table.previous?.votes.rematch.length === 0;
    if (offered && !opener.hidden) setOpen(true);
  });

  return async () => {
    const { state } = table;
    if (state?.status !== "over") return;
    const waited = new Promise((done) => setTimeout(done, HIGHLIGHTS_MS));
    // The styles were first asked for during the game, when the line may have been down.
    await Promise.race([Promise.all([loadStyles(), loadHighlights(table, state, draw)]), waited]);
    if (table.state?.game !== state.game) return;
    draw();
    setOpen(true);
    // The podium rises once for each game, and not each time that a vote draws it again.
    card.classList.toggle("arriving", motionPace() > 0);
    setTimeout(() => card.classList.remove("arriving"), ARRIVAL_MS);
  };
}
