/** The table before its game: who has come, how to invite more, and how to get going. */

import { lengthNote } from "../../options/length.js";
import { games, makesTeams } from "../../site/catalogue.js";
import { find, h } from "../../site/dom.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { button, link, redraw } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import {
  amHost,
  amSeated,
  freeSeats,
  includesMe,
  inTeams,
  nameOf,
  namesOf,
  others,
  people,
  seatOf,
} from "../players.js";
import { wasTurnedAway } from "../seats/lost-seat.js";
import { leave, sitDown, watchInstead } from "../seats/seating.js";
import { chairs } from "./chairs.js";
import { changeOptions, optionsSummary } from "./options.js";
import { shareBox } from "./share.js";

/** @import { Table } from "../table.js" */
/** @import { State, TableBoot } from "../types.js" */
/** @import { TimeToPick } from "./time-to-pick.js" */

/** @param {State} state @param {boolean} picking */
function progress(state, picking) {
  const count = freeSeats(state);
  if (count > 0) {
    return format(
      ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", count),
      { count },
    );
  }
  if (picking) {
    return inTeams(state) ? gettext("Pick colours and teams") : gettext("Pick a colour");
  }
  const away = others(state).filter((seat) => !seat.ready || !seat.online);
  if (away.length === 0) return gettext("Starting the game…");
  const text = away.some((seat) => !seat.online)
    ? gettext("Waiting for %(names)s to come back")
    : gettext("Waiting for %(names)s to get ready");
  return format(text, { names: namesOf(state, away) });
}

/**
 * @param {string | null} text
 * @param {...Node} buttons
 */
const offer = (text, ...buttons) =>
  h("div", { class: "offer" }, text && h("p", {}, text), ...buttons);

/**
 * Starting with those present is for the host at a private table, and for all at a public one.
 * @param {Table} table
 * @param {State} state
 */
function earlyStart(table, state) {
  // A button that looks the same outlives this state, so the proposer is read at the press.
  const vote = (/** @type {boolean} */ accept) =>
    table.request({ type: "start", accept, proposer: table.state?.votes.start[0] });
  const count = state.seats.length;
  if (inTeams(state) && !makesTeams(count)) {
    return offer(gettext("Teams need four or six players. The host can add a computer."));
  }
  const label = format(
    ngettext("Start with %(count)s player", "Start with %(count)s players", count),
    { count },
  );
  const start = button("start", label, () => vote(true), { kind: "primary" });
  if (state.private && amHost(state)) return offer(null, start);
  if (state.private) {
    const name = nameOf(state, seatOf(state, state.host ?? ""));
    return offer(format(gettext("%(name)s can start without waiting for more."), { name }));
  }

  const agreed = state.votes.start;
  if (agreed.length === 0) {
    const [patient] = others(state).filter((seat) => state.votes.no_start.includes(seat.player));
    const name = nameOf(state, patient);
    const text = format(gettext("%(name)s would rather wait for more players."), { name });
    return offer(patient ? text : null, start);
  }
  if (includesMe(agreed)) {
    const silent = people(state).filter((seat) => !agreed.includes(seat.player));
    return offer(
      format(gettext("Waiting for %(names)s to agree."), { names: namesOf(state, silent) }),
      button("start", gettext("Wait for more players"), () => vote(false)),
    );
  }
  return offer(
    format(gettext("%(name)s would like to start now."), {
      name: nameOf(state, seatOf(state, agreed[0])),
    }),
    start,
    button("no-start", gettext("Wait for more players"), () => vote(false)),
  );
}

/**
 * @param {Table} table
 * @param {State} state
 */
function nextStep(table, state) {
  const room = freeSeats(state) > 0;
  if (table.mySeats().length === 0) {
    if (wasTurnedAway(table)) {
      return offer(table.lostSeat?.message ?? null, link("/lobby/", gettext("Find a game")));
    }
    return room
      ? offer(
          null,
          button("sit", gettext("Take a seat"), () => sitDown(table), { kind: "primary" }),
        )
      : offer(
          gettext("This table is full, so you are watching."),
          link("/lobby/", gettext("Find a game")),
        );
  }
  if (!room) return null;
  if (state.seats.length > 1) return earlyStart(table, state);
  if (state.private) return null;
  // Quick play can change the game while this button stays.
  const meanwhile = async () =>
    (await import("./meanwhile.js")).playMeanwhile(table.state ?? state);
  return offer(
    gettext(
      "Nobody here yet. Your table stays listed while you play, and we tell you when someone comes.",
    ),
    button("meanwhile", gettext("Play the computer meanwhile"), meanwhile, {
      kind: "primary",
      symbol: "computer",
    }),
  );
}

