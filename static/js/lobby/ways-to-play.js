import { api } from "../network/api.js";
import { usualOptions } from "../options/remembered.js";
import { ensureName } from "../people/me.js";
import { goTo, onPress } from "../ui/attempt.js";
import { quickPlay } from "./quick-play.js";

/** @import {Mode} from "../options/remembered.js" */
/** @import {Options} from "../site/types.js" */

/** @param {Options} options @returns {Promise<string>} */
export const openTable = async (options) => (await api("POST", "/api/v1/tables", options)).url;

/** @param {Options} options */
const openPublicTable = async (options) =>
  (await import("./waiting-table.js")).joinOrOpen(options, openTable);

/**
 * @param {Mode} mode
 * @param {boolean} choose whether to show the options form first
 * @param {typeof openTable} openAlone
 */
async function start(mode, choose, openAlone) {
  const alone = mode === "computer" || mode === "screen";
  if (!alone && !(await ensureName())) return;
  const open = alone ? openAlone : openTable;
  let url = "";
  if (choose) {
    const { chooseOptions } = await import("../options/form.js");
    await chooseOptions({
      mode,
      use: async (options) => {
        url = (await (mode === "public" ? openPublicTable : open)(options)) ?? "";
        return url !== "";
      },
    });
  } else url = await open(usualOptions(mode));
  if (url) await goTo(url);
}

/**
 * Bring to life the buttons with `data-play`: a mode of the options form, or "quick". With
 * `data-choose` they show the form; without, they start at once with the usual options.
 * @param {Promise<void>} started a press before the page has its session waits for it
 * @param {typeof openTable} [openAlone] starts a game that needs no other device
 */
export function offerWaysToPlay(started, openAlone = openTable) {
  for (const button of document.querySelectorAll("[data-play]")) {
    const way = /** @type {Mode | "quick"} */ (button.getAttribute("data-play"));
    const choose = button.hasAttribute("data-choose");
    onPress(button, async () => {
      await started;
      await (way === "quick" ? quickPlay() : start(way, choose, openAlone));
    });
  }
}
