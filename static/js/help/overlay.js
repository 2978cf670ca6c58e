// The help pages in a dialog, so that nobody leaves a game to read the rules.

import { find, h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { addStylesheet } from "./stylesheet.js";

const TIMEOUT_MS = 15_000;

/** A help page's topics and text, ready to show, or null. @param {string} path */
async function fetchHelp(path) {
  let html;
  try {
    html = await (await fetch(path, { signal: AbortSignal.timeout?.(TIMEOUT_MS) })).text();
  } catch {
    return null;
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  const help = page.getElementById("help");
  if (!help) return null;
  const sheets = [...page.querySelectorAll("link[rel=stylesheet]")];
  await Promise.all(sheets.map((link) => addStylesheet(link.getAttribute("href") ?? "")));
  // The page underneath has ids of its own, and the reader is playing already.
  for (const part of [help, ...help.querySelectorAll("[id]")]) part.removeAttribute("id");
  help.querySelector(".help-play [href='/']")?.closest(".help-play")?.remove();
  const topics = [...help.querySelectorAll(".help-topics a")].map((a) => a.getAttribute("href"));
  for (const link of help.querySelectorAll("a")) {
    if (!topics.includes(link.getAttribute("href"))) link.target = "_blank";
  }
  return help;
}

/** @param {string} path */
export function openHelp(path) {
  const content = h("div", { tabindex: -1 }, h("p", { role: "status" }, gettext("Loading…")));
  const { element } = openDialog({ name: "help", title: gettext("Help"), body: content });
  let wanted = path;

  /** @param {string} next */
  async function show(next) {
    wanted = next;
    const help = await fetchHelp(next);
    if (wanted !== next) return;
    content.replaceChildren(...(help ? [help] : failure(() => show(next))));
    content.focus({ preventScroll: true });
    find(".dialog-body", element).scrollTo(0, 0);
  }

  content.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.target || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(link.pathname);
  });
  show(path);
}

/** @param {() => void} retry */
const failure = (retry) => [
  h(
    "p",
    { role: "alert" },
    gettext("We can't reach the site. Check your connection and try again."),
  ),
  h("button", { class: "button", type: "button", onclick: retry }, gettext("Try again")),
];
