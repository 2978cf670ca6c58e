// Makes every button and form act once, on the site and in the admin. It is not a module, so that
// it needs nothing from the page, and it listens on the window, so that it hears each event first.
//
// A part of the page opts out with `data-taps`: "quick" where people act in quick succession, and
// "all" where every tap counts.
{
  const CONTROL = "button, a[href], summary, label, input, dialog, [data-taps]";
  const DOUBLE_TAP_MS = 500;
  const QUICK_DOUBLE_TAP_MS = 350;
  const FINGER_PIXELS = 30;
  /** Nobody sees a thing, decides and touches it in less. */
  const REACTION_MS = 250;
  /** A download or a stopped page leaves the form in place, and browsers don't say so. */
  const SENDING_MS = 20_000;

  /** @type {WeakMap<Node, number>} */
  const appeared = new WeakMap([[document.documentElement, performance.now()]]);
  /** @type {{touch: boolean, at: number} | null} */
  let press = null;
  let acted = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  /** @type {{form: HTMLFormElement, button: Element | null, timer: number} | null} */
  let sending = null;

  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROL) : null);

  /** @param {Element} control */
  const tapsOf = (control) => control.closest("[data-taps]")?.getAttribute("data-taps");

  /** @type {(node: Node | null, since: number) => boolean} */
  const isNew = (node, since) =>
    node !== null && ((appeared.get(node) ?? since) > since || isNew(node.parentNode, since));

  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { oldValue, target, addedNodes, removedNodes } of changes) {
      if (oldValue !== null) appeared.set(target, now);
      // What is only drawn again, saying the same, is as old as it was.
      const before = new Map(
        [...removedNodes].map((old) => [old.textContent, appeared.get(old) ?? 0]),
      );
      for (const node of addedNodes) appeared.set(node, before.get(node.textContent) ?? now);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
    attributeOldValue: true,
  });

  addEventListener(
    "pointerdown",
    (event) => {
      press = { touch: event.pointerType !== "mouse", at: event.timeStamp };
    },
    true,
  );

  addEventListener(
    "click",
    (event) => {
      // Keys and screen readers click without a press, and so does a label on its input.
      const pressed = event.detail > 0 ? press : null;
      press = null;
      if (!pressed) return;
      const control = controlOf(event);
      const taps = control && tapsOf(control);
      const { clientX: x, clientY: y, detail } = event;
      const soon = pressed.at - acted.at < (taps ? QUICK_DOUBLE_TAP_MS : DOUBLE_TAP_MS);
      const near = Math.hypot(x - acted.x, y - acted.y) < FINGER_PIXELS;
      // The system counts a mouse's clicks, by the user's own setting. iOS doesn't count taps.
      const second = pressed.touch ? soon && near : detail === 2 || (detail > 2 && soon && !taps);
      const unseen = pressed.touch && !taps && isNew(control, pressed.at - REACTION_MS);
      if (control && taps !== "all" && (second || unseen)) ignore(event);
      else acted = { at: pressed.at, x, y };
    },
    true,
  );

  const release = () => {
    clearTimeout(sending?.timer);
    sending?.button?.removeAttribute("aria-busy");
    sending = null;
  };

  addEventListener(
    "keydown",
    (event) => {
      press = null;
      if (event.key === "Escape") release();
      // The focus passes to the button that comes next, which a held Enter would press too.
      const control = event.repeat && event.key === "Enter" ? controlOf(event) : null;
      if (control?.matches("button") && tapsOf(control) !== "all") ignore(event);
    },
    true,
  );

  addEventListener("submit", (event) => event.target === sending?.form && ignore(event), true);
  addEventListener("submit", ({ target: form, submitter: button, defaultPrevented }) => {
    if (defaultPrevented || !(form instanceof HTMLFormElement)) return;
    release();
    button?.setAttribute("aria-busy", "true");
    sending = { form, button, timer: setTimeout(release, SENDING_MS) };
  });
  // A form that has been changed, or that Back has returned to, may be sent again.
  addEventListener("input", release);
  addEventListener("pageshow", ({ persisted }) => persisted && release());
}
