/** The organiser's one next step, on the tournament's page and on the projector. */

import { format, gettext } from "../site/i18n.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";

/** @import { Tournament } from "./tournament.js" */

/** @param {Tournament} tournament */
export const fewestPlayers = ({ overview }) => (overview.status === "open" ? 4 : 2);

/** @param {Tournament} tournament @param {number} round */
async function endRound(tournament, round) {
  const sure = await confirmDialog({
    title: format(gettext("End round %(round)s now?"), { round }),
    body: gettext("The games stop, and whoever is furthest ahead at each table wins."),
    confirm: gettext("End the round"),
  });
  if (sure) await tournament.change("POST", "/end-round", { round });
}

/** @param {Tournament} tournament */
export function roundButton(tournament) {
  const { status, round } = tournament.overview;
  if (!tournament.organising || status === "over") return null;
  // `redraw` keeps a button that looks the same, so its round must show in its label.
  if (status === "playing") {
    const label = format(gettext("End round %(round)s"), { round });
    return button("round", label, () => endRound(tournament, round), { symbol: "flag" });
  }
  const next = { round: round + 1 };
  const start = button(
    "round",
    format(gettext("Start round %(round)s"), next),
    () => tournament.change("POST", "/next-round", next),
    { kind: "primary", symbol: "play" },
  );
  // Still pressable: the server then says how many it takes.
  if (tournament.entrants.length < fewestPlayers(tournament))
    start.setAttribute("aria-disabled", "true");
  return start;
}
