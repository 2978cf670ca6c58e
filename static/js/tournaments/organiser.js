/** The organiser's card, and the list of those whom they have removed. */

import { me } from "../people/me.js";
import { find, h, setText } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { seatName } from "../site/words.js";
import { button, link, redraw } from "../ui/buttons.js";
import { fewestPlayers, roundButton } from "./round-buttons.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { TournamentBoot } from "./types.js" */

/** @param {Tournament} tournament */
function advice(tournament) {
  const { status, tables, listed } = tournament.overview;
  if (status === "playing") {
    const count = tables.filter((table) => table.status !== "over").length;
    const words = ngettext(
      "%(count)s table has yet to finish.",
      "%(count)s tables have yet to finish.",
      count,
    );
    return format(words, { count });
  }
  const count = fewestPlayers(tournament) - tournament.entrants.length;
  if (count > 0) {
    const words = ngettext(
      "It takes %(count)s more player to start.",
      "It takes %(count)s more players to start.",
      count,
    );
    return format(words, { count });
  }
  if (listed)
    return gettext("This tournament is in the lobby, and its rounds start by themselves.");
  return gettext("Start when everyone is ready. Latecomers join the next round.");
}

/** @param {Tournament} tournament @param {TournamentBoot} boot */
function buttons(tournament, boot) {
  const line = tournament.lineOf(me()?.id);
  // A tab of its own can be dragged to the projector, while this one keeps the controls.
  const projector = link(`${tournament.overview.url}screen/`, gettext("Projector view"), {
    symbol: "tv",
  });
  projector.target = "_blank";
  const edit = async () => (await import("./settings-dialog.js")).openSettings(tournament, boot);
  const join = () => tournament.change("POST", "/join");
  return [
    roundButton(tournament),
    projector,
    button("settings", gettext("Chat and more"), edit, { symbol: "settings" }),
    (!line || line.left) &&
      tournament.takesPlayers &&
      button("join", gettext("Join as a player"), join, { kind: "quiet", symbol: "plus" }),
  ];
}

/** @param {Tournament} tournament @param {TournamentBoot} boot */
export function showOrganiser(tournament, boot) {
  const names = new Map(Object.entries(boot.removed_names));

  /** @param {string} player */
  function removedRow(player) {
    const readmit = () => tournament.change("POST", `/players/${player}/readmit`);
    const back = button(player, gettext("Let back in"), readmit, { kind: "small" });
    back.setAttribute("aria-describedby", `removed-${player}`);
    const name = h("bdi", { id: `removed-${player}` }, names.get(player) ?? gettext("Guest"));
    return h("li", { class: "removed-player" }, name, back);
  }

  tournament.follow(() => {
    const { status, standings, removed } = tournament.overview;
    const inCharge = tournament.organising && status !== "over";
    find("#organiser").toggleAttribute("hidden", !inCharge);
    find("#to-projector").toggleAttribute("hidden", inCharge);
    find("#removed").toggleAttribute("hidden", !tournament.organising || removed.length === 0);
    if (!tournament.organising) return;
    for (const line of standings) names.set(line.player, seatName(line));
    setText(find("#organiser-note"), advice(tournament));
    redraw(find("#organiser-buttons"), ...buttons(tournament, boot));
    redraw(find("#removed ul"), ...removed.map(removedRow));
  });
}
