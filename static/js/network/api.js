import { gettext } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";

const TIMEOUT_MS = 15_000;

/** The server said no, or couldn't be reached (code "offline"). The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** No answer came, or none that the site could give. @param {unknown} error */
export const isUnreachable = (error) =>
  error instanceof Refusal && ["offline", "try_again"].includes(error.code);

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

export const HELD_AT_GATE = "ludo:held-at-gate";

/**
 * @param {string} [name] the gate that is closed
 * @param {{method: string, path: string, body: unknown}} [request] to send again once through it
 */
export function goToBetaGate(name = "site", request = undefined) {
  if (isAtGate()) return;
  const query = new URLSearchParams({ next: location.pathname + location.search });
  if (name !== "site") query.set("game", name);
  // Without storage the gate still leads back to this page.
  tabStorage.set(HELD_AT_GATE, request ? { query: `?${query}`, ...request } : null);
  location.assign(`/beta/?${query}`);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {{background?: boolean}} [how] background: nobody asked, so a closed gate leads nowhere
 * @returns {Promise<any>}
 */
export async function api(method, path, body, { background = false } = {}) {
  if (method !== "GET" && !csrfToken()) {
    await api("GET", "/api/v1/me");
    if (!csrfToken()) {
      throw new Refusal(
        "cookies_off",
        gettext("Playing needs cookies. Allow them for this site, then try again."),
      );
    }
  }
  let response;
  let answer = null;
  try {
    response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    if (response.status !== 204 && response.headers.get("Content-Type")?.includes("json"))
      answer = await response.json();
  } catch {
    throw new Refusal(
      "offline",
      gettext("We can't reach the site. Check your connection and try again."),
    );
  }
  if (response.ok) return answer;
  if (answer?.code === "beta_required" && method !== "GET" && !background) {
    goToBetaGate(answer.gate, { method, path, body });
  }
  throw new Refusal(
    answer?.code ?? "try_again",
    answer?.message ?? gettext("Something went wrong on our side. Please try again."),
  );
}

/** On a site that is by invitation, the server leads from the first address to the second. */
export const isAtGate = () => ["/beta/", "/invitation/"].includes(location.pathname);
