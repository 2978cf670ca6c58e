import { Refusal } from "../network/api.js";
import { games } from "../site/catalogue.js";
import { h } from "../site/dom.js";
import { format, gettext, number, pgettext } from "../site/i18n.js";
import { houseRuleHelp, houseRuleName, variantName } from "../site/words.js";
import { onSubmit } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { radios, segments, toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { rememberOptions, USUAL_SECONDS, usualOptions } from "./remembered.js";
import { computersOnly, oneScreen, someComputers } from "./seats.js";

/** @import {Mode} from "./remembered.js" */
/** @import {Options} from "../site/types.js" */

const TIMER_CHOICES = [10, USUAL_SECONDS, 30, 60];

/** @param {Mode} mode */
const layoutOf = (mode) =>
  ({
    public: {
      title: gettext("Open a table"),
      confirm: gettext("Open the table"),
      timer: true,
      seats: someComputers,
    },
    friends: {
      title: gettext("Play with friends"),
      confirm: gettext("Get the link"),
      timer: true,
      seats: someComputers,
    },
    computer: {
      title: gettext("Play the computer"),
      confirm: gettext("Start the game"),
      timer: false,
      seats: computersOnly,
    },
    screen: {
      title: gettext("Play on this screen"),
      confirm: gettext("Start the game"),
      timer: false,
      seats: oneScreen,
    },
    challenge: {
      title: gettext("Challenge to a game"),
      confirm: gettext("Send the challenge"),
      timer: true,
      seats: null,
    },
    edit: { title: gettext("Table options"), confirm: gettext("Save"), timer: true, seats: null },
  })[mode];

/** @param {string} value @param {(variant: string) => void} onChange */
function variantField(value, onChange) {
  const hint = h("p", { class: "hint", "aria-live": "polite" }, games[value].about);
  /** @type {[string, (Node | string)[]][]} */
  const labels = Object.keys(games).map((variant) => [
    variant,
    [h("span", { class: "board-picture", "data-variant": variant }), variantName(variant)],
  ]);
  const choices = radios("variant", labels, value, (variant) => {
    hint.textContent = games[variant].about;
    onChange(variant);
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "sr-only" }, gettext("Game")),
    h("div", { class: "segments option-variants" }, choices),
    hint,
  );
}

/** @param {number | null} value @param {(seconds: number | null) => void} onChange */
function timerField(value, onChange) {
  const seconds = [...new Set([...TIMER_CHOICES, value ?? USUAL_SECONDS])].sort((a, b) => a - b);
  /** @type {[number | null, string][]} */
  const choices = seconds.map((count) => [
    count,
    format(pgettext("seconds, short", "%(count)s s"), { count }),
  ]);
  return segments({
    name: "turn_seconds",
    legend: gettext("Turn timer"),
    choices: [[null, pgettext("timer", "Off")], ...choices],
    value,
    onChange,
  });
}

/** @param {Set<string>} chosen changed in place; rules of the other game stay, in case it comes back */
function houseRulesField(chosen) {
  const count = h("span", { class: "chip accent" });
  const switches = h("div", { class: "stack" });
  const element = h(
    "details",
    { class: "option-rules", open: chosen.size > 0 },
    h("summary", null, gettext("House rules"), count, icon("down")),
    switches,
  );
  /** @param {string} variant */
  function draw(variant) {
    const rules = games[variant].house_rules;
    const recount = () => {
      const on = rules.filter((rule) => chosen.has(rule)).length;
      count.textContent = number(on);
      count.hidden = on === 0;
    };
    switches.replaceChildren(
      ...rules.map((rule) =>
        toggle({
          name: rule,
          label: houseRuleName(rule),
          hint: houseRuleHelp(rule),
          checked: chosen.has(rule),
          onChange(on) {
            if (on) chosen.add(rule);
            else chosen.delete(rule);
            recount();
          },
        }),
      ),
    );
    recount();
  }
  element.addEventListener("click", ({ target }) => {
    if (!element.open && target instanceof Element && target.closest("summary"))
      requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  });
  return { element, draw };
}

/**
 * Ask for a table's options, and remember them for next time.
 * @param {object} request
 * @param {Mode} request.mode
 * @param {Partial<Options> | null} [request.initial]
 * @param {string} [request.title]
 * @param {(options: Options) => Promise<unknown>} [request.use] runs before the form closes, so that a refusal loses nothing
 * @returns {Promise<Options | null>}
 */
export async function chooseOptions({ mode, initial, title, use }) {
  const layout = layoutOf(mode);
  const start = { ...usualOptions(mode), ...initial };
  let { variant, players, turn_seconds } = start;
  const chosenRules = new Set(start.house_rules);
  const rules = houseRulesField(chosenRules);
  const seats = layout.seats?.(start);
  const seatsBox = h("div", { class: "stack option-levels" }, seats?.draw(players));
  const errorBox = h("p", { class: "error", role: "alert" });
  rules.draw(variant);

  const form = h(
    "form",
    { class: "stack options", id: "options-form" },
    variantField(variant, (choice) => {
      variant = choice;
      rules.draw(variant);
    }),
    mode !== "challenge" &&
      segments({
        name: "players",
        legend: gettext("Players"),
        choices: [2, 3, 4].map((count) => [count, number(count)]),
        value: players,
        onChange(choice) {
          players = choice;
          seatsBox.replaceChildren(...(seats?.draw(players) ?? []));
        },
      }),
    seatsBox,
    layout.timer &&
      timerField(turn_seconds, (choice) => {
        turn_seconds = choice;
      }),
    rules.element,
    errorBox,
  );

  /** @returns {Options} */
  function read() {
    const house_rules = games[variant].house_rules.filter((rule) => chosenRules.has(rule));
    const common = { variant, players, turn_seconds, house_rules };
    return mode === "edit"
      ? common
      : { ...common, private: mode !== "public", ...seats?.read(players) };
  }

  async function submit() {
    const options = read();
    if (options.computers?.length === players)
      throw new Refusal("bad_request", gettext("At least one colour needs a person."));
    await use?.(options);
    await rememberOptions(mode, options);
    dialog.close("chosen");
  }

  onSubmit(form, submit, errorBox);
  const dialog = openDialog({
    name: "options",
    title: title ?? layout.title,
    body: form,
    actions: [{ label: layout.confirm, kind: "primary", submits: form.id }],
  });
  return (await dialog.closed) === "chosen" ? read() : null;
}
