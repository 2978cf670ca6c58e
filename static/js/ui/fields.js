import { h } from "../site/dom.js";

/** @import { Attributes, Child } from "../site/dom.js" */

/**
 * A value with its label, and any further attributes of its input.
 * @template T
 * @typedef {[T, Child | Child[], Attributes?]} Choice
 */

let made = 0;

/** @type {<T>(name: string, choices: Choice<T>[], value: T, onChange: (value: T) => void) => HTMLElement[]} */
export const radios = (name, choices, value, onChange) =>
  choices.map(([choice, label, attributes]) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name,
        value: String(choice),
        checked: choice === value,
        onchange: () => onChange(choice),
        "data-key": `${name}-${choice}`,
        ...attributes,
      }),
      h("span", { class: "segment" }, label),
    ),
  );

/**
 * A row of choices, of which one is on.
 * @template T
 * @param {object} parts
 * @param {string} parts.legend
 * @param {Choice<T>[]} parts.choices
 * @param {T} parts.value
 * @param {(value: T) => void} parts.onChange
 * @param {string} [parts.name]
 * @param {string} [parts.hint]
 */
export function segments({ legend, choices, value, onChange, name = `choice-${++made}`, hint }) {
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, legend),
    h("div", { class: "segments" }, radios(name, choices, value, onChange)),
    hint && h("p", { class: "hint" }, hint),
  );
}

/** Turn one of these radio buttons on. @param {Element} group @param {string | number} value */
export function setChoice(group, value) {
  for (const input of group.querySelectorAll("input"))
    input.checked = input.value === String(value);
}

/**
 * An on/off switch with a line that says what it does.
 * @param {object} parts
 * @param {string} parts.name
 * @param {string} parts.label
 * @param {string} parts.hint
 * @param {boolean} parts.checked
 * @param {(on: boolean, input: HTMLInputElement) => void} parts.onChange
 */
export function toggle({ name, label, hint, checked, onChange }) {
  const id = `switch-${++made}`;
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked,
    "aria-labelledby": id,
    "aria-describedby": `${id}-hint`,
  });
  input.addEventListener("change", () => onChange(input.checked, input));
  return h(
    "label",
    { class: "switch" },
    h("span", null, h("span", { id }, label), h("span", { class: "hint", id: `${id}-hint` }, hint)),
    input,
  );
}
