/** @import { State } from "../table/types.js" */

/**
 * @typedef {Omit<Partial<State>, "type" | "seats"> & {type: "change", after: number, seats?: {id: number}[]}} Change
 */

/**
 * @param {State | null} state
 * @param {Change} change
 * @returns {State | null} the state after it, or null if it follows another state than this
 */
export function applyChange(state, { type: _, after, seats = [], ...fields }) {
  if (!state || state.revision !== fields.revision || state.seq !== after) return null;
  return {
    ...state,
    ...fields,
    seats: state.seats.map((seat) => ({ ...seat, ...seats.find(({ id }) => id === seat.id) })),
  };
}

/**
 * Calls back with whole states, whether the line brings those or only changes.
 * @param {Pick<import("./socket.js").Line, "on" | "send">} line
 * @param {(state: State) => void} listener
 */
export function onStates(line, listener) {
  /** @type {State | null} */
  let newest = null;
  /** @param {State | null} state */
  const take = (state) => {
    newest = state;
    if (state) listener(state);
    else line.send({ type: "resync" });
  };
  line.on("state", take);
  line.on("change", (change) => take(applyChange(newest, change)));
}
