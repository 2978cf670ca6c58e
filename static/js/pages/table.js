import { find, readJson } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { toast } from "../site/toast.js";
import { watchAbsences } from "../table/absence.js";
import { mountBar } from "../table/bar.js";
import { mountChat } from "../table/chat.js";
import { reportConnection } from "../table/connection.js";
import { redrawPrompts } from "../table/prompts.js";
import { takePartInTheDice } from "../table/ready.js";
import { runScenes } from "../table/scenes.js";
import { runSeatRequests } from "../table/seat-requests.js";
import { arrive } from "../table/seating.js";
import { Table } from "../table/session.js";
import { SidePanel } from "../table/side-panel.js";
import { runTimerVote } from "../table/timer-vote.js";
import { reportLostSeats } from "../table/unseated.js";

/** @import { TableBoot } from "../table/types.js" */

/** @type {TableBoot} */
const boot = readJson("table-boot");
const table = new Table(boot.code);

// A welcome after signing in would take room from the board all evening.
for (const notice of document.querySelectorAll(".site-notices > [role=status]")) {
  notice.remove();
  toast(notice.textContent ?? "");
}

mountBar(table, boot);
await startSite();

reportConnection(table);
reportLostSeats(table);
takePartInTheDice(table);
runScenes(table, boot);
mountChat(table, new SidePanel(table));
watchAbsences(table);
runSeatRequests(table);
runTimerVote(table);
table.on("state", redrawPrompts);

// Without cookies the server would only refuse, and the notice says it better.
if (find("#cookies-off").hidden) await arrive(table, boot);
else find("#table").hidden = true;

const waitingAt = new URLSearchParams(location.search).get("waiting");
if (waitingAt) (await import("../table/meanwhile.js")).keepSeatAt(waitingAt);
