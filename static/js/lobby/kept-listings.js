/** The unfinished games on this device, as rows of the front page. */

import { forgetGame, gameUrl, keptGames } from "../offline/kept-games.js";
import { shownSeats } from "../offline/shown-seats.js";
import { me } from "../people/me.js";
import { games } from "../site/catalogue.js";
import { visitor } from "../site/visitor.js";

/** @import {OwnListing} from "./my-tables.js" */

/**
 * The visitor's tables and their kept games. A table that went on offline is listed only as that.
 * @param {OwnListing[]} tables
 * @param {() => void} forgotten
 * @returns {OwnListing[]}
 */
export function withKeptGames(tables, forgotten) {
  const owners = [null, me()?.id, visitor().formerly];
  const own = keptGames().filter(({ owner }) => owners.includes(owner));
  const left = own.map((game) => game.left_table?.code);
  const listings = own
    .filter(({ finished, options }) => finished === null && options.variant in games)
    .map((game) => ({
      code: "",
      status: /** @type {const} */ ("playing"),
      variant: game.options.variant,
      house_rules: game.options.house_rules,
      seats: shownSeats(game),
      url: gameUrl(game),
      my_turn: false,
      forget() {
        forgetGame(game.id);
        forgotten();
      },
    }));
  return [...tables.filter(({ code }) => !left.includes(code)), ...listings];
}
