// A whole game from the keyboard.

import { choiceLetter } from "../board/choices.js";
import { settings } from "../settings/settings.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { openDialog } from "../ui/dialog.js";

/** @import { Stage } from "./stage.js" */

const TYPING = "input, textarea, select, [contenteditable]";
const PRESSABLE = "button, a[href], summary";

/** Whether Tab took the focus to where it is, rather than a click or a dialog that closed. */
let tabbed = false;

/** @param {() => Stage | null} current The game on the screen, if there is one. */
export function watchKeyboard(current) {
  document.addEventListener("pointerdown", () => {
    tabbed = false;
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest("dialog")) tabbed = false;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbed = !document.querySelector("dialog[open]");
    const stage = current();
    const target = event.target instanceof Element ? event.target : document.body;
    if (!stage || !settings().shortcuts || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest(TYPING) || document.querySelector("dialog[open]")) return;
    const act = meaning(stage, event, target);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

/**
 * @param {Stage} stage
 * @param {KeyboardEvent} event
 * @param {Element} target
 * @returns {(() => void) | undefined}
 */
function meaning(stage, { key, code }, target) {
  const { choices } = stage.view;
  // Where the layout types another script, the key's place on the keyboard counts.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const digit = /^[1-4]$/.test(key) ? key : code.match(/^Digit([1-4])$/)?.[1];
  const choice = choices.find((_, i) => digit === String(i + 1) || letter === choiceLetter(i));
  if (choice) return () => stage.pick(choice.origin);
  if (key === "?" || key === "؟") return showKeys;
  if (letter === "P") return () => stage.readPosition();
  if (letter === "H") return () => stage.hint();
  if (letter === "U") return () => stage.undo();
  if (key === " " && stage.view.mine.length && stage.view.turn !== null && !keepsSpace(target)) {
    if (choices.length === 1) return () => stage.pick(choices[0].origin);
    return choices.length ? () => stage.controls.step(1) : () => stage.roll();
  }
  const elsewhere = target !== document.body && !stage.element.contains(target);
  if (!choices.length || elsewhere || !key.startsWith("Arrow")) return undefined;
  const onward = ["ArrowDown", document.dir === "rtl" ? "ArrowLeft" : "ArrowRight"];
  return () => stage.controls.step(onward.includes(key) ? 1 : -1);
}

/** Space presses a button that the player went to, or that the turn did. @param {Element} target */
const keepsSpace = (target) => target.closest(tabbed ? PRESSABLE : ".turn-buttons button") !== null;

export function showKeys() {
  const rows = [
    [gettext("Space"), gettext("Roll, or play the chosen move")],
    ["A–D, 1–4", gettext("Move the piece with that letter")],
    ["← →", gettext("Go through your moves")],
    ["P", gettext("Read out the position")],
    ["H", gettext("Get a hint when you play against computers")],
    ["U", gettext("Take back a move in an offline game")],
    ["?", gettext("Show these keys")],
  ];
  const keys = rows.flatMap(([key, use]) => [
    h("dt", {}, h("kbd", { dir: "ltr" }, key)),
    h("dd", {}, use),
  ]);
  const note = settings().shortcuts
    ? gettext("Tab and Enter work too. You can switch these keys off in the settings.")
    : gettext("These keys are switched off in your settings. Tab and Enter still work.");
  openDialog({
    name: "keys",
    title: gettext("Keyboard shortcuts"),
    body: h("div", {}, h("dl", { class: "key-list" }, ...keys), h("p", {}, note)),
    actions: [{ label: gettext("Close"), value: "close", kind: "primary" }],
  });
}
