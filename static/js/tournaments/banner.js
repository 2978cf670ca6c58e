/** The head of a tournament's pages: its name, how far it has come, and the one clock that matters. */

import { find, h, setText } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { playerCount } from "../site/words.js";
import { clockFace } from "../table/time-left.js";
import { redraw } from "../ui/buttons.js";
import { stageName, startingTime } from "./words.js";

/** @import { Tournament } from "./tournament.js" */

const TICK_MS = 250;
const HOUR_MS = 3_600_000;
const URGENT_MS = 60_000;

/** @param {Tournament} tournament @returns {{label: string, ms: number, urgent?: boolean} | null} */
function countdown(tournament) {
  const { status, tables } = tournament.overview;
  if (status !== "playing") {
    const ms = tournament.msUntil("starts_in_ms");
    if (!ms) return null;
    return { label: ms > HOUR_MS ? gettext("Starts on") : gettext("Starts in"), ms };
  }
  const arrival = tournament.msUntil("arrival_ms");
  if (arrival && tables.every((table) => table.status === "waiting"))
    return { label: gettext("Starts within"), ms: arrival };
  const ms = tournament.msUntil("ms_left");
  return ms === null ? null : { label: gettext("Time left"), ms, urgent: ms <= URGENT_MS };
}

/** @param {Tournament} tournament */
export function showBanner(tournament) {
  const clock = find("#tournament-clock");
  const [label, time] = [h("small"), h("bdi")];
  clock.append(label, time);

  function drawClock() {
    const shown = countdown(tournament);
    if (clock.hidden !== !shown) clock.hidden = !shown;
    if (!shown) return;
    const distant = shown.ms > HOUR_MS && tournament.overview.status !== "playing";
    setText(label, shown.label);
    setText(time, distant ? startingTime(shown.ms) : clockFace(Math.ceil(shown.ms / 1000)));
    clock.classList.toggle("urgent", Boolean(shown.urgent));
    clock.classList.toggle("distant", distant);
  }

  tournament.follow(() => {
    const { overview } = tournament;
    const { status, round, rounds } = overview;
    const count = status === "open" ? ` · ${playerCount(tournament.entrants.length)}` : "";
    const marks = Array.from({ length: status === "over" ? 0 : rounds }, (_, index) => {
      const now = status === "playing" && index === round - 1;
      return h("i", { class: now ? "now" : index < round ? "done" : null });
    });
    setText(find("#tournament-name"), overview.name);
    setText(find("#tournament-status"), stageName(overview) + count);
    redraw(find("#round-marks"), ...marks);
    drawClock();
  });
  setInterval(drawClock, TICK_MS);
}
