import { enterCode } from "../beta/code.js";
import { welcomeOnNextPage } from "../beta/welcome.js";
import { attempt } from "../site/attempt.js";
import { find } from "../site/dom.js";
import { startSite } from "../site/start.js";

const form = find("#beta-form");
/** @type {HTMLInputElement} */
const code = find("#beta-code");
/** @type {HTMLInputElement} */
const next = find("[name=next]", form);
const started = startSite();

async function enter() {
  await started;
  await enterCode(code.value);
  welcomeOnNextPage();
  location.replace(next.value);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const where = { button: find("button", form), errorBox: find("#beta-error") };
  code.setAttribute("aria-invalid", String(!(await attempt(enter, where))));
});
