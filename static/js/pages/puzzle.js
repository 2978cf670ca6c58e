import { stayReachable } from "../network/reachable.js";
import { dayName } from "../puzzle/calendar.js";
import { showPuzzle } from "../puzzle/puzzle-page.js";
import { localDay } from "../puzzle/today.js";
import { find, readJson } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { load } from "../ui/load.js";

/** @type {import("../puzzle/types.js").PuzzleBoot} */
const boot = readJson("puzzle-boot");
const opened = localDay();
// The middle one of the three, since a device's clock may be wrong.
const today = [boot.west, opened, boot.east].sort()[1];
const day = boot.day ?? today;

find("#puzzle-date").textContent = dayName(day);
// A tab that was left open overnight moves on to the new day.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && localDay() !== opened) location.reload();
});
await startSite();
stayReachable();
await load(find("#puzzle-board"), () => showPuzzle({ ...boot, day, today }));
