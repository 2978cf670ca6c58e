// Links to a turn: /games/ID/#turn-12.

import { find, h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { copy } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";

/** @import { Playhead } from "./playhead.js" */

// Browsers refuse to rewrite the address as often as a slider moves.
const SETTLE_MS = 300;

/** @param {Playhead} playhead */
export function mountTurnLink(playhead) {
  function goToLinkedTurn() {
    const linked = location.hash.match(/^#turn-(\d+)/);
    if (linked) playhead.go(Number(linked[1]));
  }
  goToLinkedTurn();
  addEventListener("hashchange", goToLinkedTurn);

  let [timer, shown] = [0, playhead.turn];
  playhead.follow(() => {
    if (playhead.turn === shown) return;
    shown = playhead.turn;
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#turn-${shown}`), SETTLE_MS);
  });

  // The server never sees a fragment, so the way back from a switch of language is given one.
  const switcher = /** @type {HTMLFormElement} */ (find(".language-switcher form"));
  switcher.addEventListener("formdata", ({ formData }) => {
    if (playhead.turn) formData.set("next", `${formData.get("next")}#turn-${playhead.turn}`);
  });

  find("#link-to-turn").addEventListener("click", () => {
    playhead.go(playhead.turn);
    const page = find("meta[property='og:url']").getAttribute("content");
    showLink(`${page}#turn-${playhead.turn}`);
  });
}

/** @param {string} link */
function showLink(link) {
  const title = gettext("Link to this turn");
  const field = h("input", { readonly: true, dir: "ltr", value: link, "aria-label": title });
  const body = h(
    "div",
    { class: "stack" },
    field,
    h("p", { class: "hint" }, gettext("Anyone with this link can see the whole game.")),
    plainButton("primary", gettext("Copy link"), () => copy(field)),
  );
  openDialog({ title, body, name: "turn-link" });
}
