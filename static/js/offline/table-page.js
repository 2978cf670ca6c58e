/** What a table's page has only in an offline game. */

import { find } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { addPrompts, redrawPrompts } from "../table/prompts.js";
import { button } from "../ui/buttons.js";
import { cannotBeKept, LocalTable } from "./local-table.js";
import { sendFinishedGames } from "./upload.js";

/** @import { OfflineBoot, State } from "../table/types.js" */

/** @param {LocalTable} table */
function offerUndo(table) {
  const undo = find("#undo-button");
  undo.addEventListener("click", () => table.send({ type: "undo", seq: table.state?.seq }));
  table.on("state", (/** @type {State} */ { status }) => {
    undo.hidden = status !== "playing";
    undo.setAttribute("aria-disabled", String(table.kept?.undo === null));
  });
}

/** @param {LocalTable} table */
function warnIfNotKept(table) {
  let read = false;
  const dismiss = () => {
    read = true;
    redrawPrompts();
  };
  addPrompts(() => {
    if (read || table.state?.status !== "playing" || !table.kept || table.waitsForMe) return [];
    const buttons = [button("not-kept-read", gettext("Got it"), dismiss, { kind: "small" })];
    return [{ name: "not-kept", text: cannotBeKept(), buttons }];
  });
}

/** @param {LocalTable} table */
function sendWhenOver(table) {
  table.on("state", (/** @type {State} */ { status }) => {
    if (status === "over" && table.previous?.status === "playing") sendFinishedGames();
  });
}

/** @param {OfflineBoot} boot */
export function localTable(boot) {
  const table = new LocalTable(boot);
  offerUndo(table);
  warnIfNotKept(table);
  sendWhenOver(table);
  return table;
}
