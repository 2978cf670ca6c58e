/** The variants and house rules to choose from, as `games.engine_files` describes them. */

import { Board } from "./board.js";
import { FAMILIES } from "./families.js";

/**
 * @typedef {import("./variant.js").Variant} Variant
 * @typedef {import("./variant.js").Fields} Fields
 *
 * @typedef {object} Described
 * @property {Fields} fields
 * @property {import("./board.js").Geometry} geometry
 * @property {Record<number, number[]>} seating
 * @property {Record<string, Partial<Fields>>} changes What each set of house rules changes, by
 *   their sorted names.
 */

/** @type {Map<string, Described>} */
const described = new Map();
/** @type {Map<string, Variant>} */
const combined = new Map();

/** @param {Record<string, Described>} variants */
export function defineVariants(variants) {
  for (const [name, variant] of Object.entries(variants)) described.set(name, variant);
}

/**
 * The variant with its house rules applied, whatever their order.
 * @param {string} name @param {readonly string[]} houseRules
 */
export function rulesFor(name, houseRules = []) {
  const chosen = [...new Set(houseRules)].sort().join();
  const key = `${name} ${chosen}`;
  const known = combined.get(key);
  if (known) return known;
  const variant = described.get(name);
  if (!variant) throw new Error(`unknown variant ${name}`);
  if (!Object.hasOwn(variant.changes, chosen)) {
    throw new Error(`the house rules ${chosen} do not fit ${name}`);
  }
  const fields = { ...variant.fields, ...variant.changes[chosen] };
  const rules = new FAMILIES[fields.family](fields, new Board(variant.geometry, variant.seating));
  combined.set(key, rules);
  return rules;
}

/** @param {string} variant @param {readonly string[]} houseRules */
export function playerCounts(variant, houseRules = []) {
  const { board, teams } = rulesFor(variant, houseRules);
  const counts = Object.keys(board.seating).map(Number);
  return counts.filter((count) => !teams || count === 4 || count === 6);
}

/**
 * What it takes to draw the board, as `GET /api/v1/boards/VARIANT` gives it.
 * @param {string} variant @param {readonly string[]} houseRules
 * @returns {any}
 */
export function geometry(variant, houseRules = []) {
  const { board, safe } = rulesFor(variant, houseRules);
  const squares = [...safe].map((step) => board.geometry.paths[0][step]);
  return { ...board.geometry, safe: squares, safe_steps: [...safe] };
}
