// A greeting on Star Wars Day, once a visit.

import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";
import { toast } from "../ui/toast.js";

const KEY = "ludo:greeted";

export function greet() {
  if (tabStorage.get(KEY)) return;
  tabStorage.set(KEY, 1);
  const words = gettext("Happy Star Wars Day! May the Fourth be with you, and the sixes too.");
  toast(h("span", null, h("span", { "aria-hidden": "true" }, "✨ "), words), { ms: 12_000 });
}
