import { stayAwake } from "../play/attention.js";
import { mountGame } from "../play/game.js";
import { keepConnected } from "../screen/connection.js";
import { drawGathering } from "../screen/gathering.js";
import { ScreenTable } from "../screen/screen-table.js";
import { drawWinner } from "../screen/winner.js";
import { find, h, readJson } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { showReactions } from "../table/chat/reactions.js";
import { showTimeLeft } from "../table/time-left.js";
import { loopbackNote } from "../table/waiting/share.js";

/** @import { State, TableBoot } from "../table/types.js" */

/** @type {TableBoot} */
const boot = readJson("table-boot");
const table = new ScreenTable(boot.code);

await startSite();
stayAwake();
keepConnected(table);
if (boot.loopback_only) find(".screen-company").append(loopbackNote());

table.on("state", (/** @type {State} */ state) => {
  find("#screen").dataset.scene = state.status === "waiting" ? "waiting" : "game";
  if (state.status === "waiting") drawGathering(state);
  if (state.status !== "over") drawWinner(state);
});
// The winner is named once the last piece has landed.
table.on("settled", drawWinner);
mountGame(table, { stage: find("#stage"), moveList: h("div") });
showReactions(table);
showTimeLeft(table);

if (find("#cookies-off").hidden) table.connect();
