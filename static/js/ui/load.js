import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { attempt } from "./attempt.js";

/**
 * Fills a part of the page, or says there why it couldn't and offers to try again.
 * @param {HTMLElement} part
 * @param {() => Promise<void>} fill
 */
export async function load(part, fill) {
  const errorBox = h("p", { class: "error", role: "alert" });
  if (await attempt(fill, { errorBox })) return;
  const onclick = () => {
    part.replaceChildren();
    load(part, fill);
  };
  const again = h("button", { class: "button", type: "button", onclick }, gettext("Try again"));
  part.replaceChildren(h("div", { class: "row" }, errorBox, again));
}
