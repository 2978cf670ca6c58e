/** The time for a turn, and for the whole game. */

import { h } from "../site/dom.js";
import { format, gettext, ngettext, pgettext } from "../site/i18n.js";
import { segments } from "../ui/fields.js";
import { USUAL_SECONDS } from "./remembered.js";

const TURN_SECONDS = [10, USUAL_SECONDS, 30, 60];
const GAME_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];

/** A table opened through the API may have any value. @param {number[]} usual @param {number | null} value */
const including = (usual, value) =>
  [...new Set([...usual, value ?? usual[0]])].sort((a, b) => a - b);

/** @param {number | null} value @param {(seconds: number | null) => void} onChange */
export function timerField(value, onChange) {
  /** @type {[number | null, string][]} */
  const choices = including(TURN_SECONDS, value).map((count) => [
    count,
    format(pgettext("seconds, short", "%(count)s s"), { count }),
  ]);
  return segments({
    name: "turn_seconds",
    legend: gettext("Turn timer"),
    choices: [[null, pgettext("timer", "Off")], ...choices],
    value,
    onChange,
  });
}

/** @param {number | null} value @param {(minutes: number | null) => void} onChange */
export function timeLimitField(value, onChange) {
  const hint = h(
    "p",
    { class: "hint", id: "time-limit-hint", hidden: value === null },
    gettext("When the time is up, whoever is furthest ahead wins."),
  );
  const select = h(
    "select",
    { id: "time-limit", name: "minutes", "aria-describedby": hint.id },
    h("option", { value: "" }, pgettext("time limit", "None")),
    including(GAME_MINUTES, value).map((count) =>
      h(
        "option",
        { value: count, selected: count === value },
        format(ngettext("%(count)s minute", "%(count)s minutes", count), { count }),
      ),
    ),
  );
  select.addEventListener("change", () => {
    hint.hidden = !select.value;
    onChange(Number(select.value) || null);
  });
  const label = h("label", { for: select.id }, gettext("Time limit"));
  return h("div", { class: "field option-limit" }, label, select, hint);
}
