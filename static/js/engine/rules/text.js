/** Position text: a whole position on one line, as docs/library.md describes it. */

import { YARD } from "./board.js";
import { rulesFor } from "./options.js";
import { State } from "./state.js";

const LETTERS = "rgybop";
const NOTHING = "-";
const SHAPE =
  /^(\w+) ([-\dx,/]+) ([-rgybop]) ([0-2]|-|[rgyb]+)(?: rules=([\w,]+))?(?: tries=(\d))?(?: places=([\w,]+))?( abandoned)?$/;

/** @param {State} state */
export function write(state) {
  const { rules } = state;
  const captors = state.seats.filter((seat) => state.captured.includes(seat));
  const fields = [
    rules.name,
    state.pieces.map(writePieces).join("/"),
    state.turn === null ? NOTHING : LETTERS[state.turn],
    rules.centreIsLocked ? captors.map((seat) => LETTERS[seat]).join("") || NOTHING : state.sixes,
  ];
  if (rules.houseRules.length) fields.push(`rules=${rules.houseRules}`);
  if (state.tries) fields.push(`tries=${state.tries}`);
  if (state.ranking.some(Boolean) && !showsItsPlaces(state)) {
    const places = state.ranking.flatMap((place, seat) => (place ? LETTERS[seat] + place : []));
    fields.push(`places=${places}`);
  }
  if (state.abandoned) fields.push("abandoned");
  return fields.join(" ");
}

/**
 * Reads what either engine wrote. Only Python also asks whether a game could reach it.
 * @param {string} line
 */
export function read(line) {
  const fields = SHAPE.exec(line);
  if (!fields) throw new Error(`not a position: ${line}`);
  const [, variant, seats, turn, memory, houseRules, tries = 0, places = "", abandoned] = fields;
  const rules = rulesFor(variant, houseRules?.split(","));
  const pieces = seats.split("/").map(readPieces);
  const placeOf = new Map(places.split(",").map(([letter, place]) => [letter, Number(place)]));
  const state = new State({
    rules,
    pieces,
    turn: turn === NOTHING ? null : LETTERS.indexOf(turn),
    sixes: rules.centreIsLocked ? 0 : Number(memory),
    captured: [...pieces.keys()].filter((seat) => memory.includes(LETTERS[seat])),
    ranking: pieces.map((_, seat) => placeOf.get(LETTERS[seat]) ?? 0),
    tries: Number(tries),
  });
  const fitsTheBoard =
    pieces.length === rules.board.seats &&
    pieces.flat().every((step) => step >= YARD && step <= rules.board.centre) &&
    (state.turn === null || state.playing.includes(state.turn));
  if (!fitsTheBoard) throw new Error(`not a position of ${variant}: ${line}`);
  if (places || abandoned || !showsItsPlaces(state)) return state;
  return new State({ ...state, ranking: state.byStanding() });
}

/**
 * Whether the game was won on the board with everyone present, so the pieces tell all.
 * @param {State} state
 */
function showsItsPlaces(state) {
  return (
    state.over &&
    !state.rules.playOn &&
    state.seats.some((seat) => state.hasFinished(seat)) &&
    state.seats.every((seat) => state.pieces[seat].length)
  );
}

/** @param {import("./board.js").Steps} own */
function writePieces(own) {
  return own.map((step) => (step === YARD ? "x" : step)).join() || NOTHING;
}

/** @param {string} field */
function readPieces(field) {
  if (field === NOTHING) return [];
  return field.split(",").map((word) => (word === "x" ? YARD : Number.parseInt(word, 10)));
}
