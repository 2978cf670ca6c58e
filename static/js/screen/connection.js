/** What a TV says of its line. Nobody is at hand to press a button, so it tries again itself. */

import { find } from "../site/dom.js";
import { gettext } from "../site/i18n.js";

/** @import { Table } from "../table/table.js" */

const GRACE_MS = 1000;
const RETRY_MS = 30_000;

/** @param {Table} table */
export function keepConnected(table) {
  const note = find("#screen-line");
  let timer = 0;

  table.on("status", ({ name, error }) => {
    clearTimeout(timer);
    if (name === "open") note.textContent = "";
    if (name === "reconnecting") {
      timer = setTimeout(() => note.replaceChildren(gettext("Reconnecting…")), GRACE_MS);
    }
    if (name !== "refused") return;
    find("#screen").dataset.scene = "refused";
    note.textContent = error.message;
    if (error.code !== "table_not_found") timer = setTimeout(() => table.connect(), RETRY_MS);
  });
}
