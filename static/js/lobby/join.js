import { api, Refusal } from "../network/api.js";
import { ensureName } from "../people/me.js";
import { gettext } from "../site/i18n.js";
import { confirmDialog } from "../ui/dialog.js";

/** @import { NameWording } from "../people/name-dialog.js" */

/**
 * Take a seat, asking first for whatever that needs.
 * @param {string} code
 * @param {NameWording} [wording] tells a newcomer why a name is wanted
 * @returns {Promise<string | null>} the table's address, or null if the visitor thought better of it
 */
export async function joinTable(code, wording) {
  if (!(await ensureName(wording))) return null;
  const path = `/api/v1/tables/${encodeURIComponent(code)}/join`;
  try {
    return (await api("POST", path, { confirm_blocked: false })).url;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "confirm_blocked")) throw error;
  }
  const confirmed = await confirmDialog({
    name: "confirm-blocked",
    title: gettext("Someone you blocked is at this table"),
    body: gettext("You can still join. They stay blocked, and you won't see their messages."),
    confirm: gettext("Join anyway"),
  });
  return confirmed ? (await api("POST", path, { confirm_blocked: true })).url : null;
}
