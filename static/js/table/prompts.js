/**
 * Questions and warnings that come up during a game. They sit beside the board, never over it,
 * and leave the focus where it is.
 */

import { find, h } from "../site/dom.js";
import { redraw } from "../ui/buttons.js";

/**
 * @typedef {object} Prompt
 * @property {string} name
 * @property {string} text
 * @property {Node[]} [buttons]
 * @property {boolean} [urgent]
 * @property {boolean} [patient] Its buttons need no press, so any question goes first.
 */

/** @type {(() => Prompt[])[]} */
const sources = [];

/** @param {Prompt} prompt */
function draw({ name, text, buttons, urgent }) {
  return h(
    "div",
    { class: urgent ? "prompt urgent" : "prompt", "data-prompt": name },
    h("p", {}, text),
    buttons && h("div", { class: "prompt-buttons" }, ...buttons),
  );
}

/** A phone has room for one prompt, so the most pressing comes first. @param {Prompt} prompt */
const weight = (prompt) => (prompt.urgent ? 2 : prompt.buttons && !prompt.patient ? 1 : 0);

export function redrawPrompts() {
  const prompts = sources.flatMap((source) => source()).sort((a, b) => weight(b) - weight(a));
  find("#prompts").toggleAttribute("data-asking", prompts.some(weight));
  redraw(find("#prompts"), ...prompts.map(draw));
}

/** @param {() => Prompt[]} source Asked at every drawing what it has to say. */
export function addPrompts(source) {
  sources.push(source);
  redrawPrompts();
}
