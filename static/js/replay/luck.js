// Why the game ended as it did: in words first, and then as a sum for those who want it.

import { h } from "../site/dom.js";
import { format, gettext, list, locale, rich } from "../site/i18n.js";
import { percent, points } from "./wording.js";

/** @import { Players } from "./players.js" */
/** @import { Review } from "./types.js" */

// Changes in the chance of winning.
const A_LITTLE = 0.05;
const A_LOT = 0.25;

const signed = new Intl.NumberFormat(locale, { style: "percent", signDisplay: "exceptZero" });

/** From 0, hurt a lot, to 4, helped a lot. @param {number} change */
const grade = (change) =>
  2 + Math.sign(change) * [A_LITTLE, A_LOT].filter((step) => Math.abs(change) >= step).length;

/** @param {number} change */
const aboutDice = (change) =>
  [
    gettext("The dice hurt a lot."),
    gettext("The dice hurt a little."),
    gettext("The dice were even-handed."),
    gettext("The dice helped a little."),
    gettext("The dice helped a lot."),
  ][grade(change)];

/** @param {number} change */
const aboutMoves = (change) =>
  [
    gettext("The moves hurt a lot."),
    gettext("The moves hurt a little."),
    gettext("The moves made little difference."),
    gettext("The moves helped a little."),
    gettext("The moves helped a lot."),
  ][grade(change)];

/** @param {Review} review @param {Players} players @param {boolean} called */
function headline({ seats, won }, { names, sides }, called) {
  const winner = seats.find(({ seat }) => seat === won?.seat);
  if (!won || !winner) return gettext("This game has no winner.");
  const unlucky = winner.account.dice <= -A_LITTLE;
  const cause = called ? "called" : won.by;
  const side = sides.find((each) => each.includes(won.seat)) ?? [];
  if (side.length > 1) {
    const sentence = {
      called: gettext("The team of %(names)s was ahead when the game was stopped."),
      dice: gettext("The team of %(names)s won mostly thanks to the dice."),
      moves: unlucky
        ? gettext("The team of %(names)s had bad luck, and won thanks to better moves.")
        : gettext("The team of %(names)s won mostly thanks to better moves."),
      departures: gettext("The team of %(names)s won mostly because someone left the game."),
    }[cause];
    return format(sentence, { names: list(side.map((seat) => names[seat])) });
  }
  const sentence = {
    called: gettext("%(name)s was ahead when the game was stopped."),
    dice: gettext("%(name)s won mostly thanks to the dice."),
    moves: unlucky
      ? gettext("%(name)s had bad luck, and won thanks to better moves.")
      : gettext("%(name)s won mostly thanks to better moves."),
    departures: gettext("%(name)s won mostly because someone left the game."),
  }[cause];
  return rich(sentence, { name: names[won.seat] });
}

/** A bar from the middle, to one side for a gain and to the other for a loss. @param {number} share */
function bar(share) {
  const element = h("span", { class: share < 0 ? "swing down" : "swing up" });
  element.style.setProperty("--share", String(Math.abs(share)));
  return element;
}

/**
 * Rounds the running total, not each part, so that the figures shown add up exactly.
 * @param {number} start
 * @param {[string, number][]} changes each with its label
 * @param {number} end
 */
function sum(start, changes, end) {
  const totals = [start];
  for (const [i, [, change]] of changes.slice(0, -1).entries()) totals.push(totals[i] + change);
  const whole = [...totals, end].map((total) => Math.round(total * 100) / 100);
  const rows = [
    [gettext("Chance at the start"), percent(whole[0])],
    ...changes.map(([label], i) => [label, signed.format(whole[i + 1] - whole[i])]),
    [gettext("Chance at the end"), percent(whole[changes.length])],
  ];
  return h(
    "details",
    { class: "sum" },
    h("summary", null, gettext("How it adds up")),
    h(
      "dl",
      null,
      rows.map(([label, figure]) => h("div", null, h("dt", null, label), h("dd", null, figure))),
    ),
  );
}

/** @param {Review} review @param {Players} players @param {boolean} called */
export function luckAndChoices(review, players, called) {
  const accounts = review.seats.map(({ account }) => account);
  const most = Math.max(...accounts.flatMap(({ dice, moves }) => [dice, moves].map(Math.abs)));
  if (!points(most)) {
    return [h("p", null, gettext("This game was too short for luck or skill to show."))];
  }
  // An account's `departures` holds all that no turn did, and so an early stop too.
  const [before, after] = review.chances.slice(-2);
  const byStop = (/** @type {number} */ seat) => (called ? after[seat] - before[seat] : 0);
  const someoneLeft = review.seats.some(({ seat, account }) =>
    points(account.departures - byStop(seat)),
  );
  const scale = Math.max(most, 2 * A_LOT);
  const best = gettext("Best move found: %(best)s of %(choices)s");
  /** @param {number[]} side */
  function card(side) {
    const seats = review.seats.filter(({ seat }) => side.includes(seat));
    const total = (/** @type {"choices" | "best_choices"} */ count) =>
      seats.reduce((soFar, seat) => soFar + seat[count], 0);
    // Partners have one chance of winning, and so one account of it.
    const [{ account }, choices] = [seats[0], total("choices")];
    const stop = byStop(side[0]);
    /** @type {[string, number][]} */
    const changes = [
      [gettext("The dice"), account.dice],
      [gettext("The moves"), account.moves],
    ];
    if (someoneLeft) changes.push([gettext("Someone left"), account.departures - stop]);
    if (called) changes.push([gettext("Stopped early"), stop]);
    return h(
      "li",
      { class: "card" },
      h("h3", null, players.sideLabel(side)),
      h("p", null, aboutDice(account.dice), bar(account.dice / scale)),
      h("p", null, aboutMoves(account.moves), bar(account.moves / scale)),
      choices > 0 &&
        h("p", { class: "hint" }, format(best, { best: total("best_choices"), choices })),
      sum(account.start, changes, account.end),
    );
  }
  const explanation = players.teams
    ? gettext(
        "This is the hard computer's opinion. Everyone's rolls and moves count: another team's bad roll or mistake helps yours.",
      )
    : gettext(
        "This is the hard computer's opinion. Everyone's rolls and moves count: another player's bad roll or mistake helps you.",
      );
  return [
    h("p", { class: "review-headline" }, headline(review, players, called)),
    h("p", { class: "hint" }, explanation),
    h("ul", { class: "plain-list luck" }, players.sides.map(card)),
  ];
}
