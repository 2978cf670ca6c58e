// Keeps the screen showing the table's game, through reloads, lost lines and rematches.

import { loadGeometry } from "../board/geometry.js";
import { onSettings } from "../settings/settings.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { sound } from "../ui/sound.js";
import { flagTitle, keepAwake } from "./attention.js";
import { watchKeyboard } from "./keyboard.js";
import { motionPace } from "./pace.js";
import { Stage } from "./stage.js";
import { View } from "./view.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Table } from "../table/table.js" */
/** @import { State } from "../table/types.js" */

const TICK_MS = 200;
const RETRY_MS = 2000;

/**
 * Draws and plays whatever game `table.state` holds, from now on. Emits "settled" with a state
 * once the animation has caught up with it.
 * @param {Table} table
 * @param {{stage: HTMLElement, moveList: HTMLElement}} boxes
 */
export function mountGame(table, boxes) {
  /** @type {Stage | null} */
  let stage = null;
  /** @type {{game: string, geometry: Geometry} | null} */
  let loaded = null;
  let loading = false;
  let settling = 0;
  /** Prompts and reactions have a place in a game's layout, and wait at the top between games. */
  const dock = document.getElementById("dock");
  const dockHome = dock?.parentElement;

  function render() {
    const { state } = table;
    clearTimeout(settling);
    if (!state?.game || !state.position) return clear();
    if (loaded?.game !== state.game) return void load(state, state.game);

    const view = new View(table, state, loaded.geometry);
    const before = stage?.view;
    const fresh = !before || before.bottom !== view.bottom || before.oneScreen !== view.oneScreen;
    if (fresh || !stage) stage = build(view);
    const ahead = fresh ? Number.POSITIVE_INFINITY : view.seq - before.seq;
    stage.show(view, ahead === 0 ? "same" : ahead === 1 ? "next" : "jump");
    if (ahead > 1 && view.seq > 0) table.send({ type: "turns" });
    if (fresh && view.seq === 0 && view.myTurn && !state.solo) sound("turn");
    flagTitle(view.myTurn && (!view.oneScreen || view.sharedOnline));
    keepAwake(view.turn !== null);

    const justWon = before && !before.winners.length && view.winners.length;
    if (justWon) setTimeout(celebrate, stage.stillMoving, stage, view);
    settling = setTimeout(() => table.emit("settled", state), stage.stillMoving);
  }

  /** @param {View} view */
  function build(view) {
    stage?.autoplay.cancel();
    const built = new Stage(table, view);
    boxes.stage.replaceChildren(h("div", { class: "game-window" }, built.element));
    if (dock) built.band.append(dock);
    boxes.moveList.replaceChildren(built.moves.element);
    return built;
  }

  function clear() {
    stage?.autoplay.cancel();
    if (stage && dock) dockHome?.prepend(dock);
    stage = null;
    boxes.stage.replaceChildren();
    boxes.moveList.replaceChildren();
    flagTitle(false);
    keepAwake(false);
  }

  /** @param {State} state @param {string} game */
  async function load(state, game) {
    if (loading) return;
    loading = true;
    if (stage) clear();
    try {
      loaded = { game, geometry: await loadGeometry(state.variant, state.house_rules) };
    } catch {
      const text = gettext("The board didn't load. Trying again…");
      // A browser may never ask again for a script that failed once, until the page is loaded anew.
      const reload = plainButton("small", gettext("Reload"), () => location.reload());
      if (!boxes.stage.querySelector(".game-missing")) {
        boxes.stage.replaceChildren(
          h("div", { class: "game-missing" }, h("p", { role: "status" }, text), reload),
        );
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    loading = false;
    render();
  }

  table.on("state", render);
  table.on("turns", (frame) => stage?.showTurns(frame));
  table.on("undone", () => stage?.showUndone());
  table.on("hint", (frame) => stage?.showHint(frame));
  // An automatic roll or move that was refused for the moment would otherwise never come.
  table.on("error", ({ code }) => {
    if (code === "too_fast" || code === "try_again") stage?.autoplay.consider(RETRY_MS);
  });
  onSettings(() => {
    stage?.drawBoard();
    stage?.autoplay.consider(0);
  });
  watchKeyboard(() => stage);
  setInterval(() => stage?.tick(), TICK_MS);
  render();
}

/** The party is for the winner's screen, and for those who only watch.
 * @param {Stage} stage @param {View} view */
async function celebrate(stage, view) {
  for (const seat of view.winners) stage.mark({ kind: "win", seat, victim: null });
  if (view.mine.length && !view.winners.some((seat) => view.playsHere(seat))) return;
  sound("win");
  if (!motionPace()) return;
  const { throwConfetti } = await import("./confetti.js");
  setTimeout(() => throwConfetti(view.winners.map(view.paint)), TICK_MS);
}
