import { me } from "../people/me.js";
import { h, readJson } from "../site/dom.js";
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
  const { invitation_only, sign_up } = readJson("boot");
  const welcome = invitation_only
    ? gettext("You're in. Welcome!")
    : gettext("You're in. Thank you for testing!");
  if (!me()?.guest || !sign_up) {
    toast(welcome, { kind: "success" });
    return;
  }
  const href = `/accounts/signup/?next=${encodeURIComponent(location.pathname + location.search)}`;
  const offer = h("a", { href }, gettext("Sign up to play on your other devices too."));
  toast(h("span", null, welcome, " ", offer), {
    ms: OFFER_MS,
  });
}
