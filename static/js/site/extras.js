// Tells the watchdog that the modules run, and loads what few visits need when one does.

import { readJson } from "./dom.js";

const WORD = "matrix";

document.documentElement.dataset.loaded = "1";

const today = new Date();
if (today.getMonth() === 4 && today.getDate() === 4) {
  import("../easter-eggs/fourth-of-may.js").then(({ greet }) => greet());
}

let typed = "";
document.addEventListener("keydown", async ({ key, code, target, ctrlKey, metaKey, altKey }) => {
  if (!(target instanceof Element) || ctrlKey || metaKey || altKey || key?.length !== 1) return;
  if (target.closest("input, textarea, select, [contenteditable]")) return;
  // Where the layout types another script, the key's place on the keyboard counts.
  const letter = /[ -~]/.test(key) ? key : code.replace("Key", "");
  typed = (typed + letter.toLowerCase()).slice(-WORD.length);
  if (typed === WORD) (await import("../easter-eggs/terminal.js")).openTerminal();
});

const boot = readJson("boot");
if (boot?.tester) import("../beta/tester.js");

if (boot?.notices?.length) {
  import("./notices.js").then(({ showNotice }) => boot.notices.forEach(showNotice));
}
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  // Offline, the module may not arrive, and there is no news to be had either.
  import("./notices.js").then(
    ({ refreshNotices }) => refreshNotices(),
    () => {},
  );
});
