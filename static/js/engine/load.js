/** Fetches what the engine shares with the server's: the variants' data and the weights. */

import { defineNetwork, trainedFor, weightsName } from "./bots/network.js";
import { defineVariants } from "./rules/options.js";

/** @type {Record<string, {url: string, sizes: number[]}>} */
let weights = {};

/** Nothing else of the engine works before this. @param {string} url */
export async function loadRules(url) {
  const data = await (await get(url)).json();
  defineVariants(data.variants);
  weights = data.weights;
}

/**
 * Until this is done, the hard player and the hint play as the medium one.
 * @param {import("./rules/variant.js").Variant} rules
 */
export async function loadWeights(rules) {
  const name = weightsName(rules);
  if (trainedFor(rules) || !weights[name]) return;
  const { url, sizes } = weights[name];
  defineNetwork(name, sizes, await (await get(url)).arrayBuffer());
}

/** @param {string} url */
async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
