/** Which boards, numbers of players and house rules go together. */

import { games, houseRules, makesTeams } from "../site/catalogue.js";

/** @import {Options} from "../site/types.js" */

/** The games that are chosen by name. The others are their boards for more players. */
export const namedGames = Object.keys(games).filter((variant) => !games[variant].board_of);

/** @param {string} variant */
export const namedGame = (variant) => games[variant].board_of ?? variant;

/**
 * A game's smallest board with room for these players or, if it has none, another game's.
 * @param {string} variant
 * @param {number} players
 */
export function boardFor(variant, players) {
  const roomy = Object.keys(games).filter((board) => games[board].seats >= players);
  return roomy.find((board) => namedGame(board) === namedGame(variant)) ?? roomy[0];
}

/**
 * Of these house rules, those that fit, in the catalogue's order. Of two that clash the first stays.
 * @param {Iterable<string>} wanted
 * @param {string} variant
 * @param {number} players
 */
export function fittingRules(wanted, variant, players) {
  const offered = games[variant].house_rules;
  /** @type {string[]} */
  const kept = [];
  for (const rule of wanted) {
    if (!offered.includes(rule) || (rule === "teams" && !makesTeams(players))) continue;
    if (!houseRules[rule].excludes.some((other) => kept.includes(other))) kept.push(rule);
  }
  return offered.filter((rule) => kept.includes(rule));
}

/**
 * A game and its house rules, carried over to a table of another size.
 * @param {Pick<Options, "variant" | "house_rules">} game
 * @param {number} players
 */
export function resized({ variant, house_rules }, players) {
  const board = boardFor(variant, players);
  return { variant: board, players, house_rules: fittingRules(house_rules, board, players) };
}
