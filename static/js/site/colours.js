// Colours are paint: any seat can have any of them. In scripts a colour is its index here.

export const COLOURS = ["red", "green", "yellow", "blue", "orange", "purple"];

/**
 * @typedef {{seat?: number | null, colour?: string | null}} Painted An entry of `seats`.
 * @typedef {(seat: number) => number} Paint Gives a seat's colour.
 */

/**
 * The colour that an entry has picked, or else its seat's usual one. With neither it is -1.
 * @param {Painted} entry
 */
export const colourOf = ({ colour, seat }) => (colour ? COLOURS.indexOf(colour) : (seat ?? -1));

/**
 * Every seat's colour. An empty seat has its usual one if nobody took that, or else a spare one.
 * @param {Painted[]} seats
 * @returns {Paint}
 */
export function paintOf(seats) {
  const paints = COLOURS.map((_, seat) => {
    const entry = seats.find((candidate) => candidate.seat === seat);
    return entry ? colourOf(entry) : null;
  });
  const spare = (/** @type {number} */ colour) => !paints.includes(colour);
  // The first four seats go first, so that a board of four keeps to the usual colours if it can.
  for (const group of [
    [0, 1, 2, 3],
    [4, 5],
  ]) {
    for (const seat of group) if (spare(seat)) paints[seat] ??= seat;
    for (const seat of group) paints[seat] ??= [...COLOURS.keys()].find(spare) ?? seat;
  }
  return (seat) => paints[seat] ?? seat;
}