/** @param {TimeToPick} timeToPick */
function readyOffer(timeToPick) {
  const ready = button("ready", gettext("I’m ready"), () => timeToPick.end(), { kind: "primary" });
  if (timeToPick.msLeft === Infinity) return offer(null, ready);
  const bar = h("div", { class: "time-left" });
  bar.animate({ inlineSize: ["100%", "0%"] }, { duration: timeToPick.msLeft, fill: "forwards" });
  return offer(gettext("The game starts in a moment, unless you pick."), bar, ready);
}

/**
 * Calls back a player who is waiting in another tab.
 * @param {Table} table
 * @param {string} name
 */
function announce(table, name) {
  sound("arrive");
  if (!document.hidden) return;
  const title = format(
    ngettext("%(names)s has joined your table!", "%(names)s have joined your table!", 1),
    { names: name },
  );
  document.title = title;
  document.addEventListener(
    "visibilitychange",
    () => {
      if (table.state && document.title === title)
        document.title = games[table.state.variant].title;
    },
    { once: true },
  );
}

/**
 * @param {Table} table
 * @param {TableBoot} boot
 * @param {TimeToPick} timeToPick
 */
export function mountWaitingRoom(table, boot, timeToPick) {
  const heading = h("h2", { "aria-live": "polite" });
  const seats = chairs(table);
  const sharing = h("div", { class: "room-sharing" });
  const length = lengthNote();
  const summary = h("div", { class: "room-summary" });
  const step = h("div", { class: "room-step", "aria-live": "polite" });
  const invitation = h(
    "section",
    { class: "card room-invite" },
    h("h3", {}, gettext("Invite your friends")),
    shareBox(boot),
  );
  const options = h("section", { class: "card room-options" }, summary, length.element);
  const company = h("section", { class: "card room-seats" }, seats.element, sharing, step);
  find("#waiting-room").append(
    heading,
    company,
    invitation,
    options,
    button("leave", gettext("Leave the table"), () => leave(table), {
      kind: "quiet room-leave",
      symbol: "leave",
    }),
  );

  const addLocal = async () => (await import("./add-seat.js")).addLocal(table);
  let wasPicking = false;

  function draw() {
    const { state } = table;
    if (state?.status !== "waiting") return;
    const full = freeSeats(state) === 0;
    const picking = full && timeToPick.msLeft > 0 && table.mySeats().some((seat) => !seat.ready);
    redraw(heading, new Text(progress(state, picking)));
    seats.draw(state);
    redraw(
      sharing,
      state.private &&
        !full &&
        amSeated(state) &&
        button("add-local", gettext("Add someone on this device"), addLocal, {
          kind: "quiet",
          symbol: "plus",
        }),
      amSeated(state) &&
        !amHost(state) &&
        button("watch", gettext("Just watch"), () => watchInstead(table), {
          kind: "quiet",
          symbol: "eye",
        }),
    );
    // The last seat of six is below a phone's edge, and its time to pick is short.
    if (picking && !wasPicking) requestAnimationFrame(seats.showPicks);
    wasPicking = picking;
    redraw(step, picking ? readyOffer(timeToPick) : nextStep(table, state));
    step.classList.toggle("pressable", step.querySelector("button") !== null);
    // Alone at a private table, the link matters most; once others have come, the seats do.
    const alone = !full && state.private && amHost(state) && people(state).length === 1;
    const [first, second] = alone ? [invitation, company] : [company, invitation];
    if (heading.nextSibling !== first) first.after(second);
    length.show({ ...state, computers: state.seats.flatMap(({ level }) => level ?? []) });
    redraw(
      summary,
      h("h3", {}, state.private ? gettext("Private table") : gettext("Public table")),
      optionsSummary(state),
      amHost(state) &&
        state.private &&
        button("options", gettext("Change the options"), () => changeOptions(table)),
    );
  }

  draw();
  table.on("state", draw);
  table.on("time-to-pick", draw);
  seats.element.addEventListener("change", () => timeToPick.renew());
  // To press Start, or any other way on, is to have finished picking.
  step.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) timeToPick.end();
  });
  for (const type of ["pointerdown", "focusin"]) {
    seats.element.addEventListener(type, () => {
      if (table.state && freeSeats(table.state) === 0) timeToPick.hold();
    });
  }
  table.on("state", (/** @type {State} */ state) => {
    const before = table.previous;
    if (before?.status !== "waiting") return;
    const newcomer = others(state).find((seat) => !seatOf(before, seat.player));
    if (newcomer) announce(table, nameOf(state, newcomer));
  });
}
