import { colourField } from "../options/colour-field.js";
import { pickAvatar } from "../people/avatar-picker.js";
import { face } from "../people/faces.js";
import { me } from "../people/me.js";
import { h } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { segments, toggle } from "../ui/fields.js";

/** @import {Settings} from "../site/types.js" */

/** @param {string | undefined} avatar @param {(patch: Partial<Settings>) => unknown} save */
function avatarButton(avatar, save) {
  const picture = h("span", null, face({ avatar }));
  const element = button("avatar", gettext("Change my picture"), async () => {
    const picked = await pickAvatar(avatar);
    if (!picked) return;
    avatar = picked;
    picture.replaceChildren(face({ avatar }));
    save({ avatar });
  });
  element.prepend(picture);
  return element;
}

/**
 * @param {Settings} settings
 * @param {(patch: Partial<Settings>) => unknown} save
 */
export function settingsDialog(settings, save) {
  /** @type {(name: keyof Settings, label: string, hint: string) => HTMLElement} */
  const onOff = (name, label, hint) =>
    toggle({
      name,
      label,
      hint,
      checked: Boolean(settings[name]),
      onChange: (on) => save({ [name]: on }),
    });
  /** @type {(name: keyof Settings, legend: string, labels: Record<string, string>) => HTMLElement} */
  const oneOf = (name, legend, labels) =>
    segments({
      name,
      legend,
      choices: Object.entries(labels),
      value: String(settings[name]),
      onChange: (value) => save({ [name]: value }),
    });

  const body = h(
    "div",
    { class: "stack" },
    avatarButton(settings.avatar ?? me()?.avatar, save),
    oneOf("theme", gettext("Appearance"), {
      system: pgettext("theme", "Automatic"),
      light: pgettext("theme", "Light"),
      dark: pgettext("theme", "Dark"),
    }),
    oneOf("speed", gettext("Animation speed"), {
      slow: pgettext("speed", "Slow"),
      normal: pgettext("speed", "Normal"),
      fast: pgettext("speed", "Fast"),
      instant: pgettext("speed", "Instant"),
    }),
    colourField({
      legend: gettext("Your colour, when it is free"),
      value: settings.colour,
      onChange: (colour) => save({ colour }),
    }),
    onOff("sound", gettext("Sound"), gettext("Dice, moves, and a chime on your turn.")),
    "vibrate" in navigator &&
      onOff("vibrate", gettext("Vibration"), gettext("A buzz for captures and other big moments.")),
    onOff("auto_roll", gettext("Roll for me"), gettext("Rolls as soon as it is your turn.")),
    onOff(
      "auto_move",
      gettext("Play a forced move for me"),
      gettext("Moves for you when there is only one choice."),
    ),
    onOff("arrows", gettext("Guide arrows"), gettext("Shows the way round the board.")),
    onOff("tips", gettext("Tips"), gettext("Explains a game that is new to you.")),
    onOff("shortcuts", gettext("Keyboard shortcuts"), gettext("Roll and move with single keys.")),
    h("hr"),
    onOff("chat", gettext("Chat"), gettext("Shows what others say at the table.")),
    oneOf("challenges", gettext("Who may challenge me"), {
      everyone: gettext("Everyone"),
      favourites: gettext("Favourites"),
      nobody: gettext("Nobody"),
    }),
  );
  openDialog({
    name: "settings",
    title: gettext("Settings"),
    body,
    actions: [{ label: gettext("Done"), kind: "primary" }],
  });
}
