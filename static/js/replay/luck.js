// Why the game ended as it did: in words first, and then as a sum for those who want it.

import { h } from "../site/dom.js";
import { format, gettext, locale, rich } from "../site/i18n.js";
import { percent, points, seatLabel } from "./wording.js";

/** @import { Account, Review, SeatReview } from "./types.js" */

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

/** @param {Review} review @param {Record<number, string>} names */
function headline({ seats, won }, names) {
  const winner = seats.find(({ seat }) => seat === won?.seat);
  if (!won || !winner) return gettext("This game has no winner.");
  const unlucky = winner.account.dice <= -A_LITTLE;
  const sentence = {
    dice: gettext("%(name)s won mostly thanks to the dice."),
    moves: unlucky
      ? gettext("%(name)s had bad luck, and won thanks to better moves.")
      : gettext("%(name)s won mostly thanks to better moves."),
    departures: gettext("%(name)s won mostly because someone left the game."),
  }[won.by];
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
 * @param {Account} account
 * @param {boolean} someoneLeft
 */
function sum({ start, dice, moves, end }, someoneLeft) {
  const totals = [start, start + dice, ...(someoneLeft ? [start + dice + moves] : []), end];
  const whole = totals.map((total) => Math.round(total * 100) / 100);
  const changes = whole.slice(1).map((total, i) => signed.format(total - whole[i]));
  const labels = [gettext("The dice"), gettext("The moves"), gettext("Someone left")];
  const rows = [
    [gettext("Chance at the start"), percent(whole[0])],
    ...changes.map((change, i) => [labels[i], change]),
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

/** @param {Review} review @param {Record<number, string>} names */
export function luckAndChoices(review, names) {
  const accounts = review.seats.map(({ account }) => account);
  const most = Math.max(...accounts.flatMap(({ dice, moves }) => [dice, moves].map(Math.abs)));
  if (!points(most)) {
    return [h("p", null, gettext("This game was too short for luck or skill to show."))];
  }
  const someoneLeft = accounts.some(({ departures }) => points(departures));
  const scale = Math.max(most, 2 * A_LOT);
  const best = gettext("Best move found: %(best)s of %(choices)s");
  /** @param {SeatReview} review */
  const card = ({ seat, account, choices, best_choices }) =>
    h(
      "li",
      { class: "card" },
      h("h3", null, seatLabel(names, seat)),
      h("p", null, aboutDice(account.dice), bar(account.dice / scale)),
      h("p", null, aboutMoves(account.moves), bar(account.moves / scale)),
      choices > 0 && h("p", { class: "hint" }, format(best, { best: best_choices, choices })),
      sum(account, someoneLeft),
    );
  const explanation = gettext(
    "This is the hard computer's opinion. Everyone's rolls and moves count: another player's bad roll or mistake helps you.",
  );
  return [
    h("p", { class: "review-headline" }, headline(review, names)),
    h("p", { class: "hint" }, explanation),
    h("ul", { class: "plain-list luck" }, review.seats.map(card)),
  ];
}
