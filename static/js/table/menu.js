/** Everything that can be done at a table but is not needed every turn. */

import { me } from "../people/me.js";
import { openSettings } from "../settings/settings.js";
import { games } from "../site/catalogue.js";
import { find, h, readJson } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { isOffline } from "../site/visitor.js";
import { button, link } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { mayProposeCall, proposeCall } from "./ending/call-vote.js";
import { resign } from "./ending/resign.js";
import { amPlaying, nameOf } from "./players.js";
import { overdueSeats, removePlayer } from "./seats/absence.js";
import { leave } from "./seats/seating.js";
import { mayProposeTimerOff } from "./timer-vote.js";
import { optionsSummary } from "./waiting/options.js";
import { shareBox } from "./waiting/share.js";

/** @import { Table } from "./table.js" */
/** @import { TableBoot } from "./types.js" */

// The server draws the switcher, so each menu borrows the same one.
const languageSwitcher = find("#table-language > div");

/** @param {string} path */
async function help(path) {
  const { openHelp } = await import("../help/overlay.js");
  openHelp(path);
}

/** @param {Table} table */
async function sendFeedback({ code, state }) {
  const { openFeedback } = await import("../beta/feedback.js");
  openFeedback({ table: code, position: state?.position });
}

/** @param {TableBoot} boot */
function showLink(boot) {
  openDialog({ name: "share", title: gettext("Share this table"), body: shareBox(boot) });
}

/**
 * @param {Table} table
 * @param {TableBoot} boot
 */
export function openMenu(table, boot) {
  const { state } = table;
  if (!state) return;
  const inGame = amPlaying(state);

  /**
   * @param {string} symbol
   * @param {string} label
   * @param {() => unknown} act
   */
  function item(symbol, label, act) {
    const choose = () => {
      menu.close();
      return act();
    };
    return button(label, label, choose, { kind: "quiet", symbol });
  }

  const signIn = `/accounts/login/?next=${encodeURIComponent(location.pathname)}`;
  const body = h(
    "div",
    { class: "table-menu" },
    optionsSummary(state),
    item("book", gettext("Rules"), () => help(games[state.variant].rules_url)),
    !isOffline() && item("help", gettext("Questions and answers"), () => help("/faq/")),
    item("settings", gettext("Settings"), openSettings),
    !table.offline &&
      me()?.guest !== false &&
      link(signIn, gettext("Sign in"), { kind: "quiet", symbol: "user" }),
    !table.offline &&
      Boolean(readJson("boot")?.tester) &&
      item("send", gettext("Send feedback"), () => sendFeedback(table)),
    state.tournament
      ? link(state.tournament.url, gettext("Standings"), { kind: "quiet", symbol: "trophy" })
      : !state.solo && item("share", gettext("Share this table"), () => showLink(boot)),
    mayProposeTimerOff(table) &&
      item("clock", gettext("Propose turning the timer off"), () =>
        table.request({ type: "timer_off", accept: true }),
      ),
    mayProposeCall(table) &&
      item("trophy", gettext("Stop and place by standing"), () => proposeCall(table)),
    ...overdueSeats(table).map((seat) =>
      item("close", format(gettext("Remove %(name)s"), { name: nameOf(state, seat) }), () =>
        removePlayer(table, seat),
      ),
    ),
    inGame &&
      table.waitsForMe &&
      link("/", gettext("Finish this game later"), { kind: "quiet", symbol: "home" }),
    inGame
      ? item("flag", gettext("Resign"), () => resign(table))
      : !state.tournament && item("leave", gettext("Leave the table"), () => leave(table)),
    languageSwitcher,
  );
  const menu = openDialog({ name: "table-menu", title: gettext("This table"), body });
}
