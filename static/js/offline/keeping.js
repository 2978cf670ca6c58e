/** Has the service worker keep the site, where the browser allows one. */

const EDITION = "/offline/edition.json";
/** On a slow line the browser may stop a worker half way. Asked again, it goes on from there. */
const ANSWER_MS = 90_000;
const RETRY_MS = [10_000, 60_000, 300_000];

/** @param {boolean} isNew @returns {Promise<boolean>} whether the newest edition is now kept */
async function askWorker(isNew) {
  await navigator.serviceWorker.register("/service-worker.js", { updateViaCache: "all" });
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ language: document.documentElement.lang, isNew }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS, false);
  });
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function keepSite() {
  // The first screen has the line to itself.
  do await pause(1000);
  while (document.querySelector("[data-scene=loading]"));
  let isKept = await askWorker(true).catch(() => false);
  for (const ms of RETRY_MS) {
    if (isKept) break;
    await pause(ms);
    isKept = await askWorker(false).catch(() => false);
  }
  if (isKept) document.documentElement.dataset.siteKept = "1";
}

/**
 * Would `/play/` open with no network?
 * @param {string} [variant] with none, for any game
 */
export async function canPlayOffline(variant) {
  try {
    if (!(await navigator.serviceWorker.getRegistration())?.active) return false;
    const edition = await caches.match(EDITION, { ignoreVary: true });
    const games = edition ? (await edition.json()).games : [];
    return variant ? games.includes(variant) : games.length > 0;
  } catch {
    return false; // There are no service workers here, or no storage.
  }
}
