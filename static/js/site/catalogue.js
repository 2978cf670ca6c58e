/** The games and house rules on offer, as `GET /api/v1/catalogue` gives them. */

import { readJson } from "./dom.js";

/**
 * @typedef {{name: string, about: string}} Words
 * @typedef {{title: string, dice: "die" | "shells", rules_url: string, house_rules: string[]}} Game
 * @type {{games: Record<string, Words & Game>, house_rules: Record<string, Words>}}
 */
export const { games, house_rules: houseRules } = readJson("boot").catalogue;
