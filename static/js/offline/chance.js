/** All that is left to chance in an offline game: the dice, the lots and the ids. */

const RANGE = 2 ** 32;

const word = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** From 0 up to 1, like `Math.random`. */
export const fraction = () => word() / RANGE;

/**
 * Each entry is as likely as any other.
 * @template T
 * @param {readonly T[]} choices
 * @returns {T}
 */
export function oneOf(choices) {
  // Numbers past the last whole multiple of the choices would favour the first ones.
  const limit = RANGE - (RANGE % choices.length);
  let drawn = word();
  while (drawn >= limit) drawn = word();
  return choices[drawn % choices.length];
}

/**
 * @template T
 * @param {readonly T[]} items
 * @returns {T[]}
 */
export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(oneOf([...left.keys()]), 1)[0]);
}

/** 24 hex digits. */
export const newId = () =>
  [word(), word(), word()].map((part) => part.toString(16).padStart(8, "0")).join("");
