// The game in sentences, for the status line, the move list and screen readers.

import { YARD } from "../board/position.js";
import { format, gettext, list, ngettext, number, pgettext } from "../site/i18n.js";
import { capturedColour, colourName } from "../site/words.js";

/** @import { Action, Move } from "../table/types.js" */
/** @import { View } from "./view.js" */

/** Whose turn it is and what they must do, or how the game ended. @param {View} view */
export function headline(view) {
  const { turn, state, winner } = view;
  if (turn === null) {
    if (winner?.seat == null) return gettext("The game is over.");
    if (view.isMe(winner.seat)) return gettext("You won!");
    return format(gettext("%(name)s won!"), { name: view.name(winner.seat) });
  }
  const values = { name: view.plainName(turn), colour: colourName(turn) };
  if (view.myTurn && !view.oneScreen) {
    return state.roll === null
      ? format(gettext("Your turn (%(colour)s)"), values)
      : gettext("Choose a piece to move");
  }
  // On one screen, whoever gives no name goes by their colour.
  if (values.name === values.colour) return format(gettext("%(colour)s to play"), values);
  return format(gettext("%(name)s's turn (%(colour)s)"), values);
}

/** @param {View} view @param {Action} action */
export function describeAction(view, action) {
  const { seat, roll, captures } = action;
  if (seat == null && action.by === "player") return gettext("The game was stopped.");
  if (seat == null) return gettext("The game was abandoned.");
  const values = { name: view.name(seat), roll: number(roll ?? 0) };
  if (action.action === "roll") return format(gettext("%(name)s rolled %(roll)s."), values);
  if (action.action === "abandoned") return "";
  const other = view.name(captures ?? seat);
  return format(turnSentence(action, view.geometry.centre), {
    ...values,
    other,
    count: values.roll,
  });
}

/** How a seat's turn ended, with the placeholders left in. @param {Action} action @param {number} centre */
export function turnSentence({ action, roll, origin, target, captures }, centre) {
  if (action === "resign") return gettext("%(name)s resigned.");
  if (action === "removed") return gettext("%(name)s was removed.");
  if (action === "pass") return gettext("%(name)s rolled %(roll)s and couldn't move.");
  if (captures != null) return gettext("%(name)s captured %(other)s.");
  if (origin === YARD) return gettext("%(name)s brought a piece out.");
  if (target === centre) return gettext("%(name)s reached the centre.");
  return ngettext(
    "%(name)s moved %(count)s square.",
    "%(name)s moved %(count)s squares.",
    roll ?? 0,
  );
}

/** @param {View} view @param {number} seat */
export function timerPlayed(view, seat) {
  return view.isMe(seat)
    ? gettext("Time ran out, so the timer played for you.")
    : format(gettext("The timer played for %(name)s."), { name: view.name(seat) });
}

/** @param {View} view @param {number} step */
function isSafe({ geometry, turn }, step) {
  const square = String(geometry.paths[turn ?? 0][step]);
  const has = (/** @type {number[][]} */ squares) => squares.map(String).includes(square);
  return has(geometry.safe) || geometry.paths.filter(has).length === 1;
}

/**
 * What a move would do: a word for its button, and the whole of it.
 * @param {Move} move
 * @param {number} centre
 * @param {{safe?: boolean, write?: (step: number) => string | number}} [how]
 */
export function describeMove({ origin, target, captures }, centre, { safe, write = Number } = {}) {
  const colour = captures === null ? "" : capturedColour(captures);
  const values = { origin: write(origin), target: write(target), colour };
  /** @type {(word: string, text: string) => {word: string, text: string}} */
  const choice = (word, text) => ({ word, text: format(text, values) });
  if (captures !== null) {
    return choice(
      pgettext("one short word on a move's button", "Capture"),
      origin === YARD
        ? gettext("Brings a piece out and captures %(colour)s.")
        : gettext("From step %(origin)s to step %(target)s, captures %(colour)s."),
    );
  }
  if (origin === YARD) {
    return choice(
      pgettext("one short word on a move's button", "Enter"),
      gettext("Brings a piece out of the yard."),
    );
  }
  if (target === centre) {
    return choice(
      pgettext("one short word on a move's button", "Centre"),
      gettext("From step %(origin)s into the centre."),
    );
  }
  if (safe) {
    return choice(
      pgettext("one short word on a move's button", "Safe"),
      gettext("From step %(origin)s to step %(target)s, a safe square."),
    );
  }
  return choice(
    pgettext("one short word on a move's button", "Move"),
    gettext("From step %(origin)s to step %(target)s."),
  );
}

/** @param {View} view @param {Move} move */
export const describeChoice = (view, move) =>
  describeMove(move, view.geometry.centre, { safe: isSafe(view, move.target), write: number });

/** @param {View} view */
export const describeChoices = (view) =>
  view.choices.map((move, i) =>
    format(gettext("Choice %(number)s: %(move)s"), {
      number: number(i + 1),
      move: describeChoice(view, move).text,
    }),
  );

/** Where every piece stands, a sentence for each seat. @param {View} view */
export function describePosition(view) {
  const { centre, paths } = view.geometry;
  const own = view.oneScreen ? (view.turn ?? 0) : view.bottom;
  // Each seat counts from its own start, so an enemy's step says little until it is put in mine.
  const place = (/** @type {number} */ seat, /** @type {number} */ step) => {
    const mine = paths[own].findIndex((square) => String(square) === String(paths[seat][step]));
    const text =
      seat === own || mine < 0 || !view.mine.length
        ? gettext("one on step %(step)s")
        : gettext("one on step %(step)s (your step %(mine)s)");
    return format(text, { step: number(step), mine: number(mine) });
  };
  const seats = [0, 1, 2, 3].map((i) => (own + i) % 4);
  const sentences = seats.flatMap((seat) => {
    const steps = view.position.pieces[seat];
    const [waiting, home] = [YARD, centre].map((at) => steps.filter((step) => step === at).length);
    const inYard = ngettext("%(count)s in the yard", "%(count)s in the yard", waiting);
    const inCentre = ngettext("%(count)s in the centre", "%(count)s in the centre", home);
    const parts = [
      ...(waiting ? [format(inYard, { count: number(waiting) })] : []),
      ...steps.filter((step) => step !== YARD && step !== centre).map((step) => place(seat, step)),
      ...(home ? [format(inCentre, { count: number(home) })] : []),
    ];
    const values = { name: view.plainName(seat), colour: colourName(seat), pieces: list(parts) };
    return steps.length ? [format(gettext("%(name)s (%(colour)s): %(pieces)s."), values)] : [];
  });
  return [...sentences, format(gettext("The centre is step %(step)s."), { step: number(centre) })];
}
