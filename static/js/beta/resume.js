import { api, HELD_AT_GATE, Refusal } from "../network/api.js";
import { tabStorage } from "../site/storage.js";

/**
 * Ask again for what this gate refused, such as a table with the options that were chosen.
 * Throws if the code that was entered is for another game.
 * @returns {Promise<string | undefined>} the table that it led to
 */
export async function resumeHeldRequest() {
  /** @type {{query: string, method: string, path: string, body: unknown} | null} */
  const held = tabStorage.get(HELD_AT_GATE);
  if (held?.query !== location.search) return undefined;
  try {
    const answer = await api(held.method, held.path, held.body);
    tabStorage.remove(HELD_AT_GATE);
    return answer?.url;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "beta_required") throw error;
    // The table may have filled meanwhile. The page that they came from is then the way on.
    tabStorage.remove(HELD_AT_GATE);
    return undefined;
  }
}
