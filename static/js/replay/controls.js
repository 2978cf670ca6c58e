// The replay's buttons, slider and keys.

import { settings } from "../settings/settings.js";
import { find } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";

/** @import { Playhead } from "./playhead.js" */

/** @param {Playhead} playhead */
export function mountControls(playhead) {
  /** Where each button leads, if anywhere. @type {Record<string, () => number | undefined>} */
  const goals = {
    "#previous-capture": () => playhead.previousCapture,
    "#previous-turn": () => (playhead.turn > 0 ? playhead.turn - 1 : undefined),
    "#next-turn": () => (playhead.turn < playhead.end ? playhead.turn + 1 : undefined),
    "#next-capture": () => playhead.nextCapture,
  };
  for (const [button, goal] of Object.entries(goals)) {
    find(button).addEventListener("click", () => playhead.go(goal()));
  }
  const play = find("#play");
  play.addEventListener("click", () => playhead.playOrPause());
  const scrubber = /** @type {HTMLInputElement} */ (find("#scrubber"));
  scrubber.max = String(playhead.end);
  scrubber.addEventListener("input", () => playhead.go(scrubber.valueAsNumber));
  addEventListener("keydown", (event) => obey(event, playhead));

  playhead.follow(() => {
    const { turn, end, playing } = playhead;
    const where = format(gettext("Turn %(turn)s of %(turns)s"), { turn, turns: end });
    find("#turn-number").textContent = where;
    scrubber.value = String(turn);
    scrubber.setAttribute("aria-valuetext", where);
    play.setAttribute("aria-label", playing ? gettext("Pause") : gettext("Play the replay"));
    find("use", play).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    // Not `disabled`, which would throw away the keyboard's focus.
    for (const [button, goal] of Object.entries(goals)) {
      find(button).setAttribute("aria-disabled", String(goal() === undefined));
    }
  });
}

/** @param {KeyboardEvent} event @param {Playhead} playhead */
function obey(event, playhead) {
  const { key, shiftKey } = event;
  const target = /** @type {Element} */ (event.target);
  const inControls = Boolean(target.closest("#controls"));
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (!inControls && (!settings().shortcuts || target.closest("dialog, input, select"))) return;
  // Further down the page, Space is for scrolling on.
  if (!inControls && find("#board").getBoundingClientRect().bottom <= 0) return;

  if (key === "ArrowLeft") playhead.go(shiftKey ? playhead.previousCapture : playhead.turn - 1);
  else if (key === "ArrowRight") playhead.go(shiftKey ? playhead.nextCapture : playhead.turn + 1);
  else if (key === "Home" && inControls) playhead.go(0);
  else if (key === "End" && inControls) playhead.go(playhead.end);
  else if (key === " " && !target.closest("button, summary")) playhead.playOrPause();
  else return;
  event.preventDefault();
}
