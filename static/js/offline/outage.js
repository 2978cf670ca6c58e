/** Finding out that the server is away, and that it is back. */

const ASK_EVERY_MS = 4000;
/** Less than the service worker waits, or a very slow line would reload a page over and over. */
const ANSWER_MS = 5000;

/** Would this page load now? */
export async function serverAnswers() {
  try {
    const { status } = await fetch(location.href, {
      method: "HEAD",
      cache: "no-store",
      redirect: "manual",
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    return status < 502;
  } catch {
    return false;
  }
}

/** A pause, cut short by any sign that the network may be back. */
function nextChance() {
  const over = new AbortController();
  const { signal } = over;
  return new Promise((resolve) => {
    setTimeout(resolve, ASK_EVERY_MS);
    addEventListener("online", resolve, { signal });
    document.addEventListener("visibilitychange", resolve, { signal });
  }).then(() => over.abort());
}

const isInUse = () => document.hidden || document.querySelector("dialog[open], [aria-busy]");

/** Resolves once the server answers, and the visitor is not in the middle of something. */
export async function serverIsBack() {
  do await nextChance();
  while (isInUse() || !(await serverAnswers()) || isInUse());
}

/** For a kept copy, which knows neither the visitor's tables nor the site's news. */
export const reloadWhenBack = () => serverIsBack().then(() => location.reload());
