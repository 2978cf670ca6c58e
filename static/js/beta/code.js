import { csrfToken, Refusal } from "../network/api.js";
import { Line } from "../network/socket.js";
import { refreshMe } from "../people/me.js";
import { gettext } from "../site/i18n.js";

const PATIENCE_MS = 8000;

/**
 * Resolves once the server has let us in, and throws its Refusal otherwise.
 * @param {string} code
 */
export async function enterCode(code) {
  await refreshMe();
  if (!csrfToken()) {
    const message = gettext("Playing needs cookies. Allow them for this site, then try again.");
    throw new Refusal("cookies_off", message);
  }
  const line = new Line("/ws/v1/beta");
  line.patienceMs = PATIENCE_MS;
  await new Promise((resolve, reject) => {
    /** @param {{code: string, message: string}} error */
    const refuse = ({ code, message }) => reject(new Refusal(code, message));
    line.on("admitted", resolve);
    line.on("error", refuse);
    line.on("status", ({ name, error }) => {
      // Sending it again after a reconnect uses nothing up.
      if (name === "open") line.send({ type: "code", code });
      if (name === "refused") refuse(error);
      if (name === "gave_up") {
        const message = gettext("We can't reach the site. Check your connection and try again.");
        refuse({ code: "offline", message });
      }
    });
  }).finally(() => line.close());
}
