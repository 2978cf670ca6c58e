/** The fields that are asked when a tournament is made, and can be changed later. */

import { h } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { segments, toggle } from "../ui/fields.js";

/** @import { ChatMode } from "./types.js" */

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** @param {string} value */
export function nameField(value) {
  const input = h("input", {
    id: "tournament-title",
    name: "name",
    value,
    dir: "auto",
    required: true,
    autocomplete: "off",
  });
  const label = h("label", { for: input.id }, gettext("Name of the tournament"));
  return { element: h("div", { class: "field" }, label, input), read: () => input.value };
}

/** @param {ChatMode} value */
export function chatField(value) {
  let chosen = value;
  const element = segments({
    name: "chat",
    legend: gettext("Chat at the tables"),
    choices: /** @type {[ChatMode, string][]} */ ([
      ["text", pgettext("chat", "On")],
      ["phrases", gettext("Ready-made phrases")],
      ["off", pgettext("chat", "Off")],
    ]),
    value,
    onChange: (choice) => {
      chosen = choice;
    },
  });
  return { element, read: () => chosen };
}

/** As a `datetime-local` field wants it. @param {number} moment */
function localTime(moment) {
  const offset = new Date(moment).getTimezoneOffset() * MINUTE_MS;
  return new Date(moment - offset + MINUTE_MS / 2).toISOString().slice(0, 16);
}

/**
 * For the staff.
 * @param {number | null} startsInMs null if it is not listed
 */
export function listingField(startsInMs) {
  const listed = startsInMs !== null;
  const fullHour = Math.ceil(Date.now() / HOUR_MS + 0.5) * HOUR_MS;
  const value = localTime(listed ? Date.now() + startsInMs : fullHour);
  const input = h("input", { id: "starts-at", type: "datetime-local", value, required: listed });
  const label = h("label", { for: input.id }, gettext("Starting time"));
  const time = h("div", { class: "field", hidden: !listed }, label, input);
  const element = h(
    "div",
    { class: "stack" },
    toggle({
      name: "listed",
      label: gettext("List it in the lobby"),
      hint: gettext("Anyone can join, and the rounds start by themselves."),
      checked: listed,
      onChange: (on) => {
        time.hidden = !on;
        input.required = on;
      },
    }),
    time,
  );

  /** Nothing, unless it was changed. */
  function read() {
    if (time.hidden) return listed ? { starts_in_ms: null } : {};
    if (listed && input.value === value) return {};
    return { starts_in_ms: new Date(input.value).getTime() - Date.now() };
  }

  return { element, read };
}
