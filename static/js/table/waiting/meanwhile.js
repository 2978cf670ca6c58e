/**
 * A game against the computer while waiting at a public table. A second line to that table keeps
 * the seat, and tells us when someone comes.
 */

import { api } from "../../network/api.js";
import { resized } from "../../options/fit.js";
import { format, gettext, ngettext } from "../../site/i18n.js";
import { link } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import { namesOf, others } from "../players.js";
import { addPrompts, redrawPrompts } from "../prompts.js";
import { Table } from "../table.js";

/** @import { Prompt } from "../prompts.js" */
/** @import { State } from "../types.js" */

/** @param {State} state The table to wait at. */
export async function playMeanwhile(state) {
  const options = { ...resized(state, 2), computers: ["medium"] };
  const game = await api("POST", "/api/v1/tables", options);
  location.assign(`/t/${game.code}/?waiting=${state.code}`);
}

/**
 * @param {Table} waiting
 * @returns {Prompt[]}
 */
function prompts(waiting) {
  const { state } = waiting;
  if (waiting.line?.status.name === "refused" || (state && waiting.mySeats().length === 0)) {
    const text = gettext("You no longer have a seat at the table where you were waiting.");
    return [{ name: "meanwhile-lost", text, buttons: [link("/lobby/", gettext("Find a game"))] }];
  }
  if (!state) return [];
  const guests = others(state);
  if (guests.length === 0) {
    const text = gettext("Your table is still listed.");
    return [
      { name: "meanwhile", text, buttons: [link(`/t/${state.code}/`, gettext("Go to the table"))] },
    ];
  }
  const text = ngettext(
    "%(names)s has joined your table!",
    "%(names)s have joined your table!",
    guests.length,
  );
  return [
    {
      name: "meanwhile-arrived",
      urgent: true,
      text: format(text, { names: namesOf(state, guests) }),
      buttons: [link(`/t/${state.code}/`, gettext("Go to the table"), { kind: "primary" })],
    },
  ];
}

/** @param {string} code The table where I am waiting. */
export function keepSeatAt(code) {
  const waiting = new Table(encodeURIComponent(code));
  waiting.on("state", (/** @type {State} */ state) => {
    const before = waiting.previous ? others(waiting.previous).length : 0;
    if (others(state).length > before) sound("arrive");
  });
  waiting.on("state", redrawPrompts);
  waiting.on("status", redrawPrompts);
  addPrompts(() => prompts(waiting));
  waiting.connect();
}
