// Takes the steps of `transcripts.py` with the browser's engine, and prints what it says of each.

import { readFileSync } from "node:fs";
import { hint } from "../../../static/js/engine/bots/hint.js";
import { choose } from "../../../static/js/engine/bots/levels.js";
import { trainedFor } from "../../../static/js/engine/bots/network.js";
import { CODES, whyBetter } from "../../../static/js/engine/bots/reasons.js";
import { loadRules, loadWeights } from "../../../static/js/engine/load.js";
import * as play from "../../../static/js/engine/play.js";
import { FAMILIES } from "../../../static/js/engine/rules/families.js";
import { geometry, playerCounts, rulesFor } from "../../../static/js/engine/rules/options.js";
import { Position } from "../../../static/js/engine/rules/position.js";
import { Variant } from "../../../static/js/engine/rules/variant.js";

const { files, rules_url, games, rule_sets } = JSON.parse(readFileSync(0, "utf8"));
globalThis.fetch = async (url) => new Response(Buffer.from(files[url], "base64"));

const ofRoll = (position, roll) => ({
  moves: position.moves(roll),
  obstacles: position.obstacles(roll),
  outcomes: position.outcomes(roll).map(({ after }) => String(after)),
});

function ofComputers(position, roll, fraction) {
  const outcomes = position.outcomes(roll);
  const [easy, medium, hard] = ["easy", "medium", "hard"].map(
    (level) => choose(position, roll, level, () => fraction).origin,
  );
  const chances = outcomes.map(({ after }) => trainedFor(position.rules).chances(after));
  const reasons = outcomes.map(({ move }) => whyBetter(position, roll, move));
  return { easy, medium, hard, chances, reasons, hint: hint(position, roll) };
}

async function transcribe({ start: text, computers, steps }) {
  const start = Position.parse(text);
  await loadWeights(start.rules);
  let head = play.begin(start);
  const turns = [];
  const follow = (next) => {
    head = next;
    if (play.turnOf(head)) turns.push(play.turnOf(head));
    const { seq, roll, last, position } = head;
    // Read back from its text, as a kept game is.
    const { mover, places, locks } = Position.parse(String(position));
    return { seq, roll, last, position: String(position), mover, places, locks };
  };
  const take = {
    options: (roll) => ofRoll(head.position, roll),
    computers: (roll, fraction) => ofComputers(head.position, roll, fraction),
    roll: (roll) => follow(play.roll(head, roll)),
    move: (origin) => follow(play.move(head, origin, computers)),
    leave: (seat) => follow(play.leave(head, seat, computers)),
    call: () => follow(play.call(head)),
    abandon: () => follow(play.abandon(head)),
  };
  const facts = [];
  try {
    for (const [name, ...values] of steps) facts.push(take[name](...values));
    const replayed = play.replay(start, turns, computers).at(-1)?.position ?? start;
    return { facts, turns, replayed: String(replayed) };
  } catch (error) {
    return { facts: [...facts, { error: error.stack }] };
  }
}

function describe([variant, houseRules]) {
  const { board: _, ...fields } = rulesFor(variant, houseRules);
  const counts = playerCounts(variant, houseRules);
  const starts = counts.map((players) => String(Position.start(variant, players, houseRules)));
  const { safe, safe_steps, centre } = geometry(variant, houseRules);
  return { fields, starts, geometry: { safe, safe_steps, centre } };
}

const methods = ({ prototype }) =>
  Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");

await loadRules(rules_url);
const classes = Object.entries({ "": Variant, ...FAMILIES });
const answer = {
  methods: Object.fromEntries(classes.map(([family, each]) => [family, methods(each)])),
  reasons: CODES,
  rule_sets: rule_sets.map(describe),
  games: [],
};
for (const game of games) answer.games.push(await transcribe(game));
console.log(JSON.stringify(answer, (_, value) => (value instanceof Set ? [...value] : value)));
