import { h } from "./dom.js";
import { gettext } from "./i18n.js";
import { adoptRelations } from "./relations.js";
import { toast } from "./toast.js";

/** @param {string} text */
function showNotice(text) {
  const done = h("button", { class: "button small", type: "button" }, gettext("Got it"));
  const notice = toast(
    h(
      "div",
      { class: "stack", "data-notice": true },
      h("p", null, h("strong", null, gettext("A message from the staff"))),
      h("p", { dir: "auto" }, text),
      done,
    ),
    { kind: "panel", ms: Infinity },
  );
  done.addEventListener("click", () => notice.remove());
}

/** Handle the frames that reach a player on whichever socket they have open.
 * @param {any} frame */
export async function handlePersonalFrame(frame) {
  if (frame.type === "relations") adoptRelations(frame);
  else if (frame.type === "notice") showNotice(frame.text);
  else if (frame.type === "challenge" || frame.type === "challenge_ended") {
    const { showChallenge, endChallenge } = await import("./challenges.js");
    if (frame.type === "challenge") showChallenge(frame);
    else endChallenge(frame);
  }
}
