/** What a piece can do with a roll, or why it cannot. */

/**
 * @typedef {{origin: number, target: number, captures: number | null}} Move
 * @typedef {{origin: number, reason: string, number: number | null}} Obstacle
 */

/** @type {(origin: number, target: number, captures?: number | null) => Move} */
export const move = (origin, target, captures = null) => ({ origin, target, captures });

/** @type {(origin: number, reason: string, number?: number | null) => Obstacle} */
export const obstacle = (origin, reason, number = null) => ({ origin, reason, number });
