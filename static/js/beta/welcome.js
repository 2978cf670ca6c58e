import { me } from "../people/me.js";
import { h } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { tabStorage } from "../site/storage.js";
import { toast } from "../ui/toast.js";

const KEY = "beta-admitted";
const OFFER_MS = 15_000;

/** The welcome is shown by the page that the tester was heading for. */
export const welcomeOnNextPage = () => tabStorage.set(KEY, 1);

export function welcomeIfDue() {
  if (!tabStorage.get(KEY)) return;
  tabStorage.remove(KEY);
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
