/** The countdown in the bar, at a table with a time limit. */

import { find, setText } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../ui/toast.js";

/** @import { Table } from "./table.js" */

const LAST_SECONDS = 60;

/** @param {number} seconds */
export const clockFace = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Table} table */
export function showTimeLeft(table) {
  const chip = find("#time-left");
  let tick = 0;
  let before = 0;
  // Without a line we can't know whether the game has paused, and the time with it.
  let fresh = false;

  function draw() {
    clearTimeout(tick);
    const { state, receivedAt } = table;
    const limit = state?.status === "playing" ? state.call_ms : null;
    if (chip.hidden !== (limit === null)) chip.hidden = limit === null;
    if (limit === null) return;
    // The other tables of a round do not wait for this one.
    const stopped = state?.paused && !state.tournament;
    const ms = Math.max(0, stopped ? limit : limit - (performance.now() - receivedAt));
    const seconds = Math.ceil(ms / 1000);
    setText(find("bdi", chip), fresh ? clockFace(seconds) : "–:––");
    if (!fresh) return;
    chip.classList.toggle("urgent", seconds <= LAST_SECONDS);
    if (before > LAST_SECONDS && seconds === LAST_SECONDS) toast(gettext("One minute left."));
    before = seconds;
    if (ms > 0 && !stopped) tick = setTimeout(draw, ms % 1000 || 1000);
  }

  table.on("state", () => {
    fresh = true;
    draw();
  });
  table.on("status", () => {
    fresh = false;
    draw();
  });
}
