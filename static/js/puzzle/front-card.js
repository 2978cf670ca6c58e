import { find } from "../site/dom.js";
import { visitor } from "../site/visitor.js";
import { knownStreak, streakWords } from "./today.js";

/** Shows the streak on the front page's card, and whether today's puzzle is answered. */
export function showPuzzleCard() {
  const card = document.getElementById("daily-puzzle");
  if (!card) return;
  const { streak, done } = knownStreak(visitor().player?.id);
  find(".puzzle-waits", card).hidden = done;
  find(".puzzle-done", card).hidden = !done;
  find(".chip", card).hidden = !streak;
  find(".chip", card).textContent = streakWords(streak);
}
