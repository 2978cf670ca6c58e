import { offerCodeBox } from "../lobby/code-box.js";
import { showMyTables } from "../lobby/my-tables.js";
import { offerWaysToPlay } from "../lobby/ways-to-play.js";
import { find } from "../site/dom.js";
import { stayReachable } from "../site/reachable.js";
import { onSettings, settings } from "../site/settings.js";
import { startSite } from "../site/start.js";
import { usualOptions } from "../site/table-options.js";
import { houseRuleName, levelName, playerCount, variantName } from "../site/words.js";

/** One click starts a game with remembered options, so the button says which. */
function describeComputerGame() {
  if (!settings().options) return;
  const { variant, players, computers = [], house_rules } = usualOptions("computer");
  const words = [
    variantName(variant),
    playerCount(players),
    ...new Set(computers.map(levelName)),
    ...house_rules.map(houseRuleName),
  ];
  find("#about-computer").textContent = words.join(" · ");
}

const started = startSite();
offerWaysToPlay(started);
offerCodeBox(started);
describeComputerGame();
onSettings(describeComputerGame);
await started;
stayReachable();
await showMyTables();
