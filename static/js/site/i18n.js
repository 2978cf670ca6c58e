import { h } from "./dom.js";

/** Django's catalog. If its script was blocked, the page still works, in English. */
const catalog = () => /** @type {any} */ (window).django;
const { lang, dir } = document.documentElement;
// Browsers disagree on Arabic's digits. The server, the keys and the codes use 0 to 9.
export const locale = `${lang === "en" ? "en-GB" : lang || "en"}-u-nu-latn`;
const numbers = new Intl.NumberFormat(locale);
const PLACEHOLDER = /%\((\w+)\)[sd]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {(text: string) => string} */
export const gettext = (text) => catalog()?.gettext(text) ?? text;

/** @type {(one: string, many: string, count: number) => string} */
export const ngettext = (one, many, count) =>
  catalog()?.ngettext(one, many, count) ?? (count === 1 ? one : many);

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => catalog()?.pgettext(context, text) ?? text;

/** @param {number} value */
export const number = (value) => numbers.format(value);

/** Keeps a name written in one direction from reordering a sentence written in the other.
 * @param {string} text */
function isolate(text) {
  // A phrase of ours may have no letter outside its own isolates to show which way it runs.
  if (dir === "rtl") return `${text.includes("\u2069") ? "\u2067" : "\u2068"}${text}\u2069`;
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(locale).format(items.map(isolate));

/**
 * Fill in the named placeholders of a translated sentence.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function format(text, values) {
  return text.replace(PLACEHOLDER, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : isolate(value);
  });
}

/**
 * Like `format`, but values may be elements.
 * @param {string} text
 * @param {Record<string, string | number | Node>} values
 */
export function rich(text, values) {
  const fragment = document.createDocumentFragment();
  text.split(PLACEHOLDER).forEach((part, index) => {
    const value = values[part];
    if (index % 2 === 0) fragment.append(part);
    else if (typeof value === "number") fragment.append(number(value));
    else if (value instanceof Node) fragment.append(value);
    else fragment.append(h("bdi", null, value));
  });
  return fragment;
}
