/** What the browser keeps for us, as JSON. Where storage is full or switched off, it forgets. */

/** @param {"sessionStorage" | "localStorage"} area by name, since merely looking at it can throw */
function storage(area) {
  /** @type {<T>(use: (store: Storage) => T) => T | null} */
  const safely = (use) => {
    try {
      return use(window[area]);
    } catch {
      return null;
    }
  };
  return {
    /** @param {string} key @returns {any} null if there is nothing to read */
    get: (key) => safely((store) => JSON.parse(store.getItem(key) ?? "null")),
    /** @param {string} key @param {unknown} value @returns {boolean} whether it was stored */
    set: (key, value) => safely((store) => store.setItem(key, JSON.stringify(value))) !== null,
    keys: () => safely(Object.keys) ?? [],
    /** @param {string} key */
    remove: (key) => safely((store) => store.removeItem(key)),
  };
}

export const tabStorage = storage("sessionStorage");
export const browserStorage = storage("localStorage");
