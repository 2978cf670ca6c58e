// Every sound of the site, made with Web Audio so that there is nothing to download.

import { settings } from "../settings/settings.js";
import { onGesture } from "./gestures.js";

/** @typedef {[at: number, hertz: number, seconds: number, volume: number, toHertz?: number]} Note */

/** @type {(hertz: number[], gap: number, seconds: number, volume: number) => Note[]} */
const run = (hertz, gap, seconds, volume) => hertz.map((hz, i) => [i * gap, hz, seconds, volume]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  turn: run([659, 880], 0.11, 0.3, 0.16),
  arrive: run([523, 659, 784], 0.1, 0.3, 0.16),
  chat: [[0, 740, 0.12, 0.1, 990]],
  die: run([310, 420, 260, 370, 230], 0.06, 0.04, 0.2),
  shells: run([1900, 2500, 1600, 2200, 2800, 1750], 0.04, 0.03, 0.07),
  hop: [[0, 520, 0.06, 0.13, 340]],
  capture: [
    [0, 150, 0.12, 0.3, 70],
    [0.05, 880, 0.4, 0.13, 180],
  ],
  enter: [[0, 392, 0.18, 0.15, 1047]],
  third_six: [...run([392, 370], 0.16, 0.18, 0.15), [0.32, 349, 0.5, 0.15, 262]],
  finish: run([784, 988, 1175, 1568], 0.07, 0.28, 0.13),
  pass: run([294, 233], 0.12, 0.18, 0.13),
  hurry: run([988, 988], 0.16, 0.08, 0.12),
  win: [...run([523, 659, 784, 1047], 0.12, 0.25, 0.15), ...run([659, 784, 1319], 0, 1.2, 0.06)],
};

/** @type {AudioContext | null} */
let audio = null;

/** A sound that can't start within this is dropped: it would tell of something long past. */
const LATE_MS = 300;

/** Resolves once sound may play, which in Safari is not before this is called in a gesture. */
async function wake() {
  if (!settings().sound || !window.AudioContext) return null;
  if (navigator.userActivation?.hasBeenActive === false) return null;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
  return audio.state === "running" ? audio : null;
}

onGesture(wake);

/** @param {keyof typeof SOUNDS} name */
export async function sound(name) {
  const due = performance.now();
  const waits = audio?.state !== "running";
  const context = await wake();
  if (!context || (waits && performance.now() - due > LATE_MS)) return;
  for (const note of /** @type {Note[]} */ (SOUNDS[name])) strike(context, note);
}

/** @param {AudioContext} context @param {Note} note */
function strike(context, [at, hertz, seconds, volume, toHertz]) {
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const loudness = new GainNode(context, { gain: 0 });
  if (toHertz) {
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.exponentialRampToValueAtTime(toHertz, start + seconds);
  }
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + 0.006);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
