/** What the organiser can change along the way, and ending the tournament early. */

import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { onSubmit } from "../ui/attempt.js";
import { button } from "../ui/buttons.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { chatField, listingField, nameField } from "./fields.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { TournamentBoot } from "./types.js" */

/** @param {Tournament} tournament @param {TournamentBoot} boot */
export function openSettings(tournament, boot) {
  const { overview } = tournament;
  const name = nameField(overview.name);
  const chat = chatField(overview.chat);
  const startsInMs = overview.listed ? (tournament.msUntil("starts_in_ms") ?? 0) : null;
  const listing = boot.staff ? listingField(startsInMs) : null;
  const errorBox = h("p", { class: "error", role: "alert" });

  async function save() {
    const changes = { name: name.read(), chat: chat.read(), ...listing?.read() };
    await tournament.change("PATCH", "", changes);
    dialog.close();
  }

  async function end() {
    const sure = await confirmDialog({
      title: gettext("End the tournament now?"),
      body: tournament.overview.round
        ? gettext("Any games stop and are scored as they stand. No more rounds are played.")
        : gettext("It is called off, and no round is played."),
      confirm: gettext("End the tournament"),
      danger: true,
    });
    if (!sure) return;
    await tournament.change("POST", "/end");
    dialog.close();
  }

  const form = h(
    "form",
    { class: "stack", id: "tournament-settings" },
    chat.element,
    name.element,
    listing?.element,
    errorBox,
    button("end", gettext("End the tournament"), end, { kind: "quiet danger", symbol: "flag" }),
  );
  onSubmit(form, save, errorBox);
  const dialog = openDialog({
    name: "tournament-settings",
    title: gettext("Chat and more"),
    body: form,
    actions: [{ label: gettext("Save"), kind: "primary", submits: form.id }],
  });
}
