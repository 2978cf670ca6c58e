// What is under the thumb: the roll button, or one button for each move.

import { h, setText, svg } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { plainButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { choiceButton } from "./choice-button.js";
import { nextTry } from "./reasons.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Actions
 * @property {() => void} roll
 * @property {(origin: number) => void} pick
 * @property {(origin: number | null) => void} point
 * @property {() => void} hint
 * @property {() => void} readPosition
 * @property {() => void} showKeys
 */

const KEYBOARD = "M3 6h18v12H3ZM7.5 10h.01M12 10h.01M16.5 10h.01M8 14.5h8";

/** @type {(name: string, label: string, picture: Element, onclick: () => void) => HTMLElement} */
const tool = (name, label, picture, onclick) =>
  plainButton(`icon ${name}`, picture, onclick, { "aria-label": label, title: label });

const keyboardIcon = () =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: KEYBOARD }),
  );

export class Controls {
  #offered = "";
  #choices = h("div", { class: "choices", role: "group", "aria-label": gettext("Your moves") });
  #try = h("small", { class: "roll-try" });
  #roll;

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    this.hint = tool("ask-hint", gettext("Hint"), icon("hint"), actions.hint);
    const key = h("kbd", { "aria-hidden": "true" }, gettext("Space"));
    this.#roll = plainButton("roll", [gettext("Roll"), this.#try, key], actions.roll);
    const read = plainButton("read-out", gettext("Read out the position"), actions.readPosition);
    this.element = h(
      "div",
      { class: "controls", "data-taps": "quick" },
      h("div", { class: "turn-buttons" }, this.#roll, this.#choices),
      h(
        "div",
        { class: "game-tools" },
        this.hint,
        tool("quiet show-keys", gettext("Keyboard shortcuts"), keyboardIcon(), actions.showKeys),
        read,
      ),
    );
  }

  /** @param {View} view @param {number | null} lit The seat whose colour they take. */
  update(view, lit) {
    const { choices, turn } = view;
    const hadFocus = this.#roll.parentElement?.contains(document.activeElement);
    const playing = turn !== null && view.mine.some((entry) => entry.place === null && !entry.out);
    this.element.classList.toggle("watching", !playing);
    this.element.dataset.colour = String(view.paint(lit ?? view.winners[0] ?? 0));
    this.#choices.dataset.colour = String(view.paint(view.mover ?? 0));
    setText(this.#try, nextTry(view));
    // Not `disabled`, which would drop the focus between turns.
    this.#roll.setAttribute("aria-disabled", String(!view.mustRoll));
    this.#roll.hidden = choices.length > 0;
    this.#choices.hidden = choices.length === 0;
    this.hint.hidden = !(view.mayHint && playing);
    this.hint.setAttribute("aria-disabled", String(choices.length === 0));

    const offered = choices.length ? `${view.seq} ${view.state.position}` : "";
    if (offered === this.#offered) return;
    this.#offered = offered;
    this.#choices.replaceChildren(...choices.map((_, i) => choiceButton(view, i, this.actions)));
    if (hadFocus) (this.#buttons()[0] ?? this.#roll).focus({ preventScroll: true });
  }

  /** Moves the focus along the choices, round and round. @param {1 | -1} direction */
  step(direction) {
    const buttons = this.#buttons();
    const from = buttons.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const next = from < 0 ? Math.min(direction, 0) : (from + direction) % buttons.length;
    buttons.at(next)?.focus();
  }

  /** @param {number} index */
  suggest(index) {
    this.#buttons()[index]?.classList.add("suggested");
    this.#buttons()[index]?.focus();
  }

  #buttons() {
    return /** @type {HTMLElement[]} */ ([...this.#choices.children]);
  }
}
