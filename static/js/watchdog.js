// Stands apart from the modules, in syntax that old browsers read, so that it runs when they don't.
// It says when the page's script has failed, and reports that and uncaught errors to the server.
{
  const MAX_REPORTS = 5;
  const PATIENCE_MS = 30000;
  /** @type {Set<string>} */
  const sent = new Set();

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
    if (sent.has(key) || sent.size >= MAX_REPORTS) return;
    sent.add(key);
    fetch("/api/v1/browser-errors", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fault),
      keepalive: true,
    }).catch(() => {});
  };

  addEventListener("error", (event) => {
    // What browser extensions throw is not ours to mend.
    if (!String(event.filename).startsWith(location.origin)) return;
    const source = `${event.filename}:${event.lineno}:${event.colno}`;
    report("error", event.message, source, Object(event.error).stack);
  });

  addEventListener("unhandledrejection", (event) => {
    const stack = Object(event.reason).stack;
    if (!/-extension:/.test(stack)) report("rejection", event.reason, "", stack);
  });

  // site/extras.js sets the mark as soon as the page's modules run.
  const check = () => {
    const script = document.querySelector("script[type=module]");
    const notice = document.getElementById("script-failed");
    if (!(script instanceof HTMLScriptElement) || !notice) return;
    notice.hidden = "loaded" in document.documentElement.dataset;
    if (!notice.hidden) report("script", "The page's script did not load", script.src);
  };
  const slow = setTimeout(check, PATIENCE_MS);
  document.addEventListener("DOMContentLoaded", () => {
    clearTimeout(slow);
    check();
  });
}
