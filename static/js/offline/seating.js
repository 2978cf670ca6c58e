/** Who sits where in a new offline game, in which colour and team, as `lobby.tables` decides it. */

import { readPosition } from "../board/position.js";
import { Refusal } from "../network/api.js";
import { games } from "../site/catalogue.js";
import { COLOURS } from "../site/colours.js";
import { format, gettext } from "../site/i18n.js";
import { COLOUR_NAMES } from "../site/words.js";
import { shuffled } from "./chance.js";

/** @import { Options } from "../site/types.js" */
/** @import { Level } from "../table/types.js" */
/** @import { KeptSeat } from "./types.js" */

const LONGEST_NAME = 24;
/** A flag, or a letter or an emoji with all that is joined to it. Firefox 115 has no Segmenter. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gu;

/** @param {string} typed */
function cleanName(typed) {
  const name = typed.normalize("NFKC").replace(/\s+/g, " ").trim();
  if ((name.match(CHARACTER) ?? []).length <= LONGEST_NAME) return name;
  const message = gettext("A name can have at most %(limit)s characters.");
  throw new Refusal("bad_name", format(message, { limit: LONGEST_NAME }));
}

/**
 * A seat for each player, by lot, and opposite their partner if they have picked one.
 * @param {Options} options
 * @param {number} arms
 */
function drawSeats({ players, teams }, arms) {
  const indexes = [...Array(players).keys()];
  const free = shuffled(indexes.map((index) => Math.floor((index * arms) / players)));
  const sides = shuffled([...new Set(free.map((seat) => seat % (arms / 2)))]);
  const picked = indexes.map((index) => {
    const team = teams?.[index] ?? null;
    if (team === null) return null;
    const at = free.findIndex((seat) => seat % (arms / 2) === sides[team]);
    return free.splice(at, 1)[0];
  });
  const rest = shuffled(free);
  return picked.map((seat) => seat ?? Number(rest.pop()));
}

/** The seat on turn comes first, as the owner's. @param {string} position */
function seatsIn(position) {
  const { pieces, turn } = readPosition(position);
  const seats = [...pieces.keys()].filter((seat) => pieces[seat].length > 0);
  return seats.sort((a, b) => Number(b === turn) - Number(a === turn));
}

/**
 * The colour that each has picked, else their seat's usual one, else a spare.
 * @param {number[]} seats
 * @param {(string | null)[]} picks
 */
function paint(seats, picks) {
  const usual = seats.map((seat) => (picks.includes(COLOURS[seat]) ? null : COLOURS[seat]));
  const paints = seats.map((_, index) => picks[index] ?? usual[index]);
  const spare = COLOURS.filter((colour) => !paints.includes(colour));
  return paints.map((colour) => colour ?? String(spare.shift()));
}

/**
 * @param {Options} options
 * @param {{position?: string | null, colour?: string | null}} given `colour` is the owner's usual one
 * @returns {KeptSeat[]}
 */
export function seatPlayers(options, { position, colour }) {
  const arms = games[options.variant].seats;
  const names = [options.own_name ?? "", ...(options.local_names ?? [])].map(cleanName);
  const seats = options.colours ?? (position ? seatsIn(position) : drawSeats(options, arms));
  const paints = paint(seats, options.paints ?? [names.length > 1 ? null : (colour ?? null)]);
  const sides = seats.map((seat) => seat % (arms / 2));
  const teams = [...new Set(options.teams ? sides : [...sides].sort())];
  return seats.map((seat, index) => {
    const level = /** @type {Level | undefined} */ (options.computers?.[index - names.length]);
    const name = names[index] ?? "";
    const nameless = COLOUR_NAMES.includes(name) || (index > 0 && !level && !name);
    return {
      seat,
      name: nameless ? COLOUR_NAMES[COLOURS.indexOf(paints[index])] : name,
      level: level ?? null,
      colour: paints[index],
      team: options.house_rules.includes("teams") ? teams.indexOf(sides[index]) : null,
      out: null,
      wins: 0,
    };
  });
}
