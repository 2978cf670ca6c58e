// A greeting on Star Wars Day, once a visit.

import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../ui/toast.js";

const KEY = "ludo:greeted";

export function greet() {
  try {
    if (sessionStorage.getItem(KEY)) return;
    sessionStorage.setItem(KEY, "1");
  } catch {
    // Without storage, every page greets.
  }
  const words = gettext("Happy Star Wars Day! May the Fourth be with you, and the sixes too.");
  toast(h("span", null, h("span", { "aria-hidden": "true" }, "✨ "), words), { ms: 12_000 });
}
