// Each family's drawing. All but Classic's are fetched when needed, to keep a first visit light.

import { classic } from "./classic.js";

/** @import { Geometry, Look } from "./layout.js" */

/** @type {Record<string, (geometry: Geometry) => Promise<Look>>} */
const ON_DEMAND = {
  popular: async ({ seats }) => (await import("./popular.js"))[seats === 6 ? "sixArms" : "popular"],
  german: async () => (await import("./german.js")).german,
  twist: async () => (await import("./twist.js")).twist,
};

/** @type {Record<string, Look>} */
const loaded = { classic };

/** Must be done before a `Board` of this geometry is made. @param {Geometry} geometry */
export async function loadLook(geometry) {
  loaded[geometry.variant] ??= await ON_DEMAND[geometry.family](geometry);
}

/** @param {Geometry} geometry */
export const lookOf = ({ variant }) => loaded[variant];
