// The game in sentences, for the status line, the move list and screen readers.

import { choiceLetter } from "../board/choices.js";
import { hasGoal } from "../board/layout.js";
import { YARD } from "../board/position.js";
import { format, gettext, list, ngettext, number } from "../site/i18n.js";
import { describeMove, finishes } from "./move-words.js";

export { finishes };

/** @import { Geometry } from "../board/layout.js" */
/** @import { Action, Move } from "../table/types.js" */
/** @import { View } from "./view.js" */

/** Whose turn it is and what they must do, or how the game ended. @param {View} view */
export function headline(view) {
  const { turn, state } = view;
  if (turn === null) return verdict(view);
  const values = { name: view.plainName(turn), colour: view.colourName(turn) };
  if (view.replaced(turn)) return format(gettext("A computer plays %(colour)s"), values);
  if (view.myTurn && !view.oneScreen) {
    if (state.roll === null) return format(gettext("Your turn (%(colour)s)"), values);
    return view.helps(turn)
      ? gettext("Move one of your partner's pieces")
      : gettext("Choose a piece to move");
  }
  // Among players from afar, those at this screen must see that the turn is one of theirs.
  if (view.myTurn && view.sharedOnline) {
    return values.name === values.colour
      ? format(gettext("%(colour)s, your turn"), values)
      : format(gettext("%(name)s, your turn (%(colour)s)"), values);
  }
  // On one screen, whoever gives no name goes by their colour.
  if (values.name === values.colour) return format(gettext("%(colour)s to play"), values);
  return format(gettext("%(name)s's turn (%(colour)s)"), values);
}

/** @param {View} view */
function verdict(view) {
  const { winners, mine } = view;
  const [name, partner] = winners.map((seat) => view.name(seat));
  const ours =
    mine.length > 0 && mine.every(({ seat, out }) => !out && winners.some((won) => won === seat));
  if (!winners.length) return gettext("The game is over.");
  if (winners.length === 1) {
    return ours ? gettext("You won!") : format(gettext("%(name)s won!"), { name });
  }
  if (ours) return gettext("Your team won!");
  return format(gettext("%(name)s and %(partner)s won!"), { name, partner });
}

/** How a game ended that nobody played to its end. @param {Action} action */
export function endSentence({ action, by }) {
  if (action === "called") {
    return by === "timer"
      ? gettext("Time is up, so the places go by how far the pieces got.")
      : gettext("Everyone agreed to stop, so the places go by how far the pieces got.");
  }
  return by === "player" ? gettext("The game was stopped.") : gettext("The game was abandoned.");
}

/** @param {View} view @param {Action} action */
export function describeAction(view, action) {
  const { seat, roll, captures, moved } = action;
  if (seat == null) return endSentence(action);
  const name =
    action.by === "computer" && view.replaced(seat)
      ? format(gettext("%(name)s (%(colour)s)"), {
          name: gettext("Computer"),
          colour: view.colourName(seat),
        })
      : view.name(seat);
  const values = { name, roll: number(roll ?? 0) };
  if (action.action === "roll") return format(gettext("%(name)s rolled %(roll)s."), values);
  if (action.action === "abandoned") return "";
  return format(turnSentence(action, view.geometry), {
    ...values,
    other: view.name(captures ?? seat),
    partner: view.name(moved ?? seat),
    count: values.roll,
  });
}

/** How a seat's turn ended, with the placeholders left in. @param {Action} turn @param {Geometry} geometry */
export function turnSentence(turn, geometry) {
  const { action, roll, origin, captures } = turn;
  if (action === "resign") return gettext("%(name)s resigned.");
  if (action === "removed") return gettext("%(name)s was removed.");
  if (action === "pass") return gettext("%(name)s rolled %(roll)s and couldn't move.");
  if (turn.moved != null) return forPartner(turn, geometry);
  if (captures != null) return gettext("%(name)s captured %(other)s.");
  if (origin === YARD) return gettext("%(name)s brought a piece out.");
  if (finishes(turn, geometry)) {
    return hasGoal(geometry)
      ? gettext("%(name)s reached the goal.")
      : gettext("%(name)s reached the centre.");
  }
  return ngettext(
    "%(name)s moved %(count)s square.",
    "%(name)s moved %(count)s squares.",
    roll ?? 0,
  );
}

/** @param {Action} move @param {Geometry} geometry */
function forPartner(move, geometry) {
  if (move.captures != null) return gettext("%(name)s captured %(other)s for %(partner)s.");
  if (move.origin === YARD) return gettext("%(name)s brought a piece out for %(partner)s.");
  if (finishes(move, geometry)) return gettext("%(name)s brought a piece home for %(partner)s.");
  return ngettext(
    "%(name)s moved %(count)s square for %(partner)s.",
    "%(name)s moved %(count)s squares for %(partner)s.",
    move.roll ?? 0,
  );
}

