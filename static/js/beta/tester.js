// What every page adds for a beta tester.

import { isAtGate } from "../network/api.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { welcomeIfDue } from "./welcome.js";

async function onclick() {
  const { openFeedback } = await import("./feedback.js");
  openFeedback();
}

/** @param {string} kind */
const feedbackButton = (kind) =>
  plainButton(kind, [icon("send"), gettext("Send feedback")], onclick);

document.querySelector("#site-menu hr")?.before(feedbackButton("quiet"));
document.querySelector(".site-footer")?.append(feedbackButton("small"));
if (!isAtGate()) welcomeIfDue();
