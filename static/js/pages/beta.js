import { enterCode } from "../beta/code.js";
import { resumeHeldRequest } from "../beta/resume.js";
import { welcomeOnNextPage } from "../beta/welcome.js";
import { Refusal } from "../network/api.js";
import { find } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { attempt } from "../ui/attempt.js";

const form = find("#beta-form");
/** @type {HTMLInputElement} */
const code = find("#beta-code");
/** @type {HTMLInputElement} */
const next = find("[name=next]", form);
const started = startSite();

async function enter() {
  await started;
  await enterCode(code.value);
  let table;
  try {
    table = await resumeHeldRequest();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The code is for another game, as the gate's page will now say.
    location.reload();
    return;
  }
  welcomeOnNextPage();
  location.replace(table ?? next.value);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const where = { button: find("button", form), errorBox: find("#beta-error") };
  code.setAttribute("aria-invalid", String(!(await attempt(enter, where))));
});
