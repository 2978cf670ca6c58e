/** What the organiser can do about one player: rename, give a place back, remove. */

import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { seatName } from "../site/words.js";
import { onSubmit } from "../ui/attempt.js";
import { button } from "../ui/buttons.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { Standing } from "./types.js" */

/**
 * A field with its own button.
 * @param {HTMLElement} field
 * @param {{label: string, hint: string, confirm: string}} words
 * @param {() => Promise<void>} act
 */
function smallForm(field, { label, hint, confirm }, act) {
  const errorBox = h("p", { class: "error", role: "alert" });
  field.setAttribute("aria-describedby", `${field.id}-hint`);
  const form = h(
    "form",
    { class: "field" },
    h("label", { for: field.id }, label),
    h("div", { class: "field-row" }, field, h("button", { class: "button" }, confirm)),
    h("p", { class: "hint", id: `${field.id}-hint` }, hint),
    errorBox,
  );
  onSubmit(form, act, errorBox);
  return form;
}

/** @param {Standing} line */
const gamesPlayed = ({ scores }) => scores.filter((score) => score !== null).length;

/** @param {Tournament} tournament @param {Standing} line */
export function openPlayer(tournament, line) {
  const path = `/players/${line.player}`;
  const name = seatName(line);
  // Whoever has just joined again has played the least.
  const others = tournament.entrants
    .filter(({ player }) => player !== line.player)
    .sort((a, b) => gamesPlayed(a) - gamesPlayed(b));
  const input = h("input", { id: "entrant-name", value: name, dir: "auto", autocomplete: "off" });
  const heir = h(
    "select",
    { id: "entrant-heir", required: true },
    h("option", { value: "" }, gettext("Choose a player")),
    others.map((other) => h("option", { value: other.player, translate: "no" }, seatName(other))),
  );

  async function rename() {
    await tournament.change("PATCH", path, { name: input.value.trim() || null });
    dialog.close();
  }

  async function handOver() {
    const sure = await confirmDialog({
      title: format(gettext("Are %(name)s and %(other)s the same person?"), {
        name,
        other: heir.selectedOptions[0].text,
      }),
      body: gettext("Their places become one, played from the new device. This cannot be undone."),
      confirm: gettext("Give the place back"),
    });
    if (!sure) return;
    await tournament.change("POST", `${path}/hand-over`, { to: heir.value });
    dialog.close();
  }

  async function remove() {
    const sure = await confirmDialog({
      title: format(gettext("Remove %(name)s?"), { name }),
      body: gettext("They leave their game and the standings. You can let them back in later."),
      confirm: gettext("Remove"),
      danger: true,
    });
    if (!sure) return;
    await tournament.change("DELETE", path);
    dialog.close();
  }

  const renaming = {
    label: gettext("Name in this tournament"),
    hint: gettext("Leave it empty to use the name that they chose."),
    confirm: gettext("Save"),
  };
  const handingOver = {
    label: gettext("Joined again as"),
    hint: gettext("For a player who has lost their place, for instance on another device."),
    confirm: gettext("Give back"),
  };
  const mayHandOver = line.guest && others.length > 0 && tournament.overview.status !== "over";
  const dialog = openDialog({
    name: "entrant",
    title: h("bdi", null, name),
    body: h(
      "div",
      { class: "stack" },
      smallForm(input, renaming, rename),
      mayHandOver && smallForm(heir, handingOver, handOver),
      button("remove", gettext("Remove from the tournament"), remove, {
        kind: "quiet danger",
        symbol: "block",
      }),
    ),
  });
}
