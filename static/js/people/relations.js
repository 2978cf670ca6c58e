import { api } from "../network/api.js";
import { readJson } from "../site/dom.js";

/** @import {Relation, Relations} from "../site/types.js" */

/** @type {Relations} */
let current = { mute: [], block: [], favourite: [], ...readJson("boot")?.relations };
/** @type {Set<(relations: Relations) => void>} */
const listeners = new Set();

export const relations = () => current;

/** @param {(relations: Relations) => void} listener called after each change */
export function onRelations(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {Relations} next */
export function adoptRelations({ mute, block, favourite }) {
  const next = { mute, block, favourite };
  if (JSON.stringify(next) === JSON.stringify(current)) return;
  current = next;
  for (const listener of listeners) listener(current);
}

/** @param {string} id @param {Relation} relation @param {boolean} on */
export async function setRelation(id, relation, on) {
  await api(on ? "PUT" : "DELETE", `/api/v1/players/${id}/${relation}`);
  adoptRelations(await api("GET", "/api/v1/me/relations"));
}
