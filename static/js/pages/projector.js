import { stayAwake } from "../play/attention.js";
import { find, h, readJson } from "../site/dom.js";
import { gettext, rich } from "../site/i18n.js";
import { startSite } from "../site/start.js";
import { loopbackNote } from "../table/waiting/share.js";
import { showBanner } from "../tournaments/banner.js";
import { showPodium } from "../tournaments/podium.js";
import { project } from "../tournaments/projector.js";
import { roundButton } from "../tournaments/round-buttons.js";
import { onSummons } from "../tournaments/summons.js";
import { Tournament } from "../tournaments/tournament.js";
import { onPress } from "../ui/attempt.js";
import { redraw } from "../ui/buttons.js";

/** @import { TournamentBoot } from "../tournaments/types.js" */

/** @type {TournamentBoot} */
const boot = readJson("tournament-boot");
const tournament = new Tournament(boot.overview);
const site = h("bdi", { dir: "ltr" }, new URL(boot.share_url).host);

find("#join-at").append(rich(gettext("Join at %(site)s with the code"), { site }));
if (boot.loopback_only) find(".projector-roster").append(loopbackNote());
showBanner(tournament);
showPodium(tournament);
project(tournament);
// A laptop often shows the same on both screens, so the organiser can go on from here.
tournament.follow(() => redraw(find("#organiser-buttons"), roundButton(tournament)));
// An organiser who plays is taken to the table in another tab, and this one stays.
onSummons(boot.code, () => {});
/* eslint-disable compat/compat -- a browser without it gets no button */
find("#full-screen").hidden = !document.fullscreenEnabled;
onPress(find("#full-screen"), () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
/* eslint-enable compat/compat */
await startSite();
stayAwake();

if (find("#cookies-off").hidden) tournament.connect();
