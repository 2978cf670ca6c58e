/** The names and faces of a kept game's seats. The visitor's own are not stored with the game. */

import { me } from "../people/me.js";
import { COLOUR_NAMES } from "../site/words.js";
import { myId } from "../table/players.js";

/** @import { Seat } from "../table/types.js" */
/** @import { KeptGame, KeptSeat } from "./types.js" */

const ANIMALS = { easy: "rabbit", medium: "fox", hard: "owl" };
/** In the order of `accounts.avatars`. */
const AVATARS =
  "sun cat strawberry cloud frog cupcake alien flower panda cactus ghost mushroom".split(" ");

/** @param {KeptSeat} seat @returns {Pick<Seat, "name" | "label">} */
function naming({ name, level }) {
  if (level) return { name: "Computer", label: "computer" };
  if (name) return { name, label: COLOUR_NAMES.includes(name) ? "colour" : null };
  const player = me();
  return player?.named ? { name: player.name, label: null } : { name: "Guest", label: "guest" };
}

/**
 * In the game's own order, with the fields of a listing's seats.
 * @param {KeptGame} game
 */
export function shownSeats({ seats }) {
  const own = Math.max(0, AVATARS.indexOf(me()?.avatar ?? ""));
  return seats.map((entry, index) => {
    const { seat, level, colour, team } = entry;
    const nth = seats.slice(0, index + 1).filter((other) => other.level === level).length;
    return {
      id: index + 1,
      seat,
      player: level ? null : myId(),
      ...naming(entry),
      avatar: level ? `${ANIMALS[level]}-${nth}` : AVATARS[(own + index) % AVATARS.length],
      colour,
      team,
      level,
      local: index > 0 && !level,
      guest: !level && (me()?.guest ?? true),
    };
  });
}
