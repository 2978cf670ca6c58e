/** The organiser's form. Only the name needs an answer. */

import { api } from "../network/api.js";
import { onOffer } from "../options/fit.js";
import { USUAL_SECONDS } from "../options/remembered.js";
import { timeLimitField } from "../options/time-fields.js";
import { ensureName } from "../people/me.js";
import { defaultGame } from "../site/catalogue.js";
import { find, h } from "../site/dom.js";
import { format, gettext, ngettext, number } from "../site/i18n.js";
import { goTo, onSubmit } from "../ui/attempt.js";
import { button } from "../ui/buttons.js";
import { chatField, listingField, nameField } from "./fields.js";
import { gameSummary } from "./game-summary.js";

/** @import { Options } from "../site/types.js" */

const MOST_ROUNDS = 10;
// Together they fit in a school lesson, with time to join and to cheer.
const USUAL_ROUNDS = 3;
const USUAL_MINUTES = 10;

/** @param {number} count */
const atMost = (count) =>
  format(
    ngettext(
      "Up to %(count)s minute of play in all.",
      "Up to %(count)s minutes of play in all.",
      count,
    ),
    { count },
  );

/**
 * @param {HTMLFormElement} form
 * @param {{staff: boolean, started: Promise<void>}} page
 */
export function offerForm(form, { staff, started }) {
  /** @type {Options} */
  let options = onOffer({
    variant: defaultGame,
    players: 4,
    turn_seconds: USUAL_SECONDS,
    house_rules: [],
  });
  /** @type {number | null} */
  let minutes = USUAL_MINUTES;
  const name = nameField("");
  const chat = chatField("text");
  const listing = staff ? listingField(null) : null;
  const game = h("div", { class: "game-summary" });
  const length = h("p", { class: "option-note", role: "status" });
  const errorBox = h("p", { class: "error", role: "alert" });
  const rounds = h(
    "select",
    { id: "rounds", name: "rounds", onchange: drawLength },
    Array.from({ length: MOST_ROUNDS }, (_, index) =>
      h("option", { value: index + 1, selected: index + 1 === USUAL_ROUNDS }, number(index + 1)),
    ),
  );
  const limit = timeLimitField(minutes, (choice) => {
    minutes = choice;
    drawLength();
  });
  find("label", limit).textContent = gettext("Time for each round");
  const change = button("game", gettext("Options"), chooseGame, {
    kind: "small",
    symbol: "settings",
  });

  function drawLength() {
    length.textContent = minutes ? atMost(minutes * Number(rounds.value)) : "";
  }

  async function chooseGame() {
    const { chooseOptions } = await import("../options/form.js");
    options = (await chooseOptions({ mode: "tournament", initial: options })) ?? options;
    game.replaceChildren(...gameSummary(options), change);
    change.focus();
  }

  async function create() {
    await started;
    if (!(await ensureName())) return;
    const { url } = await api("POST", "/api/v1/tournaments", {
      name: name.read(),
      rounds: Number(rounds.value),
      options: { ...options, minutes },
      chat: chat.read(),
      ...listing?.read(),
    });
    await goTo(url);
  }

  game.append(...gameSummary(options), change);
  form.append(
    name.element,
    game,
    h(
      "div",
      { class: "field option-limit" },
      h("label", { for: rounds.id }, gettext("Rounds")),
      rounds,
    ),
    limit,
    length,
    chat.element,
    listing?.element ?? "",
    errorBox,
    h("button", { class: "button primary large" }, gettext("Create the tournament")),
    h("p", { class: "hint" }, gettext("For 4 to 256 players. You do not have to play yourself.")),
  );
  drawLength();
  onSubmit(form, create, errorBox);
}
