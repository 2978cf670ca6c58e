/** How long an action stays in view before a computer follows it, as in `lobby.tables.deadlines`. */

/** @import { Head } from "../engine/play.js" */

/** @type {Record<string, number>} */
const PAUSES_MS = { roll: 800, move: 550, pass: 1200 };
const OTHER_MS = 1000;
const STEP_MS = 50;
const CAPTURE_MS = 900;
const FINISH_MS = 600;
const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0.2 };
const SHORTEST_PASS_MS = 800;

/** @param {Head} head @param {keyof typeof SPEEDS} speed */
export function pauseMs({ last, position }, speed) {
  let ms = PAUSES_MS[last?.action ?? ""] ?? OTHER_MS;
  if (last?.action === "move") {
    const { goal } = position.rules.board;
    ms += STEP_MS * Number(last.roll);
    if (last.captures != null) ms += CAPTURE_MS;
    else if (Number(last.origin) < goal && goal <= Number(last.target)) ms += FINISH_MS;
  }
  return Math.max(ms * SPEEDS[speed], last?.action === "pass" ? SHORTEST_PASS_MS : 0);
}
