import { api } from "../network/api.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { onSubmit } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

const MAX_LENGTH = 2000;

/** Kept until it is sent: a tester may close the dialog to take their turn. */
let draft = "";

/**
 * Ask a tester what they think. Given a table and no position, the server adds the position.
 * @param {{table?: string | null, position?: string | null}} [where]
 */
export function openFeedback({ table, position } = {}) {
  const text = h("textarea", {
    id: "feedback-text",
    rows: 5,
    dir: "auto",
    required: true,
    autofocus: true,
    maxlength: MAX_LENGTH,
    oninput: () => {
      draft = text.value;
    },
  });
  text.value = draft;
  const errorBox = h("p", { class: "error", role: "alert" });

  async function send() {
    await api("POST", "/api/v1/feedback", { text: text.value, table, position });
    draft = "";
    dialog.close();
    toast(gettext("Thank you! Your feedback has been sent."), { kind: "success" });
  }

  const form = h(
    "form",
    { id: "feedback-form", class: "field" },
    h("label", { for: text.id }, gettext("What went wrong, or what could be better?")),
    text,
    table && h("p", { class: "hint" }, gettext("This table and its position are sent along.")),
    errorBox,
  );
  onSubmit(form, send, errorBox);
  const dialog = openDialog({
    name: "feedback",
    title: gettext("Send feedback"),
    body: form,
    actions: [
      { label: gettext("Cancel"), value: "" },
      { label: gettext("Send"), kind: "primary", submits: "feedback-form" },
    ],
  });
}
