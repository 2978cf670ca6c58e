/** The question of another game, and who has answered it. */

import { h } from "../../site/dom.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { button, link } from "../../ui/buttons.js";
import { amHost, amSeated, everyone, freeSeats, includesMe, namesOf, others } from "../players.js";
import { wasTurnedAway } from "../seats/lost-seat.js";
import { leave, sitDown } from "../seats/seating.js";
import { changeOptions, optionsSummary } from "../waiting/options.js";

/** @import { Look } from "../../ui/buttons.js" */
/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/**
 * What to say beside a player in the result.
 * @param {State} state
 * @param {Seat} seat
 */
export function rematchAnswer(state, seat) {
  if (seat.player === null || state.solo || state.tournament) return null;
  if (seat.left) return gettext("Has left");
  if (state.votes.rematch.includes(seat.player)) return gettext("Wants to play again");
  if (state.votes.no_rematch.includes(seat.player)) return gettext("Not this time");
  return seat.online ? null : gettext("Offline");
}

/** @param {State} state */
function isDeserted(state) {
  return everyone(state).filter((seat) => !seat.left).length === 1;
}

/** Whether I may free the seats of those who have said no or are gone. @param {State} state */
function mayInvite(state) {
  const out = others(state).filter(
    (seat) => !seat.online || state.votes.no_rematch.includes(seat.player),
  );
  const inCharge = amHost(state) || out.some((seat) => seat.player === state.host);
  return state.private && inCharge && out.length > 0;
}

/** @param {Table} table */
const reopen = (table) => table.request({ type: "reopen" });

/** @param {State} state */
function progress(state) {
  const { rematch, no_rematch } = state.votes;
  const keen = others(state).filter((seat) => rematch.includes(seat.player));
  const silent = others(state).filter((seat) => ![...rematch, ...no_rematch].includes(seat.player));
  if (keen.length > 0 && !includesMe(rematch)) {
    return format(
      ngettext(
        "%(names)s wants to play again. Do you?",
        "%(names)s want to play again. Do you?",
        keen.length,
      ),
      { names: namesOf(state, keen) },
    );
  }
  if (others(state).length === 0) return gettext("The others have left.");
  if (keen.length + silent.length === 0) return gettext("Nobody else wants another game.");
  if (!includesMe(rematch)) return gettext("Play again with the same players?");

  return format(gettext("Waiting for %(names)s to agree."), { names: namesOf(state, silent) });
}

/**
 * What I can do now: the one thing that is likely, with "no" if I am being asked, and the rest.
 * @param {Table} table
 * @param {State} state
 * @returns {Record<"main" | "more", (HTMLElement | false)[]>}
 */
export function nextSteps(table, state) {
  const primary = { kind: "primary" };
  if (!amSeated(state)) {
    const findGame = (/** @type {Look} */ look) => link("/lobby/", gettext("Find a game"), look);
    if (freeSeats(state) <= 0 || wasTurnedAway(table))
      return { main: [findGame(primary)], more: [] };
    return {
      main: [button("sit", gettext("Take a seat"), () => sitDown(table), primary)],
      more: [findGame({ kind: "quiet", symbol: "globe" })],
    };
  }

  /** @type {(key: string, label: string, act: () => unknown, symbol: string) => HTMLElement} */
  const item = (key, label, act, symbol) => button(key, label, act, { kind: "quiet", symbol });
  const main = answers(table, state);
  const inviting = main.some((each) => each && each.dataset.key === "reopen");
  const more = [
    amHost(state) &&
      state.private &&
      item("options", gettext("Change the options"), () => changeOptions(table), "settings"),
    mayInvite(state) &&
      !inviting &&
      item("reopen", gettext("Invite someone else"), () => reopen(table), "users"),
    item("leave", gettext("Leave the table"), () => leave(table), "leave"),
  ];
  return { main, more };
}

/**
 * @param {Table} table
 * @param {State} state
 */
function answers(table, state) {
  const { rematch, no_rematch } = state.votes;
  const primary = { kind: "primary" };
  const vote = (/** @type {boolean} */ accept) => table.request({ type: "rematch", accept });
  const goOn = () => table.request({ type: "start", accept: true });
  if (isDeserted(state)) {
    return state.private
      ? [button("go-on", gettext("Invite someone else"), goOn, primary)]
      : [button("leave", gettext("Find a game"), () => leave(table), primary)];
  }
  if (mayInvite(state) && others(state).every(({ player }) => no_rematch.includes(player)))
    return [button("reopen", gettext("Invite someone else"), () => reopen(table), primary)];
  if (!includesMe(rematch)) {
    const asked = rematch.length > 0 && !includesMe(no_rematch);
    return [
      button("rematch", gettext("Play again"), () => vote(true), {
        kind: asked ? "primary whole-row" : "primary",
      }),
      asked && button("decline", gettext("Not this time"), () => vote(false)),
    ];
  }
  return [
    rematch.length > 1 &&
      button("go-on", gettext("Go on without the others"), goOn, { kind: "primary whole-row" }),
    button("rematch", gettext("Cancel"), () => vote(false)),
  ];
}

/** How the vote stands, and what the next game would be. @param {State} state */
export function rematchNews(state) {
  if (!amSeated(state)) return [];
  return [
    !state.solo && h("p", {}, progress(state)),
    state.next &&
      h(
        "div",
        { class: "next-game" },
        h("h3", {}, gettext("Next game")),
        optionsSummary(state.next),
      ),
  ];
}
