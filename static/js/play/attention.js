// Reaching a player who isn't looking: the tab's title, and a screen that stays awake.

import { format, gettext } from "../site/i18n.js";
import { onGesture } from "../ui/gestures.js";

/** @type {{plain: string, flagged: string} | null} */
let title = null;

/** @param {boolean} myTurn */
export function flagTitle(myTurn) {
  // The page may have set a title of its own since; that one is then the one to keep.
  if (title && document.title === title.flagged) document.title = title.plain;
  title = null;
  if (!myTurn) return;
  const plain = document.title;
  document.title = format(gettext("Your turn! %(title)s"), { title: plain });
  title = { plain, flagged: document.title };
}

let wanted = false;
let always = false;
let asking = false;
/** @type {WakeLockSentinel | null} */
let lock = null;

/** Browsers offer this only over HTTPS, and may refuse it to save the battery. @param {boolean} awake */
export function keepAwake(awake) {
  if (always || awake === wanted) return;
  wanted = awake;
  settleLock();
}

/** A TV stays awake between games too. */
export function stayAwake() {
  keepAwake(true);
  always = true;
}

async function settleLock() {
  if (lock?.released) lock = null;
  if (wanted && !lock && !asking && !document.hidden && navigator.wakeLock) {
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
  }
  if (wanted) return;
  lock?.release();
  lock = null;
}

// A hidden page loses its lock, and must ask again when it is back.
document.addEventListener("visibilitychange", settleLock);
onGesture(settleLock);
