/** Every finished table, with its replay. Fetched only while the fold is open. */

import { api } from "../network/api.js";
import { find, h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { seatName } from "../site/words.js";
import { attempt } from "../ui/attempt.js";
import { redraw } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { earned, peopleAt } from "./matches.js";
import { tableName } from "./words.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { PastRound } from "./types.js" */

/** @param {Tournament} tournament @param {PastRound} past */
function roundSection(tournament, { round, tables }) {
  const rows = tables.map(({ number, game, seats }) =>
    h(
      "li",
      { class: "past-table" },
      h("strong", { id: `past-${round}-${number}` }, tableName(number)),
      game &&
        h(
          "a",
          {
            class: "button quiet small",
            href: `/games/${game}/`,
            "data-key": game,
            "aria-describedby": `past-${round}-${number}`,
          },
          icon("play"),
          gettext("Replay"),
        ),
      h(
        "p",
        null,
        peopleAt(tournament, seats).map((seat) =>
          h("span", null, h("bdi", null, seatName(seat)), " ", earned(seat)),
        ),
      ),
    ),
  );
  return h(
    "div",
    null,
    h("h2", null, format(gettext("Round %(round)s"), { round })),
    h("ul", { class: "plain-list" }, rows),
  );
}

/** @param {Tournament} tournament */
export function offerPastRounds(tournament) {
  /** @type {HTMLDetailsElement} */
  const fold = find("#past-rounds");
  let fetchedFor = "";

  async function draw() {
    const { round, tables, standings } = tournament.overview;
    fold.hidden = round <= 1 && !tables.some(({ status }) => status === "over");
    const wanted = JSON.stringify(standings);
    if (!fold.open || wanted === fetchedFor) return;
    fetchedFor = wanted;
    const fetched = await attempt(async () => {
      /** @type {{rounds: PastRound[]}} */
      const { rounds } = await api("GET", `${tournament.path}/rounds`);
      if (wanted !== fetchedFor) return;
      const sections = rounds.reverse().map((past) => roundSection(tournament, past));
      redraw(find(".stack", fold), ...sections);
    });
    if (!fetched) fetchedFor = "";
  }

  fold.addEventListener("toggle", draw);
  tournament.follow(draw);
}
