/** The table before its game: who has come, how to invite more, and how to get going. */

import { me } from "../../people/me.js";
import { nameButton } from "../../people/names.js";
import { games } from "../../site/catalogue.js";
import { find, h } from "../../site/dom.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { LEVELS, levelName } from "../../site/words.js";
import { button, link, redraw } from "../../ui/buttons.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { sound } from "../../ui/sound.js";
import {
  amHost,
  freeSeats,
  includesMe,
  nameOf,
  namesOf,
  others,
  people,
  seatOf,
} from "../players.js";
import { wasTurnedAway } from "../seats/lost-seat.js";
import { leave, sitDown } from "../seats/seating.js";
import { playMeanwhile } from "./meanwhile.js";
import { changeOptions, optionsSummary } from "./options.js";
import { shareBox } from "./share.js";

/** @import { Table } from "../table.js" */
/** @import { Seat, State, TableBoot } from "../types.js" */

/** @param {Table} table */
async function addComputer(table) {
  const level = await openDialog({
    name: "add-computer",
    title: gettext("Add a computer"),
    body: h("p", {}, gettext("How well should it play?")),
    actions: LEVELS.map((level) => ({ label: levelName(level), value: level })),
  }).closed;
  if (LEVELS.some((known) => known === level)) table.request({ type: "add_computer", level });
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {string} name
 */
async function turnAway(table, seat, name) {
  const sure =
    seat.player === null ||
    (await confirmDialog({
      title: format(gettext("Turn %(name)s away?"), { name }),
      body: gettext("They will not be able to sit at this table again."),
      confirm: gettext("Turn away"),
      danger: true,
    }));
  if (sure) table.request({ type: "turn_away", id: seat.id });
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function seatTags(state, seat) {
  const own = seat.player !== null && !seat.local;
  return [
    own && seat.player === me()?.id && gettext("You"),
    own && seat.player === state.host && gettext("Host"),
    !seat.online && gettext("Offline"),
    seat.wins > 0 &&
      format(ngettext("%(count)s win", "%(count)s wins", seat.wins), { count: seat.wins }),
  ].filter((tag) => typeof tag === "string");
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Seat} seat
 */
function takenSeat(table, state, seat) {
  const name = nameOf(state, seat);
  const computer = seat.player === null;
  const removable = amHost(state) && (computer || (state.private && seat.player !== state.host));
  const [initial] = name;
  return h(
    "li",
    { class: seat.online ? "chair" : "chair offline", "data-seat-id": seat.id },
    h("span", { class: "avatar", "aria-hidden": "true" }, computer ? icon("computer") : initial),
    h(
      "span",
      { class: "chair-name" },
      nameButton(seat, { table }),
      h("small", {}, seatTags(state, seat).join(" · ")),
    ),
    h("span", { class: "plate-bubble" }),
    removable &&
      button(
        `turn-away-${seat.id}`,
        format(gettext("Free the seat of %(name)s"), { name }),
        () => turnAway(table, seat, name),
        { kind: "icon quiet", symbol: "close" },
      ),
  );
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {number} index
 */
function freeSeat(table, state, index) {
  return h(
    "li",
    { class: "chair free" },
    h("span", { class: "avatar", "aria-hidden": "true" }),
    h("span", { class: "chair-name" }, gettext("Free seat")),
    amHost(state) &&
      button(`add-${index}`, gettext("Add a computer"), () => addComputer(table), {
        kind: "small",
      }),
  );
}

/** @param {State} state */
function progress(state) {
  const count = freeSeats(state);
  if (count > 0) {
    return format(
      ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", count),
      { count },
    );
  }
  const away = others(state).filter((seat) => !seat.ready || !seat.online);
  if (away.length === 0) return gettext("Starting the game…");
  return format(gettext("Waiting for %(names)s to come back"), { names: namesOf(state, away) });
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
  return offer(
    gettext(
      "Nobody here yet. Your table stays listed while you play, and we tell you when someone comes.",
    ),
    button("meanwhile", gettext("Play the computer meanwhile"), () => playMeanwhile(state), {
      kind: "primary",
      symbol: "computer",
    }),
  );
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
 */
export function mountWaitingRoom(table, boot) {
  const heading = h("h2", { "aria-live": "polite" });
  const seats = h("ul", { class: "chairs plain-list", "aria-label": gettext("Seats") });
  const step = h("div", { "aria-live": "polite" });
  const invitation = h(
    "section",
    { class: "card room-invite" },
    h("h3", {}, gettext("Invite your friends")),
    shareBox(boot),
  );
  const options = h("section", { class: "card room-options" });
  const company = h("section", { class: "card room-seats" }, seats, step);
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

  function draw() {
    const { state } = table;
    if (state?.status !== "waiting") return;
    redraw(heading, new Text(progress(state)));
    redraw(
      seats,
      ...state.seats.map((seat) => takenSeat(table, state, seat)),
      ...Array.from({ length: freeSeats(state) }, (_, index) => freeSeat(table, state, index)),
    );
    redraw(step, nextStep(table, state));
    // Alone at a private table, the link matters most; once others have come, the seats do.
    const alone = state.private && amHost(state) && people(state).length === 1;
    const [first, second] = alone ? [invitation, company] : [company, invitation];
    if (heading.nextSibling !== first) first.after(second);
    redraw(
      options,
      h("h3", {}, state.private ? gettext("Private table") : gettext("Public table")),
      optionsSummary(state),
      amHost(state) &&
        state.private &&
        button("options", gettext("Change the options"), () => changeOptions(table)),
    );
  }

  draw();
  table.on("state", draw);
  table.on("state", (/** @type {State} */ state) => {
    const before = table.previous;
    if (before?.status !== "waiting") return;
    const newcomer = others(state).find((seat) => !seatOf(before, seat.player));
    if (newcomer) announce(table, nameOf(state, newcomer));
  });
}
