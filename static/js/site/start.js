import { csrfToken, Refusal } from "../network/api.js";
import { onPress } from "../ui/attempt.js";
import { find } from "./dom.js";
import "./extras.js";
import { askName, onMe, refreshMe, signedInElsewhere } from "../people/me.js";
import { openSettings, saveSettings } from "../settings/settings.js";
import { browserStorage } from "./storage.js";
import { isKeptCopy, visitor } from "./visitor.js";

function startHeader() {
  const menu = document.querySelector("#site-menu");
  if (!(menu instanceof HTMLDetailsElement)) return;
  const rename = document.getElementById("change-name");
  onPress(find("#open-settings"), openSettings);
  if (rename) onPress(rename, askName);
  onMe((player) => {
    find("#my-name").textContent = player?.named ? player.name : "";
    if (rename) rename.hidden = !player?.named;
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
    });
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    find("summary", menu).focus();
  });
  for (const link of document.querySelectorAll(".site-links a")) {
    if (link.getAttribute("href") === location.pathname) link.setAttribute("aria-current", "page");
  }
}

async function startOnline() {
  document.addEventListener("visibilitychange", () => {
    // If this fails, the next look at the tab tries again.
    if (!document.hidden && signedInElsewhere()) refreshMe().catch(() => {});
  });
  try {
    await refreshMe();
    find("#cookies-off").hidden = Boolean(csrfToken());
  } catch (error) {
    // Whatever the visitor tries next will say what is wrong.
    if (!(error instanceof Refusal)) throw error;
  }
  if (visitor().unsent) saveSettings({});
  if (browserStorage.keys().some((key) => key.startsWith("ludo:game:"))) {
    import("../offline/upload.js").then(
      ({ sendFinishedGames }) => sendFinishedGames(),
      () => {},
    );
  }
  if (!("serviceWorker" in navigator)) return;
  import("../offline/keeping.js").then(
    ({ keepSite }) => keepSite(),
    () => {},
  );
}

/** What every page does first. Afterwards there is a session, unless offline or with cookies off. */
export async function startSite() {
  startHeader();
  if (!isKeptCopy) await startOnline();
  document.documentElement.dataset.started = "1";
}
