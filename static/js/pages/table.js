import { settings } from "../settings/settings.js";
import { games } from "../site/catalogue.js";
import { find, readJson } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { isKeptCopy, rememberVisitor, visitor } from "../site/visitor.js";
import { mountBar } from "../table/bar.js";
import { mountChat } from "../table/chat/chat.js";
import { offerReactions, showReactions } from "../table/chat/reactions.js";
import { reportConnection } from "../table/connection-dialogs.js";
import { redrawPrompts } from "../table/prompts.js";
import { runQuestions } from "../table/questions.js";
import { runScenes } from "../table/scenes.js";
import { watchAbsences } from "../table/seats/absence.js";
import { reportLostSeats } from "../table/seats/lost-seat.js";
import { arrive } from "../table/seats/seating.js";
import { SidePanel } from "../table/side-panel.js";
import { Table } from "../table/table.js";
import { showTimeLeft } from "../table/time-left.js";
import { takePartInTheDice } from "../table/waiting/dice-seed.js";
import { TimeToPick } from "../table/waiting/time-to-pick.js";
import { toast } from "../ui/toast.js";

/** @import { TableBoot } from "../table/types.js" */

/** @type {TableBoot} */
const boot = readJson("table-boot");
const table = boot.offline
  ? (await import("../offline/table-page.js")).localTable(boot.offline)
  : new Table(boot.code);

// A welcome after signing in would take room from the board all evening.
for (const notice of document.querySelectorAll(".site-notices > [role=status]")) {
  notice.remove();
  toast(notice.textContent ?? "");
}

mountBar(table, boot);
await startSite();

reportConnection(table);
if (!table.offline) reportLostSeats(table);
const timeToPick = new TimeToPick(table, boot.pick_ms);
if (!table.offline) takePartInTheDice(table, timeToPick);
runScenes(table, boot, timeToPick);
mountChat(table, new SidePanel(table));
showReactions(table);
offerReactions(table);
watchAbsences(table);
runQuestions(table);
showTimeLeft(table);
table.on("state", redrawPrompts);
if (boot.tournament)
  (await import("../tournaments/at-table.js")).playInTournament(table, boot.tournament);

if (isKeptCopy) boot.played = visitor().played ?? [];
else rememberVisitor({ played: boot.played });

// Tips are fetched once a game is under way, and only for those who could get one.
let fetched = false;
table.on("settled", ({ seq, variant, house_rules }) => {
  const fresh = !boot.played.includes(games[variant].family) || house_rules.includes("teams");
  if (fetched || !seq || !fresh || !settings().tips || !table.mySeats().length) return;
  fetched = true;
  import("../tips/tips.js").then(
    ({ runTips }) => runTips(table, boot.played),
    () => {},
  );
});

// Fetched while the line is still up, and only where nobody else is playing.
const stopLooking = table.on("state", ({ solo, game }) => {
  if (table.offline || !solo || !game || !("serviceWorker" in navigator)) return;
  stopLooking();
  import("../offline/carry-on.js").then(
    ({ prepareToCarryOn }) => prepareToCarryOn(table),
    () => {},
  );
});

if (table.offline) table.connect();
else if (find("#cookies-off").hidden) await arrive(table, boot);
// Without cookies the server would only refuse, and the notice says it better.
else find("#table").hidden = true;

const waitingAt = new URLSearchParams(location.search).get("waiting");
if (waitingAt) (await import("../table/waiting/meanwhile.js")).keepSeatAt(waitingAt);
