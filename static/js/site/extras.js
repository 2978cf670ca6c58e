// Tells the watchdog that the modules run, and loads what few visits need when one does.

import { readJson } from "./dom.js";

const WORD = "matrix";

document.documentElement.dataset.loaded = "1";

const today = new Date();
if (today.getMonth() === 4 && today.getDate() === 4) {
  import("../help/fourth-of-may.js").then(({ greet }) => greet());
}

let typed = "";
document.addEventListener("keydown", async ({ key, code, target, ctrlKey, metaKey, altKey }) => {
  if (!(target instanceof Element) || ctrlKey || metaKey || altKey || key?.length !== 1) return;
  if (target.closest("input, textarea, select, [contenteditable]")) return;
  // Where the layout types another script, the key's place on the keyboard counts.
  const letter = /[ -~]/.test(key) ? key : code.replace("Key", "");
  typed = (typed + letter.toLowerCase()).slice(-WORD.length);
  if (typed === WORD) (await import("../help/terminal.js")).openTerminal();
});

if (readJson("boot")?.tester) import("../beta/tester.js");
