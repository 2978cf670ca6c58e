import { h } from "../site/dom.js";
import { gettext, rich } from "../site/i18n.js";
import { attempt } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";

/**
 * @typedef {object} NameWording
 * @property {string} [reason]
 * @property {string} [suggestion]
 * @property {string} [instead] a button for going on without a name
 */

/**
 * @param {string} current
 * @param {(name: string) => Promise<unknown>} save
 * @param {NameWording} [wording]
 * @returns {Promise<boolean>} whether a name was saved
 */
export async function nameDialog(current, save, { reason, suggestion = "", instead } = {}) {
  const input = h("input", {
    id: "name-input",
    name: "name",
    value: current || suggestion,
    dir: "auto",
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    autofocus: true,
    "aria-describedby": `${reason ? "name-reason " : ""}name-hint name-error`,
  });
  const errorBox = h("p", { class: "error", id: "name-error", role: "alert" });
  const signIn = h(
    "a",
    { href: `/accounts/login/?next=${encodeURIComponent(location.pathname)}` },
    gettext("Sign in"),
  );
  const form = h(
    "form",
    { class: "stack", id: "name-form" },
    Boolean(reason) && h("p", { id: "name-reason" }, reason),
    h(
      "div",
      { class: "field" },
      h("label", { for: input.id }, gettext("Your name")),
      input,
      h(
        "p",
        { class: "hint", id: "name-hint" },
        gettext("Other players will see it. A nickname is fine."),
      ),
      errorBox,
    ),
    !current &&
      h(
        "p",
        { class: "muted small" },
        rich(gettext("Already have an account? %(sign_in)s"), { sign_in: signIn }),
      ),
  );
  const dialog = openDialog({
    name: "name",
    title: current ? gettext("Change my name") : gettext("What shall we call you?"),
    body: form,
    actions: [
      ...(instead ? [{ label: instead }] : []),
      {
        label: current ? gettext("Save") : gettext("Let's play"),
        kind: "primary",
        submits: form.id,
      },
    ],
  });
  input.select();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await attempt(() => save(input.value), { button: event.submitter, errorBox }))
      dialog.close("saved");
    else if (errorBox.textContent) {
      input.setAttribute("aria-invalid", "true");
      input.focus();
    }
  });
  return (await dialog.closed) === "saved";
}
