import { nameButton } from "../people/names.js";
import { find, h, readJson, setText } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { startSite } from "../site/start.js";
import { seatName } from "../site/words.js";
import { invitationBox } from "../table/waiting/share.js";
import { showBanner } from "../tournaments/banner.js";
import { gameSummary } from "../tournaments/game-summary.js";
import { drawMatches } from "../tournaments/matches.js";
import { showOrganiser } from "../tournaments/organiser.js";
import { showOwnPart, welcome } from "../tournaments/own-part.js";
import { offerPastRounds } from "../tournaments/past-rounds.js";
import { showPodium } from "../tournaments/podium.js";
import { drawLines, rosterEntry, standingRow } from "../tournaments/standings.js";
import { goToTableOnce, onSummons } from "../tournaments/summons.js";
import { Tournament } from "../tournaments/tournament.js";
import { onPress } from "../ui/attempt.js";
import { icon } from "../ui/icons.js";

/** @import { Standing, TournamentBoot } from "../tournaments/types.js" */

/** @type {TournamentBoot} */
const boot = readJson("tournament-boot");
const tournament = new Tournament(boot.overview);
/** @type {HTMLDetailsElement} */
const invitation = find("#invitation");
let statusDrawn = "";

/** A name opens the player's card, or for the organiser what they can do. @param {Standing} line */
function naming(line) {
  if (!tournament.organising) return nameButton(line);
  const name = seatName(line);
  const label = format(gettext("Rename or remove %(name)s"), { name });
  const about = { class: "name", type: "button", "aria-label": label, title: label };
  const button = h("button", about, h("bdi", null, name), icon("edit"));
  onPress(button, async () =>
    (await import("../tournaments/player-dialog.js")).openPlayer(tournament, line),
  );
  return button;
}

function draw() {
  const { status, round, standings, tables } = tournament.overview;
  if (status !== statusDrawn) {
    statusDrawn = status;
    find("#tournament").dataset.status = status;
    find("#round").hidden = status !== "playing";
    find("#another").hidden = status !== "over";
    find("#standings").hidden = round === 0;
    invitation.open = status === "open" && tournament.organising;
    find("#past-rounds").toggleAttribute("open", status === "over" && tournament.organising);
  }
  invitation.toggleAttribute("hidden", !tournament.takesPlayers);
  find("#nobody").toggleAttribute("hidden", status !== "open" || standings.length > 0);
  const unplayed = status === "over" ? gettext("No round was played") : gettext("Players");
  setText(find("#people-title"), round ? gettext("Standings") : unplayed);
  drawLines(find("#roster"), round ? [] : standings, (line) => rosterEntry(line, naming));
  drawLines(find("#standings tbody"), round ? standings : [], (line) => standingRow(line, naming));
  drawMatches(find("#matches"), tournament, status === "playing" ? tables : [], { links: true });
}

invitation.append(
  invitationBox(boot, {
    codeLabel: gettext("Tournament code"),
    linkLabel: gettext("Link to this tournament"),
    screen: null,
  }),
);
find("#game-summary").append(...gameSummary(boot.overview.options));
showBanner(tournament);
showPodium(tournament);
showOwnPart(tournament);
showOrganiser(tournament, boot);
tournament.follow(draw);
offerPastRounds(tournament);
onSummons(boot.code, goToTableOnce);
await startSite();

// Without cookies the server would only refuse, and the notice says it better.
if (find("#cookies-off").hidden) {
  tournament.connect();
  welcome(tournament);
}
