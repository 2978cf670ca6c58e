/** The house rules' switches. They are folded away, but for those that the number of players calls for. */

import { games, houseRules, makesTeams } from "../site/catalogue.js";
import { find, h, setText } from "../site/dom.js";
import { format, gettext, list, number } from "../site/i18n.js";
import { houseRuleHelp, houseRuleName } from "../site/words.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { fittingRules } from "./fit.js";

/** @param {string} rule @param {string[]} on @param {number} players */
function whyNot(rule, on, players) {
  if (rule === "teams" && !makesTeams(players)) return gettext("Teams need four or six players.");
  const clashes = on.filter((other) => houseRules[rule].excludes.includes(other));
  if (clashes.length === 0) return "";
  return format(gettext("Does not go with: %(rules)s."), {
    rules: list(clashes.map(houseRuleName)),
  });
}

/** @param {string} rule @param {number} players */
const isSuggested = (rule, players) => rule === "two_pieces" && players > 4;

/** Moving a switch would take the focus from it. @param {Element} box @param {Element[]} parts */
function arrange(box, parts) {
  const same = parts.length === box.children.length;
  if (!same || parts.some((part, index) => part !== box.children[index]))
    box.replaceChildren(...parts);
}

/**
 * @param {string[]} initial
 * @param {() => void} onChange
 * @param {string[]} withheld rules that are not offered
 */
export function rulesField(initial, onChange, withheld) {
  /** Rules that don't fit just now stay here, in case their game comes back. */
  const wanted = new Set(initial);
  const inView = h("div", { class: "stack option-part" });
  const count = h("span", { class: "chip accent" });
  const switches = h("div", { class: "stack" });
  const fold = h(
    "details",
    { class: "option-rules" },
    h("summary", null, gettext("House rules"), count, icon("down")),
    switches,
  );
  fold.addEventListener("click", ({ target }) => {
    if (!fold.open && target instanceof Element && target.closest("summary"))
      requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });

  const toggles = Object.fromEntries(
    Object.keys(houseRules).map((name) => [
      name,
      toggle({
        name,
        label: houseRuleName(name),
        hint: "",
        checked: false,
        onChange: (on) => change(name, on),
      }),
    ]),
  );

  /** @param {string} rule @param {boolean} on */
  function change(rule, on) {
    if (on) {
      for (const other of houseRules[rule].excludes) wanted.delete(other);
      wanted.add(rule);
    } else wanted.delete(rule);
    onChange();
  }

  /** @param {string} variant @param {number} players */
  const read = (variant, players) => fittingRules(wanted, variant, players);

  /** @param {string} variant @param {number} players */
  function draw(variant, players) {
    const on = read(variant, players);
    /** @param {string} rule */
    function ruleSwitch(rule) {
      const obstacle = whyNot(rule, on, players);
      const help = isSuggested(rule, players)
        ? gettext("Suggested for five or six: the game is less than half as long.")
        : houseRuleHelp(rule);
      setText(find(".hint", toggles[rule]), obstacle || help);
      const state = { checked: on.includes(rule), disabled: Boolean(obstacle) };
      Object.assign(find("input", toggles[rule]), state);
      return toggles[rule];
    }
    const offered = games[variant].house_rules.filter((rule) => !withheld.includes(rule));
    const shown = offered.filter(
      (rule) => isSuggested(rule, players) || (rule === "teams" && makesTeams(players)),
    );
    const folded = offered.filter((rule) => !shown.includes(rule));
    arrange(inView, shown.map(ruleSwitch));
    arrange(switches, folded.map(ruleSwitch));
    const hiddenOn = folded.filter((rule) => on.includes(rule));
    count.textContent =
      hiddenOn.length === 1 ? houseRuleName(hiddenOn[0]) : number(hiddenOn.length);
    count.hidden = hiddenOn.length === 0;
  }

  return { inView, fold, draw, read };
}
