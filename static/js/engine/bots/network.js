/** The server's neural network, which gives each player's chance of finishing first. */

import { encode } from "./features.js";

/** @typedef {import("../rules/variant.js").Variant} Variant */

class Network {
  /**
   * @param {number[]} sizes Of the input, and of each layer's output.
   * @param {ArrayBuffer} packed As `games.engine_files` packs it.
   */
  constructor(sizes, packed) {
    const view = new DataView(packed);
    let offset = 0;
    /** @param {number} length @param {1 | 4} bytes */
    const take = (length, bytes) =>
      Float32Array.from({ length }, () => {
        const value = bytes === 1 ? view.getInt8(offset) : view.getFloat32(offset, true);
        offset += bytes;
        return value;
      });
    this.layers = sizes.slice(1).map((width, layer) => {
      const biases = take(width, 4);
      const units = take(width, 4);
      const multiples = take(sizes[layer] * width, 1);
      return { biases, weights: multiples.map((each, index) => each * units[index % width]) };
    });
  }

  /**
   * By seat, the chance of the best place still open, or who won if it is over.
   * @param {import("../rules/position.js").Position} position
   */
  chances(position) {
    if (position.over) return position.ranking.map((place) => Number(place === 1));
    const scores = position.pieces.map(() => -Infinity);
    for (const seat of position.playing) scores[seat] = this.#score(encode(position, seat));
    // Partners add their scores together, and so have the same chance: their team's.
    const sums = scores.map((_, seat) =>
      position.sideOf(seat).reduce((sum, each) => sum + scores[each], 0),
    );
    const odds = sums.map((score) => Math.exp(score - Math.max(...sums)));
    const total = position.sides.reduce((sum, [seat]) => sum + odds[seat], 0);
    return odds.map((each) => each / total);
  }

  /** @param {number[]} features An older network reads only the first, which it knows. */
  #score(features) {
    let inputs = features;
    let outputs = features;
    for (const { weights, biases } of this.layers) {
      const width = biases.length;
      outputs = [...biases];
      for (let row = 0; row < weights.length / width; row++) {
        if (!inputs[row]) continue;
        for (let column = 0; column < width; column++) {
          outputs[column] += inputs[row] * weights[row * width + column];
        }
      }
      inputs = outputs.map((output) => Math.max(output, 0));
    }
    return outputs[0];
  }
}

/** @type {Map<string, Network>} */
const networks = new Map();

/** @param {string} name @param {number[]} sizes @param {ArrayBuffer} packed */
export function defineNetwork(name, sizes, packed) {
  networks.set(name, new Network(sizes, packed));
}

/** @param {Variant} rules */
export const weightsName = (rules) => (rules.teams ? `${rules.name}-teams` : rules.name);

/** @param {Variant} rules */
export const trainedFor = (rules) => networks.get(weightsName(rules));
