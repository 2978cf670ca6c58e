/** Quick play, and the game that it looks for. */

import { api } from "../network/api.js";
import { namedGames } from "../options/fit.js";
import { ensureName } from "../people/me.js";
import { saveSettings, settings } from "../settings/settings.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { goTo } from "../ui/attempt.js";

/** @param {string | null} variant */
const wishName = (variant) => (variant ? variantName(variant) : gettext("Any game"));

/** The game that was remembered, unless the host has withdrawn it. */
const wish = () => namedGames.find((variant) => variant === settings().quick_play) ?? null;

export async function quickPlay() {
  if (!(await ensureName())) return;
  await goTo((await api("POST", "/api/v1/quick-play", { variant: wish() })).url);
}

/** @param {Element} element */
export function describeQuickPlay(element) {
  element.textContent = wishName(wish());
}

/** @param {HTMLSelectElement} select */
export function offerQuickPlayChoice(select) {
  const option = (/** @type {string | null} */ variant) =>
    h("option", { value: variant ?? "", selected: variant === wish() }, wishName(variant));
  select.replaceChildren(...[null, ...namedGames].map(option));
  select.addEventListener("change", () => saveSettings({ quick_play: select.value || null }));
}
