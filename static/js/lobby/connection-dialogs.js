import { find } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { openDialog } from "../ui/dialog.js";

/** @import {Line, Status} from "../network/socket.js" */

/** @param {Status} status */
function trouble({ name, error }) {
  if (name === "gave_up")
    return {
      name,
      title: gettext("We couldn't reconnect"),
      body: gettext("Check your connection, then try again."),
      again: gettext("Try again"),
    };
  if (error?.code === "idle")
    return {
      name: "idle",
      title: gettext("Disconnected for inactivity"),
      body: gettext(
        "You were away for a while, so we took you out of the lobby. Come back whenever you like.",
      ),
      again: gettext("Multiplayer"),
    };
  return (
    error && {
      name: "refused",
      title: gettext("The lobby can't let you in"),
      body: error.message,
      again: gettext("Try again"),
    }
  );
}

/** Say how the lobby's line is doing, and offer a way on when it is down. @param {Line} line */
export function showConnection(line) {
  const badge = find("#connection");
  /** @type {ReturnType<typeof openDialog> | null} */
  let dialog = null;
  line.on("status", async (/** @type {Status} */ status) => {
    /** @type {Record<string, string>} */
    const labels = {
      connecting: gettext("Connecting…"),
      open: gettext("Connected"),
      reconnecting: gettext("Reconnecting…"),
    };
    badge.textContent = labels[status.name] ?? gettext("Not connected");
    find("#lobby").dataset.connection = status.name;
    dialog?.close("overtaken");
    const words = trouble(status);
    if (!words) return;
    const { again, ...parts } = words;
    dialog = openDialog({
      ...parts,
      dismissible: false,
      actions: [
        { label: gettext("Front page"), value: "home" },
        { label: again, value: "again", kind: "primary" },
      ],
    });
    const choice = await dialog.closed;
    if (choice === "again") line.retry();
    if (choice === "home") location.assign("/");
  });
}
