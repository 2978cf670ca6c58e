/** The games and house rules on offer, as `GET /api/v1/catalogue` gives them. */

import { readJson } from "./dom.js";

/**
 * @typedef {{name: string, about: string}} Words
 *
 * @typedef {object} Game
 * @property {string} title
 * @property {string} family
 * @property {string} short_name Its family's.
 * @property {string} line A few words that tell its family from the others.
 * @property {number} seats
 * @property {string | null} board_of The game whose board for more players this is.
 * @property {"die" | "shells"} dice
 * @property {boolean} offered Whether a new game of it can be started on this site.
 * @property {string} rules_url
 * @property {string[]} house_rules
 */

/** @type {{games: Record<string, Words & Game>, house_rules: Record<string, Words & {excludes: string[]}>,
 *   characters: Record<string, string>, default_game: string}}
 */
export const {
  games,
  house_rules: houseRules,
  characters,
  default_game: defaultGame,
} = readJson("boot").catalogue;

/** @param {number} players */
export const makesTeams = (players) => players === 4 || players === 6;
