/** Shows the picture of the result, and passes it on. */

import { h } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { button, link } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { drawResult } from "./result-picture.js";

/** @import { State } from "../types.js" */
/** @import { Told } from "./highlight-list.js" */

/**
 * Sharing takes a press of its own, since browsers refuse it once the drawing has taken a while.
 * @param {State} state
 * @param {string} headline
 * @param {Told[]} highlights
 */
export async function shareResult(state, headline, highlights) {
  const canvas = await drawResult(state, headline, highlights);
  /** @type {Blob} */
  const blob = await new Promise((resolve, reject) => {
    canvas.toBlob((made) => (made ? resolve(made) : reject(new Error("No picture was made"))));
  });
  const files = [new File([blob], `ludo-${state.game}.png`, { type: blob.type })];
  // Over plain HTTP no browser offers it.
  const canShare = navigator.canShare?.({ files });
  const address = URL.createObjectURL(blob);
  const download = link(address, gettext("Save the picture"), {
    kind: canShare ? "" : "primary",
    symbol: "download",
  });
  download.download = files[0].name;

  async function share() {
    try {
      await navigator.share({ files, text: headline });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) download.click();
    }
  }

  const { closed } = openDialog({
    name: "share-result",
    title: gettext("Share"),
    body: [
      h("img", { class: "result-picture", src: canvas.toDataURL(), alt: headline }),
      h(
        "div",
        { class: "result-buttons" },
        download,
        canShare && button("share", gettext("Share"), share, { kind: "primary", symbol: "share" }),
      ),
    ],
  });
  closed.then(() => URL.revokeObjectURL(address));
}
