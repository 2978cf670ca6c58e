/** Tournaments as rows of a list: the visitor's own, and those that the staff have listed. */

import { api, Refusal } from "../network/api.js";
import { find, h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { playerCount, variantName } from "../site/words.js";
import { redraw } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { roundCount, stageName, startingTime } from "./words.js";

/** @import { Summary } from "./types.js" */
/** @typedef {{listed: Summary[], mine?: Summary[]}} Lists */

const REFRESH_MS = 60_000;

/** @param {Summary} summary */
function row(summary) {
  const { url, name, status, rounds, options, entrants, starts_in_ms, organising, joined } =
    summary;
  const when = status === "open" && starts_in_ms ? startingTime(starts_in_ms) : stageName(summary);
  const about = [variantName(options.variant), roundCount(rounds), playerCount(entrants)];
  const part = organising ? gettext("Organiser") : joined && gettext("Joined");
  return h(
    "li",
    null,
    h(
      "a",
      { class: "tournament-row", href: url, "data-key": url, "data-status": status },
      icon("trophy"),
      h(
        "div",
        null,
        h("strong", null, h("bdi", null, name)),
        h("span", { class: "hint" }, about.join(" · ")),
        h(
          "span",
          { class: "chips" },
          h("span", { class: "chip accent" }, when),
          part && h("span", { class: "chip" }, part),
        ),
      ),
      icon("next"),
    ),
  );
}

/** @param {Element} section @param {Summary[]} summaries */
function fill(section, summaries) {
  redraw(find("ul", section), ...summaries.map(row));
  section.toggleAttribute("hidden", summaries.length === 0);
}

/** @param {Lists} lists */
function draw({ listed, mine = [] }) {
  const own = document.querySelector("#my-tournaments");
  if (own) fill(own, mine);
  const shown = own ? mine.map(({ code }) => code) : [];
  fill(
    find("#listed-tournaments"),
    listed.filter(({ code }) => !shown.includes(code)),
  );
}

async function refresh() {
  if (document.hidden) return;
  try {
    draw(await api("GET", "/api/v1/tournaments"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {Lists} first brought by the page, so that nothing moves under a finger */
export function listTournaments(first) {
  draw(first);
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}
