// What every page adds for a beta tester.
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { icon } from "../ui/icons.js";
import { welcomeIfDue } from "./welcome.js";

async function onclick() {
  const { openFeedback } = await import("./feedback.js");
  openFeedback();
}

/** @param {string} kind */
const feedbackButton = (kind) =>
  h(
    "button",
    { class: `button ${kind}`, type: "button", onclick },
    icon("send"),
    gettext("Send feedback"),
  );

document.querySelector("#site-menu hr")?.before(feedbackButton("quiet"));
document.querySelector(".site-footer")?.append(feedbackButton("small"));
if (!location.pathname.startsWith("/beta/")) welcomeIfDue();
