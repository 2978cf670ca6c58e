import { takeGeometryFrom } from "../board/geometry.js";
import { geometry } from "../engine/rules/options.js";
import { gettext } from "../site/i18n.js";
import { Table } from "../table/table.js";
import { recordOf } from "./frames.js";
import { awaitsSending, gameUrl, startGame } from "./kept-games.js";
import { LocalLine } from "./local-line.js";

/** @import { Options } from "../site/types.js" */
/** @import { OfflineBoot } from "../table/types.js" */

const gameInAddress = () => new URLSearchParams(location.search).get("game") ?? "";

/** A table whose game is played on this device, and is named by the page's address. */
export class LocalTable extends Table {
  offline = true;
  #boot;
  /** @type {LocalLine | null} */
  #line = null;

  /** @param {OfflineBoot} boot */
  constructor(boot) {
    super("");
    this.#boot = boot;
    takeGeometryFrom(geometry);
    this.on("state", ({ game: id }) => {
      if (id === gameInAddress()) return;
      history.replaceState(null, "", gameUrl({ id }));
      document.querySelector("[name=next]")?.setAttribute("value", gameUrl({ id }));
    });
  }

  get kept() {
    return this.#line?.game?.kept ?? null;
  }

  dial() {
    this.#line = new LocalLine(gameInAddress(), this.#boot);
    return this.#line;
  }

  get waitsForMe() {
    return this.#line?.kept ?? false;
  }

  get replayUrl() {
    return this.kept?.replay ?? null;
  }

  get whyNoReplay() {
    const { kept } = this;
    if (!kept || !awaitsSending(kept)) return kept?.refused ?? "";
    return this.waitsForMe
      ? gettext("Once you are online, this game joins your others, with its replay.")
      : cannotBeKept();
  }

  async record() {
    return this.#line?.game && recordOf(this.#line.game);
  }

  /** @param {Options} options */
  async openAnother(options) {
    return startGame(options);
  }
}

export const cannotBeKept = () =>
  gettext("This browser can't keep the game. It is lost if you close this tab.");
