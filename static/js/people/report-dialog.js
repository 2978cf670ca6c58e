import { api } from "../network/api.js";
import { h } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { onSubmit } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/** @import {Person} from "../site/types.js" */

/** @param {Person} person @param {string | null} table */
export function reportDialog(person, table) {
  const reasons = {
    abuse: gettext("Abuse or bullying"),
    name: gettext("An offensive name"),
    stalling: gettext("Holding up the game"),
    spam: gettext("Spam"),
    other: gettext("Something else"),
  };
  const errorBox = h("p", { class: "error", role: "alert" });
  const form = h(
    "form",
    { class: "stack", id: "report-form" },
    h(
      "fieldset",
      null,
      h("legend", null, gettext("What happened?")),
      Object.entries(reasons).map(([value, label]) =>
        h(
          "label",
          { class: "choice" },
          h("input", { type: "radio", name: "reason", value, required: true }),
          label,
        ),
      ),
    ),
    h(
      "label",
      { class: "field" },
      h("span", null, gettext("Anything to add? (optional)")),
      h("textarea", { name: "details", rows: 2, maxlength: 1000, dir: "auto" }),
    ),
    table &&
      h("p", { class: "hint" }, gettext("The staff will also see this table's recent chat.")),
    errorBox,
  );
  const dialog = openDialog({
    name: "report",
    title: format(gettext("Report %(name)s"), { name: person.name }),
    body: form,
    actions: [
      { label: gettext("Cancel") },
      { label: gettext("Send the report"), kind: "primary", submits: form.id },
    ],
  });
  async function send() {
    const report = { ...Object.fromEntries(new FormData(form)), table };
    await api("POST", `/api/v1/players/${person.id}/report`, report);
    dialog.close();
    toast(gettext("Thank you. The staff have your report."), { kind: "success" });
  }
  onSubmit(form, send, errorBox);
}
