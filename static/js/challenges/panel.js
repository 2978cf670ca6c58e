import { api, Refusal } from "../network/api.js";
import { optionChips } from "../options/chips.js";
import { me } from "../people/me.js";
import { nameButton, namesOnPage } from "../people/names.js";
import { h } from "../site/dom.js";
import { format, gettext, rich } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { actionButton } from "../ui/buttons.js";
import { sound } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { sentHere } from "./send.js";

/** @import {Options, Person} from "../site/types.js" */
/** @typedef {{id: string, from: Person, to: Person, options: Options, ms_left: number}} Challenge */

/** The server's word on expiry should come first; this covers a line that is down. */
const EXPIRY_GRACE_MS = 1500;
const ASK_EVERY_MS = 3000;

/** @type {Map<string, {challenge: Challenge, panel: HTMLElement}>} */
const open = new Map();
/** A page may have two sockets, and each brings every frame. */
const seen = new Set();
const answeredHere = new Set();

const atTable = () => location.pathname.startsWith("/t/");

/** Show a challenge as a panel, never a dialog: a game or a half-typed line keeps the focus.
 * @param {Challenge} challenge */
export function showChallenge(challenge) {
  const { id, from, to, options, ms_left } = challenge;
  if (seen.has(id)) return;
  seen.add(id);
  const mine = from.id === me()?.id;
  const drop = async () => {
    answeredHere.add(id);
    await api("DELETE", `/api/v1/challenges/${id}`);
    endChallenge({ id, outcome: mine ? "withdrawn" : "declined" });
  };
  const accept = async () => {
    answeredHere.add(id);
    const { url } = await api("POST", `/api/v1/challenges/${id}/accept`);
    endChallenge({ id, outcome: "accepted", url });
  };
  const words = {
    name: nameButton(mine ? to : from, { among: namesOnPage() }),
    game: variantName(options.variant),
  };
  const timeLeft = h("div", { class: "time-left" });
  const content = h(
    "div",
    {
      class: "challenge",
      role: "group",
      "aria-label": gettext("Challenge to a game"),
      "data-challenge": mine ? "sent" : "received",
    },
    h(
      "p",
      null,
      rich(
        mine
          ? gettext("Waiting for %(name)s to answer your challenge to %(game)s.")
          : gettext("%(name)s challenges you to %(game)s!"),
        words,
      ),
    ),
    optionChips(options),
    !mine &&
      atTable() &&
      h("p", { class: "hint" }, gettext("Accepting takes you away from this table.")),
    h(
      "div",
      { class: "row" },
      mine
        ? actionButton("", gettext("Withdraw"), drop)
        : [
            actionButton("", gettext("Decline"), drop),
            actionButton("primary", gettext("Accept"), accept),
          ],
    ),
    timeLeft,
  );
  open.set(id, { challenge, panel: toast(content, { kind: "panel", ms: Infinity }) });
  timeLeft.animate({ inlineSize: ["100%", "0%"] }, { duration: ms_left, fill: "forwards" });
  if (mine) {
    awaitAnswer(id);
  } else {
    setTimeout(() => endChallenge({ id, outcome: "expired" }), ms_left + EXPIRY_GRACE_MS);
    sound("arrive");
  }
}

/** The answer may come just as the line is down, with a table waiting. @param {string} id */
async function awaitAnswer(id) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    if (!open.has(id)) return;
    try {
      const frame = await api("GET", `/api/v1/challenges/${id}`);
      if (frame.type === "challenge_ended") endChallenge(frame);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!["offline", "try_again"].includes(error.code))
        endChallenge({ id, outcome: "withdrawn" });
    }
  }
}

/** @param {{id: string, outcome: string, url?: string}} ending */
export function endChallenge({ id, outcome, url }) {
  seen.add(id);
  const shown = open.get(id);
  if (!shown) return;
  open.delete(id);
  shown.panel.remove();
  const { from, to } = shown.challenge;
  const mine = from.id === me()?.id;
  if (outcome === "accepted" && url) {
    // Of several tabs, the one that sent or accepted it goes to the table.
    if (sentHere.has(id) || answeredHere.has(id) || (mine && !document.hidden && !atTable()))
      location.assign(url);
    else
      toast(h("a", { href: url }, gettext("The challenge is on. Go to the table")), { ms: 30_000 });
  } else if (mine && outcome === "declined")
    toast(format(gettext("%(name)s declined your challenge."), { name: to.name }));
  else if (mine && outcome === "expired")
    toast(format(gettext("%(name)s didn't answer your challenge."), { name: to.name }));
  else if (sentHere.has(id) && !answeredHere.has(id))
    toast(format(gettext("%(name)s can't be challenged right now."), { name: to.name }));
  else if (!mine && outcome === "withdrawn")
    toast(format(gettext("%(name)s withdrew the challenge."), { name: from.name }));
}
