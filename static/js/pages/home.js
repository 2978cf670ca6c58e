import { offerCodeBox } from "../lobby/code-box.js";
import { openAnywhere, watchForOutages } from "../lobby/front-offline.js";
import { showFrontTables } from "../lobby/front-tables.js";
import { describeQuickPlay } from "../lobby/quick-play.js";
import { offerWaysToPlay } from "../lobby/ways-to-play.js";
import { stayReachable } from "../network/reachable.js";
import { usualOptions } from "../options/remembered.js";
import { face } from "../people/faces.js";
import { showPuzzleCard } from "../puzzle/front-card.js";
import { onSettings, settings } from "../settings/settings.js";
import { find, readJson } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { isKeptCopy } from "../site/visitor.js";
import {
  houseRuleName,
  levelName,
  playerCount,
  timeLimitName,
  timerName,
  variantName,
} from "../site/words.js";

/** One click starts a game with the remembered options, so the buttons say which. */
function describeUsualGames() {
  if (!settings().options) return;
  for (const mode of /** @type {const} */ (["computer", "friends"])) {
    const {
      variant,
      players,
      turn_seconds,
      minutes,
      computers = [],
      house_rules,
    } = usualOptions(mode);
    const levels = [...new Set(computers)].map(levelName);
    const timer = turn_seconds ? [timerName(turn_seconds)] : [];
    const words = [
      variantName(variant),
      playerCount(players),
      ...levels,
      ...timer,
      ...(minutes ? [timeLimitName(minutes)] : []),
      ...house_rules.map(houseRuleName),
    ];
    find(`#about-${mode}`).textContent = words.join(" · ");
  }
}

function drawFaces() {
  for (const spot of document.querySelectorAll(".way-picture > .face:empty"))
    spot.replaceWith(face({ avatar: spot.getAttribute("data-avatar") }));
}

showFrontTables(readJson("front-tables"));
drawFaces();
showPuzzleCard();
// Back from the puzzle may show this page as it was left.
addEventListener("pageshow", showPuzzleCard);
const started = startSite();
offerWaysToPlay(started, openAnywhere);
watchForOutages();
offerCodeBox(started);
describeQuickPlay(find("#quick-wish"));
describeUsualGames();
onSettings(describeUsualGames);
await started;
if (!isKeptCopy) stayReachable();
