/** What the server says of tournaments. docs/protocol.md explains each field. */

/** @import { Options } from "../site/types.js" */

/**
 * @typedef {"text" | "phrases" | "off"} ChatMode
 * @typedef {"starts_in_ms" | "arrival_ms" | "ms_left"} Time
 *
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} url
 * @property {string} name
 * @property {"open" | "playing" | "between" | "over"} status
 * @property {number} round
 * @property {number} rounds
 * @property {Options} options
 * @property {boolean} listed
 * @property {number | null} starts_in_ms
 * @property {number} entrants
 * @property {boolean} organising
 * @property {boolean} joined
 *
 * @typedef {Omit<Summary, "entrants" | "organising" | "joined"> & Details} Overview
 *
 * @typedef {object} Details
 * @property {{id: string, name: string} | null} organiser
 * @property {ChatMode} chat
 * @property {string[]} removed
 * @property {number | null} arrival_ms
 * @property {number | null} ms_left
 * @property {Match[]} tables
 * @property {Standing[]} standings
 */

/**
 * @typedef {object} Match One table of a round.
 * @property {number} number
 * @property {string} code
 * @property {string} url
 * @property {"waiting" | "playing" | "over"} status
 * @property {string | null} game
 * @property {string[]} players
 * @property {MatchSeat[]} seats
 *
 * @typedef {object} MatchSeat
 * @property {string} player
 * @property {string} name
 * @property {string | null} label
 * @property {string | null} [colour]
 * @property {boolean} [online]
 * @property {boolean} came
 * @property {number | null} [progress]
 * @property {number | null} place
 * @property {number | null} points
 *
 * @typedef {{round: number, tables: Pick<Match, "number" | "game" | "seats">[]}} PastRound
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} player
 * @property {string} name
 * @property {string | null} label
 * @property {string} avatar
 * @property {boolean} guest
 * @property {boolean} left
 * @property {number} points
 * @property {number} wins
 * @property {number} opponents
 * @property {(number | null)[]} scores
 */

/**
 * @typedef {object} TableOfRound What a table's state says of its tournament.
 * @property {string} code
 * @property {string} url
 * @property {string} name
 * @property {number} round
 * @property {number} rounds
 * @property {number} table
 *
 * @typedef {{tournament: string, name: string, round: number, table: string, url: string}} RoundBegan
 */

/**
 * @typedef {object} TournamentBoot What a tournament's page is given by its template.
 * @property {string} code
 * @property {string} share_url
 * @property {string} qr_url
 * @property {boolean} loopback_only
 * @property {boolean} staff
 * @property {Record<string, string>} removed_names By id, and only for the organiser.
 * @property {Overview} overview
 */

export {};
