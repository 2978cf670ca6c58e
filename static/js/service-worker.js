// Keeps an edition of the site (ludo_site/offline/edition.py), and answers from it when the server
// doesn't. It knows nothing of any one release, so a new worker may take over at any moment.
// A plain script, since Firefox 115 has no modules in a service worker.

/**
 * @typedef {object} Edition
 * @property {string[]} games the variants that can be played offline
 * @property {string[]} lines of HTML
 * @property {Record<string, number[]>} pages by path, each as the numbers of its lines
 * @property {number[]} fallback the page for every other address
 * @property {string[]} files all that these need. Each address holds a hash of its content
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "ludo";
const EDITION = "/offline/edition.json";
const PLAY = "/play/";
const FILE = /^\/(static|catalog|accent|engine)\//;
const RULES = /\/rules\/\w+\/$/;
const LANGUAGE_PREFIX = /^\/[a-z]{2}(-[a-z]+)?(?=\/)/;
/** The edition comes under the same policies as the server's pages, and hands them on to its own. */
const POLICY = /-policy$/;
/** Few, so that a game on the same line doesn't wait behind them. */
const FETCHED_AT_ONCE = 3;
const FETCH_MS = 60_000;
const SLOW_MS = 2000;
const SILENT_MS = 4000;

/** Storage may be blocked or broken. The network must still work then. @param {RequestInfo} request */
const kept = (request) =>
  caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @returns {Promise<Edition | undefined>} */
const keptEdition = async () => (await kept(EDITION))?.json();

/** The site's own error pages name their language. @param {Response} response */
const isProxyError = ({ status, headers }) => status >= 502 && !headers.has("Content-Language");

/** @param {Cache} cache @param {string[]} urls */
async function fetchMissing(cache, urls) {
  const waiting = [...urls];
  async function fetchInTurn() {
    for (let url = waiting.pop(); url; url = waiting.pop()) {
      if (await kept(url)) continue;
      const response = await fetch(url, { priority: "low", signal: AbortSignal.timeout(FETCH_MS) });
      if (!response.ok || response.redirected) throw new Error(`No file at ${url}`);
      await cache.put(url, response);
    }
  }
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, fetchInTurn));
}

/**
 * Keep the server's edition. Its files come first, so the old one serves until the new is whole.
 * @param {Cache} cache
 * @param {string} language the page's. One that the visitor has chosen goes before it
 */
async function update(cache, language) {
  const old = await kept(EDITION);
  const response = await fetch(EDITION, {
    headers: { "Accept-Language": language, "If-None-Match": old?.headers.get("ETag") ?? '""' },
    cache: "no-store",
    signal: AbortSignal.timeout(FETCH_MS),
  });
  if (response.status === 304) return;
  if (!response.ok) throw new Error("No edition");
  /** @type {Edition} */
  const edition = await response.clone().json();
  // A gate has closed. That holds even if the files below don't arrive.
  const oldGames = (await keptEdition())?.games ?? [];
  if (oldGames.some((game) => !edition.games.includes(game))) await cache.delete(EDITION);
  await fetchMissing(cache, edition.files);
  await cache.put(EDITION, response);
}

/** @param {Cache} cache */
async function dropOldFiles(cache) {
  const files = (await keptEdition())?.files ?? [];
  const needed = new Set([EDITION, ...files].map((url) => new URL(url, location.href).href));
  for (const request of await cache.keys())
    if (!needed.has(request.url)) await cache.delete(request);
}

/**
 * @param {{language: string, isNew: boolean}} page `isNew` if the server has only just sent it
 * @param {string} id
 */
async function keepFor({ language, isNew }, id) {
  const cache = await caches.open(CACHE);
  await update(cache, language);
  // Any other page may be of an older release, in the middle of a game, with modules yet to load.
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  if (isNew && open.every((page) => page.id === id)) await dropOldFiles(cache);
}

/**
 * Resolves to null once the line has gone silent. A page may merely be slow, so while it is
 * awaited the server is asked for something that takes it no time.
 * @param {() => boolean} isAwaited
 * @param {boolean} isHasty for a page that is as good when kept
 */
async function silence(isAwaited, isHasty) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
    if (!isAwaited() || isHasty) return null;
    const signal = AbortSignal.timeout(SILENT_MS);
    const sign = fetch(location.href, { method: "HEAD", cache: "no-store", signal });
    if (await sign.then(isProxyError, () => true)) return null;
  }
}

/** @param {Request} request */
async function keptPage({ url, mode }) {
  const stored = await kept(EDITION);
  if (!stored) return null;
  /** @type {Edition} */
  const { lines, pages, fallback } = await stored.json();
  const path = new URL(url).pathname.replace(/\/?$/, "/").replace(LANGUAGE_PREFIX, "");
  const numbers = pages[path] ?? (mode === "navigate" && fallback);
  if (!numbers) return null;
  const html = numbers.map((number) => lines[number]).join("\n");
  const headers = [...stored.headers].filter(([name]) => POLICY.test(name));
  headers.push(["Content-Type", "text/html; charset=utf-8"]);
  return new Response(html, { headers });
}

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function page({ request, preloadResponse }) {
  const asked = Promise.resolve(preloadResponse).then((early) => early ?? fetch(request));
  let isAwaited = true;
  const givenUp = silence(() => isAwaited, new URL(request.url).pathname === PLAY);
  const response = await Promise.race([asked.catch(() => null), givenUp]);
  isAwaited = false;
  if (response && response.type !== "error" && !isProxyError(response)) return response;
  return (await keptPage(request)) ?? asked;
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  // With preloading, a page's request doesn't wait for this worker to wake.
  const preloading = worker.registration.navigationPreload?.enable();
  event.waitUntil(Promise.all([preloading, worker.clients.claim()]));
});

/** One at a time, or one could drop the files that another has just fetched. */
let keeping = Promise.resolve();

worker.addEventListener("message", (event) => {
  const { id } = /** @type {Client} */ (event.source);
  const answer = (/** @type {boolean} */ isKept) => () => event.ports[0].postMessage(isKept);
  keeping = keeping.then(() => keepFor(event.data, id)).then(answer(true), answer(false));
  event.waitUntil(keeping);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  // A table fetches the rules, to show them in a dialog.
  if (request.mode === "navigate" || RULES.test(pathname)) event.respondWith(page(event));
  else if (FILE.test(pathname))
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});
