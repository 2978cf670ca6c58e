import { gettext } from "../site/i18n.js";
import { toast } from "./toast.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** Copies the link in a field, and says whether that worked. @param {Field} field */
export async function copy(field) {
  field.select();
  // Plain HTTP has no clipboard API, but still allows the old way of copying a selection.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(field.value))
    .then(
      () => true,
      () => document.execCommand("copy"),
    );
  toast(copied ? gettext("Link copied.") : gettext("The link is selected. Copy it from there."));
}

/** Opens the device's share sheet, or failing that copies. @param {Field} field @param {ShareData} data */
export async function share(field, data) {
  try {
    await navigator.share(data);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(field);
  }
}
