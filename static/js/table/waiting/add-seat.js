/** Filling a free seat from here: with a computer, or with someone who shares this device. */

import { h } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { LEVELS, levelName } from "../../site/words.js";
import { onSubmit } from "../../ui/attempt.js";
import { openDialog } from "../../ui/dialog.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export async function addComputer(table) {
  const level = await openDialog({
    name: "add-computer",
    title: gettext("Add a computer"),
    body: h("p", {}, gettext("How well should it play?")),
    actions: LEVELS.map((level) => ({ label: levelName(level), value: level })),
  }).closed;
  if (LEVELS.some((known) => known === level)) table.request({ type: "add_computer", level });
}

/** @param {Table} table */
export function addLocal(table) {
  const input = h("input", {
    id: "local-name",
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "words",
    dir: "auto",
    "aria-describedby": "local-hint",
  });
  const errorBox = h("p", { class: "error", role: "alert" });
  const form = h(
    "form",
    { class: "field", id: "local-form" },
    h("label", { for: input.id }, gettext("Their name")),
    input,
    h(
      "p",
      { class: "hint", id: "local-hint" },
      gettext("They get a seat of their own, and you pass this device between you."),
      " ",
      Boolean(table.state?.turn_seconds) && gettext("The table will have no turn timer."),
    ),
    errorBox,
  );
  async function add() {
    const before = table.mySeats().length;
    const message = { type: "add_local", name: input.value.trim() };
    await table.change(message, () => table.mySeats().length > before);
    dialog.close();
  }
  onSubmit(form, add, errorBox);
  const dialog = openDialog({
    name: "add-local",
    title: gettext("Add someone on this device"),
    body: form,
    actions: [{ label: gettext("Add"), kind: "primary", submits: form.id }],
  });
  const stop = table.on("state", ({ status }) => status === "waiting" || dialog.close());
  dialog.closed.then(stop);
}
