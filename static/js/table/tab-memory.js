/** Small facts that this tab keeps across a reload. With storage switched off, it forgets. */

/** @param {string} fact */
export function remember(fact) {
  try {
    sessionStorage.setItem(`ludo:${fact}`, "1");
  } catch {}
}

/** @param {string} fact */
export function recalls(fact) {
  try {
    return sessionStorage.getItem(`ludo:${fact}`) !== null;
  } catch {
    return false;
  }
}
