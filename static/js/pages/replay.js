import { loadGeometry } from "../board/geometry.js";
import { api } from "../network/api.js";
import { stayReachable } from "../network/reachable.js";
import { showHearts } from "../people/names.js";
import { mountChart } from "../replay/chart.js";
import { mountControls } from "../replay/controls.js";
import { reportOnDice } from "../replay/dice-report.js";
import { luckAndChoices } from "../replay/luck.js";
import { costliestMoves } from "../replay/mistakes.js";
import { Players } from "../replay/players.js";
import { Playhead } from "../replay/playhead.js";
import { mountStage } from "../replay/stage.js";
import { mountTurnLink } from "../replay/turn-link.js";
import { find, readJson } from "../site/dom.js";
import { showLocalDates } from "../site/local-dates.js";
import { startSite } from "../site/start.js";
import { load } from "../ui/load.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { ReplayBoot, Review } from "../replay/types.js" */

/** @type {ReplayBoot} */
const game = readJson("replay-boot");
const players = new Players(game);

async function showReplay() {
  const [geometry, { moments }] = await Promise.all([
    loadGeometry(game.variant, game.house_rules),
    api("GET", `/api/v1/games/${game.id}/replay`),
  ]);
  const playhead = new Playhead(moments);
  mountTurnLink(playhead);
  mountStage(playhead, geometry, players);
  mountControls(playhead);
  load(find("#review-report"), () => showReview(playhead, geometry));
}

/** @param {Playhead} playhead @param {Geometry} geometry */
async function showReview(playhead, geometry) {
  // Browsers keep the answer, so another version needs another address.
  /** @type {Review} */
  const review = await api("GET", `/api/v1/games/${game.id}/review?v=${game.review_version}`);
  mountChart(playhead, review.chances, players);
  find("#review-report").replaceChildren(
    ...luckAndChoices(review, players, game.called),
    ...costliestMoves(review, playhead, geometry, players),
  );
}

async function checkTheDice() {
  find("#check-dice").hidden = true;
  await load(find("#dice-report"), () => reportOnDice(game.id, players));
  find("#dice").focus({ preventScroll: true });
  find("#dice").scrollIntoView({ block: "start" });
}

function checkIfAsked() {
  if (location.hash === "#dice") checkTheDice();
}

showLocalDates();
showHearts();
await startSite();
stayReachable();
if (!game.offline) {
  find("#check-dice").addEventListener("click", checkTheDice);
  addEventListener("hashchange", checkIfAsked);
  checkIfAsked();
}
await load(find("#board"), showReplay);
