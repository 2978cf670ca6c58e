/** Which boards, numbers of players and house rules go together. */

import { defaultGame, games, houseRules, makesTeams } from "../site/catalogue.js";

/** @import {Options} from "../site/types.js" */

const offeredGames = Object.keys(games).filter((variant) => games[variant].offered);

export const mostPlayers = Math.max(...offeredGames.map((variant) => games[variant].seats));

/** The games that are chosen by name. The others are their boards for more players. */
export const namedGames = offeredGames.filter((variant) => !games[variant].board_of);

/** @param {string} variant */
export const namedGame = (variant) => games[variant].board_of ?? variant;

/**
 * These options, or the nearest that are on offer: the host may have withdrawn their game.
 * @param {Options} options
 * @returns {Options}
 */
export function onOffer(options) {
  if (offeredGames.includes(options.variant)) return options;
  const players = Math.min(options.players, mostPlayers);
  const game = resized({ variant: defaultGame, house_rules: [] }, players);
  const computers = options.computers?.slice(options.players - players);
  return { ...options, ...game, computers, teams: null };
}

/**
 * A game's smallest board with room for these players or, if it has none, another game's.
 * @param {string} variant
 * @param {number} players
 */
export function boardFor(variant, players) {
  const roomy = offeredGames.filter((board) => games[board].seats >= players);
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
