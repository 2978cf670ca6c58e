// Stands apart from the modules, in syntax that old browsers read, so that it runs when they don't.
// It says when the browser is too old or the page's script has failed, and reports faults.
{
  const MAX_REPORTS = 5;
  const PATIENCE_MS = 30000;
  /** @type {Set<string>} */
  const sent = new Set();
  const marks = document.documentElement.dataset;

  // Of all that the site needs, color-mix() came last: in Safari 16.2 and Chrome 111.
  const tooOld = !(window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)"));
  marks.scripts = tooOld ? "too-old" : "loading";

  /** @type {(kind: string, message: unknown, source?: string, stack?: unknown) => void} */
  const report = (kind, message, source, stack) => {
    const fault = {
      kind,
      message: String(message).slice(0, 500),
      source: String(source || "").slice(0, 300),
      stack: String(stack || "").slice(0, 1500),
      page: location.pathname.slice(0, 200),
    };
    const key = fault.message + fault.source;
    if (tooOld || sent.has(key) || sent.size >= MAX_REPORTS) return;
    sent.add(key);
    fetch("/api/v1/browser-errors", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fault),
      keepalive: true,
    }).catch(() => {});
  };

  const pageScript = () => document.querySelector("script[type=module]");

  // site/extras.js sets its mark as soon as the modules run. No event says that they should have
  // by now: WebKit runs those with a top-level await after DOMContentLoaded.
  const checkLoaded = () => {
    const script = pageScript();
    if (tooOld || "loaded" in marks || !(script instanceof HTMLScriptElement)) return;
    marks.scripts = "failed";
    report("script", "The page's script did not load", script.src);
  };

  addEventListener("error", (event) => {
    // What browser extensions throw is not ours to mend.
    if (!String(event.filename).startsWith(location.origin)) return;
    const source = `${event.filename}:${event.lineno}:${event.colno}`;
    report("error", event.message, source, Object(event.error).stack);
    checkLoaded();
  });

  addEventListener("unhandledrejection", (event) => {
    const stack = Object(event.reason).stack;
    if (!/-extension:/.test(stack)) report("rejection", event.reason, "", stack);
  });

  // A script that is blocked, or whose imports are, gets an event that doesn't bubble.
  addEventListener("error", (event) => event.target === pageScript() && checkLoaded(), true);
  setTimeout(checkLoaded, PATIENCE_MS);
}
