/** What a projector shows. Nobody scrolls there, so long lists turn their own pages. */

import { face } from "../people/faces.js";
import { find, h, setText } from "../site/dom.js";
import { format, gettext, list, number } from "../site/i18n.js";
import { seatName } from "../site/words.js";
import { drawMatches } from "./matches.js";
import { medallists } from "./podium.js";
import { drawLines, rankMark, rosterEntry } from "./standings.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { Overview, Standing } from "./types.js" */

const PAGE_MS = 10_000;
const NAMES_ON_A_PAGE = 60;
const LEADERS_ON_A_PAGE = 32;
const LANES_ON_A_PAGE = 36;
const MOST_TABLES_ON_A_PAGE = 9;
const MOST_CHAMPIONS_NAMED = 3;

/** @type {<T>(items: T[], most: number, turn: number) => {shown: T[], size: number}} */
function pageOf(items, most, turn) {
  const pages = Math.ceil(items.length / most) || 1;
  const size = Math.ceil(items.length / pages);
  const start = (turn % pages) * size;
  return { shown: items.slice(start, start + size), size };
}

/** The style sheet sizes a list's text by its grid. @type {(list: HTMLElement, count: number, columns: number) => void} */
function arrange(list, count, columns) {
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(Math.ceil(count / columns) || 1));
}

/** @param {Standing} line */
const plainName = (line) => h("bdi", null, seatName(line));

/** @param {Standing} line */
function leader(line) {
  const last = line.scores[line.scores.length - 1];
  return h(
    "li",
    { class: line.left ? "leader left" : "leader" },
    rankMark(line),
    face(line),
    plainName(line),
    line.scores.length > 1 && last
      ? h("small", { class: "leader-gain", dir: "ltr" }, `+${number(last)}`)
      : null,
    h("strong", { class: "leader-points" }, number(line.points)),
  );
}

/** @param {Overview} overview */
function whoWon(overview) {
  const names = medallists(overview)
    .filter(({ rank }) => rank === 1)
    .map(seatName);
  if (names.length > MOST_CHAMPIONS_NAMED) return gettext("Congratulations, well played!");
  if (names.length > 1) return format(gettext("%(names)s win!"), { names: list(names) });
  return names.length ? format(gettext("%(name)s wins!"), { name: names[0] }) : "";
}

/** @param {Overview} overview */
function sceneOf(overview) {
  if (overview.status === "open") return "gathering";
  if (overview.status === "playing") return overview.round > 1 ? "race-and-ranks" : "race";
  return medallists(overview).length > 0 ? "podium" : "ranks";
}

/** @param {Tournament} tournament */
export function project(tournament) {
  const page = find("#projector");
  let turn = 0;

  function draw() {
    const { overview } = tournament;
    const scene = sceneOf(overview);
    page.dataset.scene = scene;
    page.classList.toggle("joinable", tournament.takesPlayers);
    find("#nobody").toggleAttribute("hidden", overview.standings.length > 0);
    setText(find("#champions"), whoWon(overview));

    const names = pageOf(scene === "gathering" ? overview.standings : [], NAMES_ON_A_PAGE, turn);
    drawLines(find("#roster"), names.shown, (line) => rosterEntry(line, plainName));
    arrange(find("#roster"), names.size, names.size > 36 ? 4 : names.size > 12 ? 3 : 2);

    const lanes = overview.options.players;
    const most = Math.min(MOST_TABLES_ON_A_PAGE, Math.floor(LANES_ON_A_PAGE / lanes));
    const tables = pageOf(overview.tables, most, turn);
    const inTwoRows = scene === "race" && tables.size > 2 && tables.size < MOST_TABLES_ON_A_PAGE;
    const abreast = Math.ceil(inTwoRows ? tables.size / 2 : Math.sqrt(tables.size)) || 1;
    drawMatches(find("#matches"), tournament, tables.shown, { links: false });
    arrange(find("#matches"), tables.size, abreast);
    find("#matches").style.setProperty("--lanes", String(lanes));

    const leaders = pageOf(overview.standings, LEADERS_ON_A_PAGE, turn);
    const columns = Math.ceil(leaders.size / (scene === "ranks" ? 11 : 16)) || 1;
    drawLines(find("#leaders"), leaders.shown, leader);
    arrange(find("#leaders"), leaders.size, columns);
  }

  tournament.follow(draw);
  setInterval(() => {
    turn++;
    draw();
  }, PAGE_MS);
}