/** What a player who has finished does from now on, said as they finish. @param {View} view @param {Action} action */
export function nowHelps(view, action) {
  const { seat } = action;
  if (seat == null || action.moved != null || view.turn === null) return "";
  if (!finishes(action, view.geometry) || !view.helps(seat)) return "";
  if (view.isMe(seat)) return gettext("You have finished, and now move your partner's pieces.");
  const text = gettext("%(name)s has finished, and now moves for %(partner)s.");
  return format(text, { name: view.name(seat), partner: view.name(view.partner(seat) ?? seat) });
}

/** Who plays with whom, my team first. Nothing in a game without teams. @param {View} view */
export function describeTeams(view) {
  const { seats } = view.geometry;
  return Array.from({ length: seats / 2 }, (_, i) => (view.bottom + i) % seats).flatMap((seat) => {
    const other = view.partner(seat);
    if (other === null || !view.entry(seat)) return [];
    const values = { name: view.name(seat), partner: view.name(other) };
    return view.isMe(seat)
      ? format(gettext("Your partner is %(partner)s."), values)
      : format(gettext("%(name)s plays with %(partner)s."), values);
  });
}

/** @param {View} view @param {number} seat */
export function timerPlayed(view, seat) {
  return view.isMe(seat)
    ? gettext("Time ran out, so the timer played for you.")
    : format(gettext("The timer played for %(name)s."), { name: view.name(seat) });
}

/** @param {View} view @param {number} step */
function isSafe({ geometry, mover }, step) {
  const square = String(geometry.paths[mover ?? 0][step]);
  const has = (/** @type {number[][]} */ squares) => squares.map(String).includes(square);
  return has(geometry.safe) || geometry.paths.filter(has).length === 1;
}

/** @param {View} view @param {Move} move */
export const describeChoice = (view, move) =>
  describeMove(move, view.geometry, {
    own: view.position.pieces[view.mover ?? 0],
    paint: view.paint,
    safe: isSafe(view, move.target),
  });

/** @param {View} view */
export const describeChoices = (view) =>
  view.choices.map((move, i) =>
    format(gettext("Choice %(number)s: %(move)s"), {
      number: choiceLetter(i),
      move: describeChoice(view, move).text,
    }),
  );

/**
 * How a piece stands to the nearest of another seat's: ahead, within their way, or behind.
 * @param {View} view @param {number} seat @param {number} step @param {number} own
 */
function beside({ geometry: { paths, goal, centre }, position }, seat, step, own) {
  /** @type {(path: number[][], square: number[]) => number} */
  const along = (path, square) => path.findIndex((each) => String(each) === String(square));
  const gaps = position.pieces[own]
    .filter((mine) => mine !== YARD && mine < goal)
    .flatMap((mine) => [
      { mine, ahead: true, gap: along(paths[own], paths[seat][step]) - mine },
      { mine, ahead: false, gap: along(paths[seat], paths[own][mine]) - step },
    ]);
  const [nearest] = gaps.filter(({ gap }) => gap >= 0).sort((a, b) => a.gap - b.gap);
  if (!nearest) return "";
  const text = !nearest.gap
    ? gettext("(beside yours with %(left)s to go)")
    : nearest.ahead
      ? gettext("(%(gap)s ahead of yours with %(left)s to go)")
      : gettext("(%(gap)s behind yours with %(left)s to go)");
  return format(text, { gap: nearest.gap, left: centre - nearest.mine });
}

/** Where every piece stands, a sentence for each seat. @param {View} view */
export function describePosition(view) {
  const { goal, centre, paths } = view.geometry;
  const own = (view.myTurn ? view.mover : null) ?? view.bottom;
  // Pieces in a goal stand on squares of their own, which matter to the next move.
  const end = hasGoal(view.geometry) ? null : centre;
  const place = (/** @type {number} */ seat, /** @type {number} */ step) => {
    const count = centre - step;
    const text =
      step >= goal
        ? gettext("one in the goal with %(count)s to go")
        : ngettext("one with %(count)s square to go", "one with %(count)s squares to go", count);
    const rival = seat !== own && step < goal && view.mine.length;
    return `${format(text, { count })} ${rival ? beside(view, seat, step, own) : ""}`.trim();
  };
  const seats = paths.map((_, i) => (own + i) % paths.length);
  const sentences = seats.flatMap((seat) => {
    const steps = view.position.pieces[seat];
    const [waiting, home] = [YARD, end].map((at) => steps.filter((step) => step === at).length);
    const inYard = ngettext("%(count)s in the yard", "%(count)s in the yard", waiting);
    const inCentre = ngettext("%(count)s in the centre", "%(count)s in the centre", home);
    const parts = [
      ...(waiting ? [format(inYard, { count: number(waiting) })] : []),
      ...steps.filter((step) => step !== YARD && step !== end).map((step) => place(seat, step)),
      ...(home ? [format(inCentre, { count: number(home) })] : []),
    ];
    const values = {
      name: view.plainName(seat),
      colour: view.colourName(seat),
      pieces: list(parts),
    };
    return steps.length ? [format(gettext("%(name)s (%(colour)s): %(pieces)s."), values)] : [];
  });
  return [...sentences, ...describeTeams(view)];
}
