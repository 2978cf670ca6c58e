import { api } from "../network/api.js";
import { find } from "../site/dom.js";
import { attempt, goTo } from "../ui/attempt.js";

/** The box for a table's code or link. The server makes sense of whatever was typed.
 * @param {Promise<void>} started */
export function offerCodeBox(started) {
  const form = find("#code-box");
  /** @type {HTMLInputElement} */
  const input = find("input", form);
  const errorBox = find(".error", form);
  input.addEventListener("input", () => {
    input.removeAttribute("aria-invalid");
    errorBox.replaceChildren();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await started;
    const go = async () =>
      goTo((await api("POST", "/api/v1/find-table", { text: input.value })).url);
    await attempt(go, { button: find("button", form), errorBox });
    if (!errorBox.textContent) return;
    input.setAttribute("aria-invalid", "true");
    input.focus();
  });
}
