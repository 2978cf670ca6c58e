/**
 * The shapes that every page shares; docs/protocol.md describes them.
 *
 * @typedef {{id: string, name: string, guest: boolean, named: boolean, avatar: string}} Me
 * @typedef {"mute" | "block" | "favourite"} Relation
 * @typedef {Record<Relation, string[]>} Relations
 *
 * @typedef {object} Options
 * @property {string} variant
 * @property {number} players
 * @property {number | null} turn_seconds
 * @property {string[]} house_rules
 * @property {boolean} [private]
 * @property {boolean} [fit_board]
 * @property {string[]} [computers]
 * @property {string[]} [local_names]
 * @property {number | null} [minutes]
 * @property {number[] | null} [colours] Seat numbers.
 * @property {(string | null)[] | null} [paints]
 * @property {(number | null)[] | null} [teams]
 * @property {string} [own_name]
 *
 * @typedef {object} Settings
 * @property {boolean} sound
 * @property {"slow" | "normal" | "fast" | "instant"} speed
 * @property {boolean} auto_roll
 * @property {boolean} auto_move
 * @property {boolean} vibrate
 * @property {boolean} arrows
 * @property {boolean} tips
 * @property {string[]} tips_seen
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} chat
 * @property {boolean} shortcuts
 * @property {"everyone" | "favourites" | "nobody"} challenges
 * @property {string | null} quick_play
 * @property {string | null} colour
 * @property {string | null} avatar
 * @property {Options | null} options
 * @property {Options | null} public_options
 * @property {Options | null} friends_options
 * @property {Options | null} computer_options
 * @property {Options | null} screen_options
 * @property {Options | null} challenge_options
 *
 * @typedef {object} Named A seat entry or chat line (it has `player`), or a person (`id`).
 * @property {string} name
 * @property {string | number} [id]
 * @property {string | null} [player]
 * @property {string | null} [label]
 * @property {string | null} [level]
 * @property {string} [avatar]
 * @property {boolean} [guest]
 * @property {boolean} [local]
 *
 * @typedef {{id: string, name: string, guest?: boolean, label?: string | null, avatar?: string}} Person
 *
 * @typedef {object} Listing
 * @property {string} code
 * @property {string} status
 * @property {string} variant
 * @property {number} players
 * @property {boolean} private
 * @property {number | null} turn_seconds
 * @property {string[]} house_rules
 * @property {number | null} [minutes]
 * @property {(Named & {colour?: string | null})[]} seats
 */
export {};
