/** The invitation: the table's code, its link, and ways to pass them on. */

import { h } from "../../site/dom.js";
import { gettext, rich } from "../../site/i18n.js";
import { button } from "../../ui/buttons.js";
import { copy } from "../../ui/clipboard.js";

/** @import { TableBoot } from "../types.js" */

/** @param {HTMLInputElement} field */
async function share(field) {
  try {
    await navigator.share({ text: gettext("Come and play Ludo with me!"), url: field.value });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(field);
  }
}

export function loopbackNote() {
  const command = (/** @type {string} */ text) => h("code", { dir: "ltr" }, text);
  return h(
    "p",
    { class: "share-note notice" },
    rich(
      gettext(
        "This link works only on this computer. To let others on your Wi-Fi join, start the server with %(make)s or %(serve)s.",
      ),
      { make: command("make run HOST=0.0.0.0"), serve: command("ludo serve --host 0.0.0.0") },
    ),
  );
}

/** @param {TableBoot} boot */
export function shareBox(boot) {
  const explainTv = async () =>
    (await import("./tv-dialog.js")).explainTv(boot.code, boot.share_url);
  return invitationBox(boot, {
    codeLabel: gettext("Table code"),
    linkLabel: gettext("Link to this table"),
    screen: button("tv", gettext("Show on a TV"), explainTv, { symbol: "tv" }),
  });
}

/**
 * @param {Pick<TableBoot, "code" | "share_url" | "qr_url" | "loopback_only">} address
 * @param {{codeLabel: string, linkLabel: string, screen: Node | null}} parts
 */
export function invitationBox(
  { code, share_url, qr_url, loopback_only },
  { codeLabel, linkLabel, screen },
) {
  const field = h("input", {
    type: "text",
    readonly: true,
    dir: "ltr",
    "aria-label": linkLabel,
  });
  field.value = share_url;
  field.addEventListener("focus", () => field.select());
  const canShare = "share" in navigator;

  return h(
    "div",
    { class: "share" },
    h(
      "div",
      { class: "share-code" },
      h("span", {}, codeLabel),
      h("strong", { dir: "ltr", translate: "no" }, code),
    ),
    h("img", {
      class: "share-qr",
      src: qr_url,
      alt: gettext("QR code of the link"),
      width: 132,
      height: 132,
    }),
    h(
      "div",
      { class: "share-buttons" },
      button("copy", gettext("Copy link"), () => copy(field), {
        kind: canShare ? "" : "primary",
        symbol: "copy",
      }),
      canShare &&
        button("share", gettext("Share"), () => share(field), { kind: "primary", symbol: "share" }),
      screen,
    ),
    field,
    loopback_only && loopbackNote(),
  );
}
