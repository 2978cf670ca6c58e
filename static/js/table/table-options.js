/** A table's options: showing them, and the host's way to change them. */

import { h } from "../site/dom.js";
import { describeOptions, houseRuleHelp, houseRuleName } from "../site/words.js";

/** @import { Table } from "./session.js" */
/** @import { Options } from "./types.js" */

/** @param {Options} options */
export function optionsSummary(options) {
  const basics = describeOptions({ ...options, house_rules: [] });
  return h(
    "div",
    { class: "table-options" },
    h("ul", { class: "row plain-list" }, ...basics.map((text) => h("li", { class: "chip" }, text))),
    options.house_rules.length > 0 &&
      h(
        "dl",
        {},
        ...options.house_rules.flatMap((rule) => [
          h("dt", {}, houseRuleName(rule)),
          h("dd", {}, houseRuleHelp(rule)),
        ]),
      ),
  );
}

/** @param {Table} table */
export async function changeOptions(table) {
  if (!table.state) return;
  const { chooseOptions } = await import("../site/options-form.js");
  const chosen = await chooseOptions({ mode: "edit", initial: table.state.next ?? table.state });
  if (!chosen) return;
  const { variant, players, turn_seconds, house_rules } = chosen;
  table.request({ type: "options", variant, players, turn_seconds, house_rules });
}
