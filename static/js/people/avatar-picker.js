import { h } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { face } from "./faces.js";

/** Those of accounts/avatars.py, with what a screen reader calls them. */
const avatars = () => ({
  sun: pgettext("avatar", "Sun"),
  cat: pgettext("avatar", "Cat"),
  strawberry: pgettext("avatar", "Strawberry"),
  cloud: pgettext("avatar", "Cloud"),
  frog: pgettext("avatar", "Frog"),
  cupcake: pgettext("avatar", "Cupcake"),
  alien: pgettext("avatar", "Alien"),
  flower: pgettext("avatar", "Flower"),
  panda: pgettext("avatar", "Panda"),
  cactus: pgettext("avatar", "Cactus"),
  ghost: pgettext("avatar", "Ghost"),
  mushroom: pgettext("avatar", "Mushroom"),
});

/**
 * @param {string | undefined} before
 * @returns {Promise<string>} the one picked, or "" if the dialog was dismissed
 */
export function pickAvatar(before) {
  const choices = Object.entries(avatars()).map(([avatar, name]) =>
    plainButton(
      "quiet",
      face({ avatar }, avatar === before ? "happy" : "calm"),
      () => dialog.close(avatar),
      { "aria-label": name, "aria-pressed": avatar === before, title: name },
    ),
  );
  const dialog = openDialog({
    name: "avatar",
    title: gettext("Change my picture"),
    body: h("div", { class: "avatar-choices" }, choices),
  });
  return dialog.closed;
}
