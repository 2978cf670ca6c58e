/** What the tournament means for the visitor: joining, waiting, going to their table, leaving. */

import { face } from "../people/faces.js";
import { ensureName, me } from "../people/me.js";
import { keepAwake } from "../play/attention.js";
import { find, h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";
import { seatName } from "../site/words.js";
import { attempt } from "../ui/attempt.js";
import { button, link, redraw } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { goToTableOnce, ownMatch } from "./summons.js";
import { pointsName } from "./words.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { Standing } from "./types.js" */

/** @param {Tournament} tournament */
async function join(tournament) {
  const reason = format(gettext("You are invited to a Ludo tournament: %(name)s."), {
    name: tournament.overview.name,
  });
  if (await ensureName({ reason, instead: gettext("Just watch") }))
    await tournament.change("POST", "/join");
}

/** @param {Tournament} tournament */
async function leave(tournament) {
  const sure =
    tournament.overview.status === "open" ||
    (await confirmDialog({
      title: gettext("Leave the tournament?"),
      body: gettext("You resign any game that you are playing, and keep the points that you have."),
      confirm: gettext("Leave the tournament"),
      danger: true,
    }));
  if (sure) await tournament.change("POST", "/leave");
}

/** @param {Tournament} tournament */
function whatComesNext({ overview, takesPlayers }) {
  const { status, tables, listed } = overview;
  if (status === "over") return gettext("Thank you for playing!");
  if (ownMatch(overview)) return gettext("Your game is on.");
  if (!takesPlayers) return gettext("The last games are still being played.");
  if (status === "open" && listed)
    return gettext("Have this page open at the start, and it takes you to your table.");
  if (status === "playing" && !tables.some(({ players }) => players.includes(me()?.id ?? "")))
    return gettext("You play from the next round. Stay on this page, and it takes you there.");
  return gettext("Stay on this page. It takes you to your table when the round begins.");
}

/** @param {Tournament} tournament @param {Standing} line */
function entrantView(tournament, line) {
  const { overview } = tournament;
  const match = ownMatch(overview);
  const words = { name: seatName(line), rank: line.rank, count: overview.standings.length };
  const ranked = line.scores.some((score) => score !== null);
  const title = ranked ? gettext("Place %(rank)s of %(count)s") : gettext("You are in, %(name)s!");
  return [
    h(
      "div",
      { class: "own-head" },
      face(line, "happy"),
      h(
        "div",
        null,
        h("h2", null, format(title, words)),
        ranked && h("p", { class: "own-points" }, pointsName(line.points)),
      ),
    ),
    h("p", null, whatComesNext(tournament)),
    match && link(match.url, gettext("Go to my table"), { kind: "primary large", symbol: "play" }),
    overview.status !== "over" &&
      button("leave", gettext("Leave the tournament"), () => leave(tournament), {
        kind: "quiet small",
      }),
  ];
}

/** @param {Tournament} tournament */
function visitorView(tournament) {
  const { status, removed } = tournament.overview;
  if (removed.includes(me()?.id ?? ""))
    return [h("p", null, gettext("The organiser has removed you from the tournament."))];
  if (tournament.organising || status === "over") return [];
  return [
    button("join", gettext("Join the tournament"), () => join(tournament), {
      kind: "primary large",
    }),
    status !== "open" &&
      h(
        "p",
        { class: "hint" },
        tournament.takesPlayers
          ? gettext("You play from the next round.")
          : gettext("The last round has begun, so there is no new game to join."),
        " ",
        gettext("Lost your place? Join again, and ask the organiser to give it back."),
      ),
  ];
}

/** @param {Tournament} tournament */
export function showOwnPart(tournament) {
  const card = find("#own-part");
  tournament.follow(() => {
    const { overview } = tournament;
    const line = tournament.lineOf(me()?.id);
    const entered = line && (!line.left || overview.status === "over");
    redraw(card, ...(entered ? entrantView(tournament, line) : visitorView(tournament)));
    if (card.hidden === card.hasChildNodes()) card.hidden = !card.hidden;
    // A phone that has gone to sleep would miss the start of the round.
    keepAwake(Boolean(entered) && tournament.takesPlayers && !overview.listed);
    const match = entered && ownMatch(overview);
    if (match) goToTableOnce(match.url);
  });
}

/** A newcomer who was sent the link has only their name to give. @param {Tournament} tournament */
export function welcome(tournament) {
  const { code, listed } = tournament.overview;
  const key = `ludo:arrived:${code}`;
  if (me()?.named || listed || !tournament.takesPlayers || tabStorage.get(key)) return;
  tabStorage.set(key, 1);
  attempt(() => join(tournament));
}
