/** How to get a table onto a TV. */

import { h } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { openDialog } from "../../ui/dialog.js";

/** @param {string} code @param {string} shareUrl */
export function explainTv(code, shareUrl) {
  const here = { class: "button primary", href: `/t/${code}/screen/`, target: "_blank" };
  openDialog({
    name: "tv",
    title: gettext("Show on a TV"),
    body: [
      gettext("Open this address on a TV or a laptop. Everyone plays on their own phone."),
      h("p", { dir: "ltr", translate: "no" }, h("strong", {}, `${shareUrl}screen/`)),
      h("a", here, gettext("Open it here")),
    ],
  });
}
