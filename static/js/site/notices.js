/** The staff's notices. Each stays until this browser dismisses it, or until it expires. */

import { api, Refusal } from "../network/api.js";
import { plainButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { h } from "./dom.js";
import { gettext } from "./i18n.js";
import { browserStorage } from "./storage.js";

/** @typedef {{id: number, text: string, ms_left?: number}} Notice */

const KEY = "ludo:dismissed-notices";
const DISMISSALS_KEPT = 20;

/** A dismissed one stays here, in case storage is switched off. @type {Map<number, HTMLElement>} */
const shown = new Map();

/** @returns {number[]} */
const dismissed = () => Array.from(browserStorage.get(KEY) ?? []);

/** @param {number} id */
function dismiss(id) {
  endNotice(id);
  browserStorage.set(KEY, [...dismissed(), id].slice(-DISMISSALS_KEPT));
}

/** @param {number} id */
export const endNotice = (id) => shown.get(id)?.remove();

/** @param {Notice} notice */
export function showNotice({ id, text, ms_left = Infinity }) {
  if (shown.has(id) || dismissed().includes(id)) return;
  const content = h(
    "div",
    { class: "stack", "data-notice": true },
    h("p", null, h("strong", null, gettext("A message from the staff"))),
    h("p", { dir: "auto" }, text),
    plainButton("small", gettext("Got it"), () => dismiss(id)),
  );
  shown.set(id, toast(content, { kind: "panel", ms: ms_left }));
}

/** Catch up with what was sent or taken down while the page had no line, or was asleep. */
export async function refreshNotices() {
  const before = [...shown.keys()];
  try {
    /** @type {{notices: Notice[]}} */
    const { notices } = await api("GET", "/api/v1/notices");
    for (const id of before) if (!notices.some((notice) => notice.id === id)) endNotice(id);
    for (const notice of notices) showNotice(notice);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

// Another tab has dismissed one.
addEventListener("storage", ({ key }) => {
  if (key === KEY) dismissed().forEach(endNotice);
});
