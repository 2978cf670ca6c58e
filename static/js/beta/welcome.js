import { me } from "../people/me.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../ui/toast.js";

const KEY = "beta-admitted";
const OFFER_MS = 15_000;

/** The welcome is shown by the page that the tester was heading for. */
export function welcomeOnNextPage() {
  try {
    sessionStorage.setItem(KEY, "1");
  } catch {
    // Storage may be switched off; the menu offers sign-up too.
  }
}

function isDue() {
  try {
    const due = sessionStorage.getItem(KEY) !== null;
    sessionStorage.removeItem(KEY);
    return due;
  } catch {
    return false;
  }
}

export function welcomeIfDue() {
  if (!isDue()) return;
  if (!me()?.guest) {
    toast(gettext("You're in. Thank you for testing!"), { kind: "success" });
    return;
  }
  const href = `/accounts/signup/?next=${encodeURIComponent(location.pathname + location.search)}`;
  const offer = h("a", { href }, gettext("Sign up to play on your other devices too."));
  toast(h("span", null, gettext("You're in. Thank you for testing!"), " ", offer), {
    ms: OFFER_MS,
  });
}
