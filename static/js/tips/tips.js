// Shows a first game's tips among the prompts: one at a time, and each only once.

import { loadGeometry } from "../board/geometry.js";
import { View } from "../play/view.js";
import { noteInSettings, onSettings, saveSettings, settings } from "../settings/settings.js";
import { gettext } from "../site/i18n.js";
import { addPrompts, redrawPrompts } from "../table/prompts.js";
import { button } from "../ui/buttons.js";
import { TIPS } from "./list.js";

/** @import { Table } from "../table/table.js" */
/** @import { State } from "../table/types.js" */

/** A tip lies over the status line, so it goes with the first action after this long. */
const READING_MS = 12_000;

/** @param {Table} table @param {string[]} played The families in which the player has finished a game. */
export function runTips(table, played) {
  const seen = new Set(settings().tips_seen);
  const known = new Set(played);
  /** @type {{text: string, since: number, seq: number | null} | null} */
  let shown = null;

  function dismiss() {
    shown = null;
    redrawPrompts();
  }

  /** @param {State} state */
  async function consider(state) {
    const geometry = await loadGeometry(state.variant, state.house_rules).catch(() => null);
    if (!geometry || state !== table.state) return;
    if (state.status !== "playing") {
      if (table.mySeats().length) known.add(geometry.family);
      return;
    }
    if (shown && shown.seq !== state.seq && performance.now() - shown.since > READING_MS) dismiss();
    // A tip that nobody can see would be spent for nothing.
    if (!settings().tips || document.hidden || document.querySelector("#dock-cards .prompt"))
      return;
    const view = new View(table, state, geometry);
    const first = !known.has(geometry.family);
    const tip = TIPS.find(
      ({ name, families, matters }) =>
        !seen.has(name) &&
        (!families || (first && families.includes(geometry.family))) &&
        matters(view),
    );
    if (!tip) return;
    shown = { text: tip.text(view), since: performance.now(), seq: state.seq };
    redrawPrompts();
    seen.add(tip.name);
    noteInSettings({ tips_seen: [...seen] });
  }

  const buttons = () => [
    button("tip-read", gettext("Got it"), dismiss, { kind: "small" }),
    button("tips-off", gettext("No more tips"), () => saveSettings({ tips: false }), {
      kind: "small quiet",
    }),
  ];
  addPrompts(() =>
    shown ? [{ name: "tip", text: shown.text, buttons: buttons(), patient: true }] : [],
  );
  table.on("settled", consider);
  table.on("hint", dismiss);
  table.on("state", (/** @type {State} */ state) => state.status === "playing" || dismiss());
  onSettings(({ tips }) => tips || dismiss());
  if (table.state) consider(table.state);
}
