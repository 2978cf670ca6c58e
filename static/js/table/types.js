/**
 * The frames of a table's socket, as docs/protocol.md describes them.
 *
 * @typedef {string} Variant
 * @typedef {"easy" | "medium" | "hard"} Level
 */

/** @import { Options } from "../site/types.js" */
/** @import { TableOfRound } from "../tournaments/types.js" */

/**
 * @typedef {object} Seat
 * @property {number} id Names this entry, also while `seat` is null.
 * @property {number | null} seat
 * @property {string | null} colour Null until picked or drawn.
 * @property {number | null} team
 * @property {string | null} player Who plays it; null for a computer.
 * @property {string} name
 * @property {"computer" | "guest" | "deleted" | "colour" | null} label
 * @property {Level | null} level
 * @property {string} avatar
 * @property {boolean} local Another person at that player's screen.
 * @property {boolean} guest
 * @property {boolean} online
 * @property {boolean} ready
 * @property {boolean} left
 * @property {number | null} place
 * @property {"resign" | "removed" | null} out
 * @property {number} missed
 * @property {boolean} last_chance
 * @property {number | null} wait_ms
 * @property {boolean} stand_in
 * @property {number} wins
 */

/**
 * @typedef {{seat: number, origin: number, target: number, captures: number | null}} Move
 * @typedef {{origin: number, reason: string, number: number | null}} Obstacle
 */

/**
 * @typedef {object} Action
 * @property {"roll" | "move" | "pass" | "resign" | "removed" | "abandoned" | "called"} action
 * @property {number} [seat]
 * @property {number | null} roll
 * @property {number | null} origin
 * @property {"player" | "computer" | "timer"} by
 * @property {number | null} [target]
 * @property {number | null} [moved] The partner's seat, when it was their piece that moved.
 * @property {number | null} [captures]
 * @property {Obstacle[]} [obstacles]
 * @property {"roll" | "capture" | "centre" | "tries" | null} [again]
 * @property {boolean} [stalemate]
 * @property {"missed" | "stalling" | "offline" | "voted" | "banned" | null} [reason]
 */

/**
 * Player ids in the order of voting, so the first proposed it.
 *
 * @typedef {object} Votes
 * @property {string[]} start
 * @property {string[]} no_start
 * @property {string[]} timer_off
 * @property {string[]} timer_off_used
 * @property {string[]} call
 * @property {string[]} no_call
 * @property {string[]} rematch
 * @property {string[]} no_rematch
 */

/**
 * @typedef {{player: string, name: string, seat: number | null, id: number, wait_ms: number}} SeatRequest
 * @typedef {{id: number, reason: string, message: string, game: string | null, seat_id: number | null}} Unseated
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} code
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} revision
 * @property {Variant} variant
 * @property {number} players
 * @property {boolean} private
 * @property {number | null} turn_seconds
 * @property {string[]} house_rules
 * @property {number | null} usual_turn_seconds
 * @property {number | null} minutes
 * @property {number | null} call_ms Playing time left.
 * @property {number} capacity
 * @property {Options | null} next
 * @property {string | null} host
 * @property {boolean} solo
 * @property {"text" | "phrases" | "off"} [chat]
 * @property {boolean} phrases_only
 * @property {number} watchers
 * @property {boolean} paused
 * @property {number} reconnect_ms
 * @property {string | null} game
 * @property {number | null} seq
 * @property {string | null} position
 * @property {number | null} turn
 * @property {(number[] | null)[] | null} pieces Steps by seat.
 * @property {number | null} roll
 * @property {Move[]} moves
 * @property {Obstacle[]} obstacles
 * @property {{centre: number[], yard: number[]}} locks
 * @property {Action | null} last
 * @property {number | null} ms_left
 * @property {Seat[]} seats
 * @property {Seat[]} newcomers Who has sat down since the game ended.
 * @property {Votes} votes
 * @property {SeatRequest[]} seat_requests
 * @property {string} commitment
 * @property {string[] | null} player_seeds
 * @property {TableOfRound | null} [tournament]
 * @property {number | null} [arrival_ms] Until computers stand in for the missing, in a tournament.
 */

/**
 * @typedef {{id: number, player: string, name: string, text: string, phrase: string | null}} ChatLine
 * @typedef {{player: string, reaction: string}} Reaction
 * @typedef {{key: string, text: string}} Phrase
 * @typedef {{lines: ChatLine[], phrases: Phrase[]}} ChatHistory
 * @typedef {{game: string, seq: number, turns: (Action & {seq: number})[]}} Turns
 * @typedef {{code: string, message: string, fatal?: boolean}} ErrorFrame
 */

/**
 * What the page's HTML says about the table, before there is a socket.
 *
 * @typedef {object} TableBoot
 * @property {string} code
 * @property {boolean} found
 * @property {string} share_url
 * @property {boolean} loopback_only
 * @property {string} qr_url
 * @property {boolean} seated
 * @property {State["status"]} status
 * @property {boolean} private
 * @property {Variant} variant Of the game to come.
 * @property {string} host A name, or "".
 * @property {number} free_seats
 * @property {string[]} played The families of the games that the visitor has played before.
 * @property {string | null} [tournament] The code of the tournament that it is part of.
 * @property {number} pick_ms How long the last to arrive has for picking a colour.
 * @property {OfflineBoot} [offline] On the page of an offline game, which has only this and `played`.
 *
 * @typedef {{rules_url: string, pace: number}} OfflineBoot
 */

export {};
