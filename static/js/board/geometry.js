import { api } from "../network/api.js";
import { loadLook } from "./looks.js";

/** @import { Geometry } from "./layout.js" */

/** @type {Map<string, Geometry>} */
const known = new Map();
/** @type {((variant: string, houseRules: string[]) => Geometry) | undefined} */
let source;

/** An offline game has no server to ask. @param {typeof source} engine */
export function takeGeometryFrom(engine) {
  source = engine;
}

/**
 * A board's geometry and its drawing, asked for once. House rules can change which squares are safe.
 * @param {string} variant
 * @param {string[]} [houseRules]
 * @returns {Promise<Geometry>}
 */
export async function loadGeometry(variant, houseRules = []) {
  const path = `/api/v1/boards/${variant}?house_rules=${houseRules.join(",")}`;
  const geometry = known.get(path) ?? source?.(variant, houseRules) ?? (await api("GET", path));
  known.set(path, geometry);
  await loadLook(geometry);
  return geometry;
}
