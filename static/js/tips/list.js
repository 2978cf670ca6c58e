// The tips, each with the moment at which it matters. All state a rule, so none goes out of date.

import { YARD } from "../board/position.js";
import { gettext } from "../site/i18n.js";

/** @import { View } from "../play/view.js" */

/**
 * @typedef {object} Tip
 * @property {string} name Stored once it has been shown.
 * @property {string[]} [families] The games that it is for. Without them it is for all.
 * @property {(view: View) => unknown} matters
 * @property {(view: View) => string} text
 */

/** @param {View} view */
const justPlayed = (view) => view.playsHere(view.state.last?.seat);

/** @param {View} view @param {string} reason */
function stoppedBy(view, reason) {
  const { obstacles, last } = view.state;
  const mine = [
    ...(view.myTurn ? obstacles : []),
    ...((justPlayed(view) && last?.obstacles) || []),
  ];
  return mine.some((obstacle) => obstacle.reason === reason);
}

/** @param {View} view */
const mayReachSafety = ({ choices, geometry: { safe_steps, goal } }) =>
  choices.some(({ target }) => target > 0 && target < goal && safe_steps.includes(target));

/** Whether two pieces of a colour stand together where only that protects them. @param {View} view */
const twoTogether = ({ position, geometry: { safe_steps, lanes } }) =>
  position.pieces.some((steps) =>
    steps.some(
      (step, i) =>
        step === steps[i + 1] && step > 0 && step < lanes[1] && !safe_steps.includes(step),
    ),
  );

/** @param {View} view @param {"centre" | "yard"} lock */
const lockedOnTurn = ({ myTurn, turn, state }, lock) =>
  myTurn && state.locks[lock].some((seat) => seat === turn);

/** The more pressing come first. @type {Tip[]} */
export const TIPS = [
  {
    name: "shells",
    families: ["twist"],
    matters: justPlayed,
    text: () => gettext("Count the open shells: none is 8. Only an 8 brings a piece out."),
  },
  {
    name: "centre_lock",
    families: ["twist"],
    matters: (view) =>
      lockedOnTurn(view, "centre") &&
      view.position.pieces[view.turn ?? 0].some((step) => step !== YARD),
    text: () => gettext("See the lock in the centre? You must capture a piece to open it."),
  },
  {
    name: "centre_open",
    families: ["twist"],
    matters: (view) => justPlayed(view) && view.state.last?.captures != null,
    text: () => gettext("You have captured, so the centre is open to all your pieces."),
  },
  {
    name: "yard_lock",
    families: ["twist"],
    matters: (view) => lockedOnTurn(view, "yard"),
    text: () => gettext("Your last piece is locked in the yard until another reaches the centre."),
  },
  {
    name: "flowers",
    families: ["twist"],
    matters: mayReachSafety,
    text: () => gettext("Squares with a flower are safe: nobody is captured there."),
  },
  {
    name: "teams",
    matters: (view) => view.position.teams && (view.myTurn || justPlayed(view)),
    text: () =>
      gettext("Partners sit opposite and win together. The first home moves for the other."),
  },
  {
    name: "must_enter",
    families: ["german"],
    matters: (view) => stoppedBy(view, "must_enter"),
    text: () => gettext("In this game a 6 must bring a piece out, if one can come out."),
  },
  {
    name: "clear_start",
    families: ["german"],
    matters: (view) => stoppedBy(view, "clear_start"),
    text: () =>
      gettext("While a piece waits in your yard, you must clear your start square first."),
  },
  {
    name: "nowhere_safe",
    families: ["german"],
    matters: (view) => justPlayed(view) && view.state.last?.action === "move",
    text: () => gettext("No square on the track is safe in this game, not even your start."),
  },
  {
    name: "stars",
    families: ["classic"],
    matters: (view) => mayReachSafety(view) || stoppedBy(view, "star"),
    text: () => gettext("Stars are safe, except from a piece that comes out onto its own start."),
  },
  {
    name: "blockades",
    families: ["classic"],
    matters: (view) => (view.myTurn && twoTogether(view)) || stoppedBy(view, "blockade"),
    text: ({ state }) =>
      state.house_rules.includes("open_road")
        ? gettext("Two of a colour on one square are a blockade. No rival can land on it.")
        : gettext("Two of a colour on one square are a blockade. No rival can land on it or pass."),
  },
  {
    name: "shared_stars",
    families: ["popular"],
    matters: mayReachSafety,
    text: () => gettext("Stars are safe: any colours may share one, and nobody is captured there."),
  },
  {
    name: "pairs",
    families: ["popular"],
    matters: (view) => view.myTurn && twoTogether(view),
    text: () => gettext("Two of a colour on one square can't be captured, but anyone may pass."),
  },
];
