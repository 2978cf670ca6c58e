// The dice check in plain words: what holds, what this browser can't tell, and what it never proves.

import { api } from "../network/api.js";
import { find, h } from "../site/dom.js";
import { format, gettext, ngettext } from "../site/i18n.js";
import { witnessed } from "../table/dice-log.js";
import { icon } from "../ui/icons.js";
import { checkDice } from "./dice-check.js";
import { faceCounts } from "./face-counts.js";

/** @import { Findings, Testimony } from "./dice-check.js" */
/** @import { Players } from "./players.js" */
/** @import { GameRecord } from "./types.js" */

/** @typedef {["holds" | "unknown" | "doubt" | "fails", string]} Point */

const ICONS = { holds: "check", unknown: "info", doubt: "warning", fails: "close" };

/** @param {Findings} findings @returns {Point[]} */
function aboutTheRecord({ seedFits, seedsInOrder, rolls, wrongRoll }) {
  const allFollow = ngettext(
    "%(count)s roll was worked out again, and it matches.",
    "All %(count)s rolls were worked out again, and they match.",
    rolls,
  );
  const wrong = gettext("Turn %(turn)s has a roll of %(recorded)s, but the seeds give %(due)s.");
  /** @type {Point[]} */
  const points = [
    seedFits
      ? ["holds", gettext("The server's seed matches the fingerprint that it published.")]
      : ["fails", gettext("The server's seed does not match the fingerprint that it published.")],
    wrongRoll
      ? ["fails", format(wrong, wrongRoll)]
      : rolls
        ? ["holds", format(allFollow, { count: rolls })]
        : ["unknown", gettext("Nobody rolled in this game.")],
  ];
  if (!seedsInOrder) {
    points.push(["fails", gettext("The players' seeds were added to or put in another order.")]);
  }
  return points;
}

/** @param {Testimony} seen @returns {Point} */
function aboutTheSeeds({ sameSeeds, ownSeed }) {
  if (!sameSeeds) {
    return ["fails", gettext("This browser was shown another fingerprint or other seeds.")];
  }
  if (ownSeed === "used") {
    return [
      "holds",
      gettext(
        "This browser saw that fingerprint before the game, and then added a random seed of its own, which went into every roll.",
      ),
    ];
  }
  if (ownSeed === "unused") {
    return [
      "doubt",
      gettext(
        "The seed from this browser was not used. That is normal only if you gave up your seat, or had the table open in another browser too.",
      ),
    ];
  }
  return [
    "unknown",
    gettext(
      "This browser saw the same fingerprint at the table, but it added no seed, so it can't tell that the rolls were left to chance.",
    ),
  ];
}

/** @param {Findings} findings @returns {Point[]} */
function aboutWhatWasSeen({ seen, rolls }) {
  if (!seen) {
    const text = gettext(
      "This browser kept nothing from the game, so it has only the server's word for what happened. For the full check, use the browser that you played in.",
    );
    return [["unknown", text]];
  }
  const changed = gettext("At turn %(turn)s, the record differs from what this browser saw.");
  const same = gettext("Rolls that this browser saw for itself: %(seen)s of %(rolls)s.");
  return [
    aboutTheSeeds(seen),
    seen.changedTurn
      ? ["fails", format(changed, { turn: seen.changedTurn })]
      : [seen.rolls ? "holds" : "unknown", format(same, { seen: seen.rolls, rolls })],
  ];
}

/** @param {Point[]} points @returns {Point} */
function verdict(points) {
  const has = (/** @type {Point[0]} */ kind) => points.some(([each]) => each === kind);
  if (has("fails")) return ["fails", gettext("The dice do not check out.")];
  if (has("doubt")) return ["doubt", gettext("The rolls match the seeds, but yours is missing.")];
  if (has("unknown")) return ["unknown", gettext("The rolls in the record match its seeds.")];
  return ["holds", gettext("The dice check out. No roll was changed.")];
}

/** @param {GameRecord} record */
function seeds({ dice }) {
  /** @type {(name: string, values: string[]) => HTMLElement[]} */
  const entry = (name, values) => [
    h("dt", null, name),
    ...values.map((value) => h("dd", null, h("code", { dir: "ltr" }, value))),
  ];
  return h(
    "details",
    { class: "seeds" },
    h("summary", null, gettext("Show the seeds")),
    h(
      "dl",
      null,
      entry(gettext("Fingerprint (SHA-256 of the server's seed)"), [dice.commitment]),
      entry(gettext("The server's seed"), [dice.server_seed]),
      entry(gettext("The players' seeds"), dice.player_seeds),
    ),
  );
}

/** @param {string} id the game's @param {Players} players */
export async function reportOnDice(id, players) {
  /** @type {GameRecord} */
  const record = await api("GET", `/api/v1/games/${id}`);
  const findings = checkDice(record, witnessed(id));
  const points = [...aboutTheRecord(findings), ...aboutWhatWasSeen(findings)];
  const [kind, words] = verdict(points);
  find("#dice-verdict").replaceChildren(
    h("p", { class: "verdict", "data-kind": kind }, icon(ICONS[kind]), words),
  );
  const limits = gettext(
    "This check shows whether a roll was changed once the game had begun. It can't show that whoever runs the site didn't look ahead at the rolls, steer who got which colour, or choose a seed in another player's name.",
  );
  find("#dice-report").replaceChildren(
    h(
      "ul",
      { class: "plain-list points" },
      points.map(([kind, text]) => h("li", { "data-kind": kind }, icon(ICONS[kind]), text)),
    ),
    h("p", { class: "hint" }, limits),
    ...faceCounts(record, players),
    seeds(record),
  );
}
