import { Refusal } from "../network/api.js";
import { gettext } from "../site/i18n.js";
import { toast } from "./toast.js";

const LEAVING_MS = 10_000;

/**
 * Run what a click asked for, and show the refusal if there is one. A button given here ignores
 * further clicks meanwhile; it isn't disabled, as that would throw away the keyboard's focus.
 * @param {() => Promise<unknown>} action
 * @param {{button?: Element | null, errorBox?: Element}} [where] without a box, refusals are toasts
 * @returns {Promise<boolean>} whether the action ran to its end
 */
export async function attempt(action, { button, errorBox } = {}) {
  if (button?.hasAttribute("aria-busy")) return false;
  button?.setAttribute("aria-busy", "true");
  errorBox?.replaceChildren();
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) {
      // Most likely a module that is fetched on first use didn't arrive.
      toast(gettext("That didn't work. Check your connection and reload the page."), {
        kind: "error",
      });
      throw error;
    }
    if (errorBox) {
      errorBox.textContent = error.message;
      errorBox.scrollIntoView({ block: "nearest" });
    } else toast(error.message, { kind: "error" });
    return false;
  } finally {
    button?.removeAttribute("aria-busy");
  }
}

/**
 * @param {Element} button
 * @param {() => Promise<unknown>} action
 */
export function onPress(button, action) {
  button.addEventListener("click", () => attempt(action, { button }));
}

/** @param {HTMLFormElement} form @param {() => Promise<unknown>} action @param {Element} errorBox */
export function onSubmit(form, action, errorBox) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(action, { button: event.submitter, errorBox });
  });
}

/**
 * Leave for another page. An action that awaits this keeps its button busy on a slow line, until
 * Back returns here or the page has plainly stayed.
 * @param {string} url
 */
export function goTo(url) {
  location.assign(url);
  return new Promise((resolve) => {
    addEventListener("pageshow", ({ persisted }) => persisted && resolve(null));
    setTimeout(resolve, LEAVING_MS);
  });
}
