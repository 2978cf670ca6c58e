/** The one way that a game changes. Each function validates, and returns the next head. */

/**
 * @typedef {import("./rules/position.js").Position} Position
 * @typedef {import("./rules/moves.js").Move} Move
 *
 * @typedef {object} Turn An entry of a record's `turns`.
 * @property {string} action
 * @property {number | null} seat
 * @property {number | null} roll
 * @property {number | null} origin
 *
 * @typedef {object} Remarks What the rules say of an action. As in a frame, blanks are left out.
 * @property {number} [target]
 * @property {number} [captures]
 * @property {import("./rules/moves.js").Obstacle[]} [obstacles]
 * @property {string} [again]
 * @property {boolean} [stalemate]
 * @property {number} [moved] Whose piece it was, if the partner's.
 *
 * @typedef {Turn & Remarks & {by: string}} Last An action as players are told of it.
 *
 * @typedef {object} Head A game after its newest action.
 * @property {number} seq
 * @property {Position} position
 * @property {number | null} roll The roll still to be played.
 * @property {Last | null} last
 */

/** @param {Position} position @returns {Head} */
export const begin = (position) => ({ seq: 0, position, roll: null, last: null });

/** @param {Head} head @param {number} rolled */
export function roll(head, rolled, by = "player") {
  if (head.roll !== null) throw new Error("the roll has not been played");
  const { position } = head;
  const turn = { action: "roll", seat: position.turn, roll: rolled, origin: null, by };
  if (position.moves(rolled).length) return follow(head, position, turn, rolled);
  const last = { ...turn, action: "pass", ...remarks(position, rolled, null) };
  return follow(head, position.play(rolled, null), last);
}

/** @param {Head} head @param {number | null} origin @param {readonly number[]} computers */
export function move(head, origin, computers = [], by = "player") {
  const { position, roll: rolled } = head;
  if (rolled === null) throw new Error("a move needs a roll");
  const made = position.moves(rolled).find((each) => each.origin === origin);
  if (!made) throw new Error(`a roll of ${rolled} allows no move from ${origin}`);
  const turn = { action: "move", seat: position.turn, roll: rolled, origin, by };
  const after = position.play(rolled, made).unlessOnly(computers);
  return follow(head, after, { ...turn, ...remarks(position, rolled, made) });
}

/** The seat resigns. @param {Head} head @param {number} seat @param {readonly number[]} computers */
export function leave(head, seat, computers = []) {
  const { position } = head;
  const after = position.leave(seat).unlessOnly(computers);
  const rollStands = after.turn === position.turn;
  const turn = { action: "resign", seat, roll: rollStands ? null : head.roll, origin: null };
  const said = withoutBlanks({ stalemate: position.leavingBreaksStalemate(seat) });
  return follow(head, after, { ...turn, by: "player", ...said }, rollStands ? head.roll : null);
}

/** End the game with no result. @param {Head} head */
export function abandon(head, by = "player") {
  const last = { action: "abandoned", seat: null, roll: head.roll, origin: null, by };
  return follow(head, head.position.abandon(), last);
}

/** End the game by standing. @param {Head} head */
export function call(head, by = "player") {
  const last = { action: "called", seat: null, roll: head.roll, origin: null, by };
  return follow(head, head.position.conclude(), last);
}

/** The newest action as a record has it. A roll is no turn yet. @param {Head} head */
export function turnOf({ last }) {
  if (!last || last.action === "roll") return null;
  return { action: last.action, seat: last.seat, roll: last.roll, origin: last.origin };
}

/**
 * The head after each turn. Throws at a turn that breaks the rules.
 * @param {Position} start @param {readonly Turn[]} turns @param {readonly number[]} computers
 */
export function replay(start, turns, computers = []) {
  let head = begin(start);
  return turns.map((turn, index) => {
    head = takeTurn(head, turn, computers);
    if (head.last?.action !== turn.action || head.last.seat !== turn.seat) {
      throw new Error(`turn ${index + 1} breaks the rules`);
    }
    return head;
  });
}

/** @param {Head} head @param {Turn} turn @param {readonly number[]} computers */
function takeTurn(head, turn, computers) {
  const by = computers.some((seat) => seat === head.position.turn) ? "computer" : "player";
  const rolled = turn.roll === null ? head : roll(head, turn.roll, by);
  if (turn.action === "move") return move(rolled, turn.origin, computers, by);
  if (turn.action === "resign" && turn.seat !== null) return leave(rolled, turn.seat, computers);
  if (turn.action === "called") return call(rolled);
  return turn.action === "abandoned" ? abandon(rolled) : rolled;
}

/** @param {Position} before @param {number} rolled @param {Move | null} made */
function remarks(before, rolled, made) {
  const obstacles = made ? [] : before.obstacles(rolled);
  return withoutBlanks({
    target: made?.target,
    captures: made?.captures,
    obstacles: obstacles.length > 0 && obstacles,
    again: before.again(rolled, made),
    stalemate: made && before.breaksStalemate(rolled, made),
    moved: before.mover !== before.turn && before.mover,
  });
}

/** @param {object} fields @returns {Remarks} */
function withoutBlanks(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value || value === 0));
}

/** @type {(head: Head, position: Position, last: Last, pending?: number | null) => Head} */
const follow = (head, position, last, pending = null) => ({
  seq: head.seq + 1,
  position,
  roll: pending,
  last,
});
