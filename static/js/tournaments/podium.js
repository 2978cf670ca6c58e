/** The first three places. Those who are level share a step. */

import { face } from "../people/faces.js";
import { motionPace } from "../play/pace.js";
import { find, h } from "../site/dom.js";
import { number } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";
import { seatName } from "../site/words.js";
import { redraw } from "../ui/buttons.js";
import { crown, podiumStep } from "../ui/podium.js";
import { sound } from "../ui/sound.js";
import { pointsName } from "./words.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { Overview, Standing } from "./types.js" */

const MOST_ON_A_STEP = 8;

/** @param {Overview} overview */
export const medallists = ({ status, standings }) =>
  status === "over" ? standings.filter(({ rank, points }) => rank <= 3 && points > 0) : [];

/** @param {Standing} line */
const player = (line) =>
  h(
    "div",
    { class: "standing-player" },
    line.rank === 1 && crown(),
    face(line, "happy"),
    h(
      "span",
      { class: "standing-words" },
      h("span", { class: "name" }, h("bdi", null, seatName(line))),
    ),
  );

/** @param {Standing[]} level */
function step(level) {
  const people = level.slice(0, MOST_ON_A_STEP).map(player);
  const more = level.length - people.length;
  if (more) people.push(h("div", { class: "standing-player", dir: "ltr" }, `+${number(more)}`));
  const [{ rank, points }] = level;
  const element = podiumStep(
    { place: rank, raised: true },
    people,
    h("small", null, pointsName(points)),
  );
  element.style.setProperty("--abreast", String(Math.min(people.length, 4)));
  return element;
}

/** Once in a tab, and not at every reload. @param {string} code */
async function celebrate(code) {
  const key = `ludo:celebrated:${code}:${location.pathname}`;
  if (tabStorage.get(key)) return;
  tabStorage.set(key, 1);
  sound("win");
  if (motionPace() === 0) return;
  find("#podium").classList.add("rising");
  const confetti = await import("../play/confetti.js").catch(() => null);
  confetti?.throwConfetti([2, 4, 5]);
}

/** @param {Tournament} tournament */
export function showPodium(tournament) {
  const podium = find("#podium");
  tournament.follow(() => {
    const best = medallists(tournament.overview);
    const levels = [1, 2, 3].map((place) => best.filter(({ rank }) => rank === place));
    redraw(podium, ...levels.filter((level) => level.length > 0).map(step));
    podium.hidden = best.length === 0;
    if (best.length > 0) celebrate(tournament.overview.code);
  });
}
