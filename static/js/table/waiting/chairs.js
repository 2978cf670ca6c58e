/** The waiting room's list of seats. */

import { markedFace } from "../../people/faces.js";
import { nameButton } from "../../people/names.js";
import { saveSettings } from "../../settings/settings.js";
import { colourOf } from "../../site/colours.js";
import { h } from "../../site/dom.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { colourName, teamName } from "../../site/words.js";
import { button, redraw } from "../../ui/buttons.js";
import { confirmDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { amHost, freeSeats, hasPicks, inMyCare, isMyOwn, nameOf, seatOf } from "../players.js";
import { picks } from "./picks.js";

/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {string} name
 */
async function turnAway(table, seat, name) {
  const sure =
    seat.player === null ||
    seat.local ||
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
  const owner = seat.local ? seatOf(state, seat.player ?? "") : undefined;
  return [
    seat.team !== null && teamName(seat.team),
    isMyOwn(seat) && gettext("You"),
    seat.level !== null && gettext("Computer"),
    seat.player !== null && !seat.local && seat.player === state.host && gettext("Host"),
    owner &&
      (isMyOwn(owner)
        ? gettext("On this device")
        : format(gettext("On the device of %(name)s"), { name: nameOf(state, owner) })),
    !seat.online && gettext("Offline"),
    seat.wins > 0 &&
      format(ngettext("%(count)s win", "%(count)s wins", seat.wins), { count: seat.wins }),
  ].filter((tag) => typeof tag === "string");
}

/** My own is the way to another. @param {Seat} seat */
function portrait(seat) {
  const picture = markedFace(seat);
  if (seat.colour) {
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", colourName(colourOf(seat)));
  }
  if (!isMyOwn(seat)) return picture;
  const pick = async () => {
    const { pickAvatar } = await import("../../people/avatar-picker.js");
    const avatar = await pickAvatar(seat.avatar);
    if (avatar) await saveSettings({ avatar });
  };
  const own = button("avatar", gettext("Change my picture"), pick, { kind: "icon quiet own-face" });
  own.append(picture, icon("edit"));
  return own;
}

/** @param {State} state @param {Seat} seat */
function mayFree(state, seat) {
  if (isMyOwn(seat)) return false;
  return inMyCare(state).includes(seat) || (amHost(state) && state.private);
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {number} index
 */
function freeSeat(table, state, index) {
  const addComputer = async () => (await import("./add-seat.js")).addComputer(table);
  return h(
    "li",
    { class: "chair free" },
    h("span", { class: "avatar", "aria-hidden": "true" }),
    h("span", { class: "chair-name" }, gettext("Free seat")),
    amHost(state) &&
      button(`add-${index}`, gettext("Add a computer"), addComputer, {
        kind: "small",
      }),
  );
}

/** @param {Table} table */
export function chairs(table) {
  const element = h("ul", { class: "chairs plain-list", "aria-label": gettext("Seats") });
  /** The one seat whose colour and team are laid out: mine, or the last that I added or opened. */
  let openId = 0;
  /** @type {number[] | undefined} */
  let known;

  /** @param {State} state @param {Seat} seat @param {boolean} open */
  function takenSeat(state, seat, open) {
    const name = nameOf(state, seat);
    const unfold = () => {
      openId = seat.id;
      draw(table.state ?? state);
      /** @type {HTMLElement | null} */ (element.querySelector(".picks :checked"))?.focus();
    };
    return h(
      "li",
      { class: seat.online ? "chair" : "chair offline", "data-seat-id": seat.id },
      portrait(seat),
      h(
        "span",
        { class: "chair-name" },
        nameButton(seat, { table }),
        h("small", {}, seatTags(state, seat).join(" · ")),
      ),
      h("span", { class: "plate-bubble" }),
      !open &&
        inMyCare(state).includes(seat) &&
        button(`pick-${seat.id}`, format(gettext("Choose for %(name)s"), { name }), unfold, {
          kind: "icon quiet",
          symbol: "edit",
        }),
      mayFree(state, seat) &&
        button(
          `turn-away-${seat.id}`,
          format(gettext("Free the seat of %(name)s"), { name }),
          () => turnAway(table, seat, name),
          { kind: "icon quiet", symbol: "close" },
        ),
      open && picks(table, state, seat),
    );
  }

  /** @param {State} state */
  function draw(state) {
    const mine = inMyCare(state);
    const added = known && mine.find((seat) => !known?.includes(seat.id) && hasPicks(state, seat));
    known = mine.map((seat) => seat.id);
    openId = added?.id ?? openId;
    const open = mine.find((seat) => seat.id === openId) ?? mine.find(isMyOwn);
    redraw(
      element,
      ...state.seats.map((seat) => takenSeat(state, seat, seat === open)),
      ...Array.from({ length: freeSeats(state) }, (_, index) => freeSeat(table, state, index)),
    );
  }

  table.on("error", () => element.querySelector("form")?.reset());
  const showPicks = () => element.querySelector("form")?.scrollIntoView({ block: "nearest" });
  return { element, draw, showPicks };
}
