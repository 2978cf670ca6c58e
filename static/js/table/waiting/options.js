/** A table's options: showing them, and the host's way to change them. */

import { h } from "../../site/dom.js";
import {
  houseRuleHelp,
  houseRuleName,
  playerCount,
  timeLimitName,
  timerName,
  variantName,
} from "../../site/words.js";

/** @import { Options } from "../../site/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/** @param {Options} options */
export function optionsSummary({ variant, players, turn_seconds, minutes, house_rules }) {
  const basics = [variantName(variant), playerCount(players), timerName(turn_seconds)];
  if (minutes) basics.push(timeLimitName(minutes));
  return h(
    "div",
    { class: "table-options" },
    h("ul", { class: "row plain-list" }, ...basics.map((text) => h("li", { class: "chip" }, text))),
    house_rules.length > 0 &&
      h(
        "dl",
        {},
        ...house_rules.flatMap((rule) => [
          h("dt", {}, houseRuleName(rule)),
          h("dd", {}, houseRuleHelp(rule)),
        ]),
      ),
  );
}

/**
 * Who plays is fixed when a table opens, so a player alone gets the full form, and a new table.
 * @param {State} state
 * @returns {Parameters<typeof import("../../options/form.js").chooseOptions>[0]}
 */
function freshStart({ variant, players, house_rules, minutes, seats }) {
  const people = seats.filter((seat) => !seat.level);
  // Against computers the first one is my partner.
  const rank = (/** @type {Seat} */ { team }) => (team === people[0].team ? -1 : (team ?? 0));
  const computers = seats.filter((seat) => seat.level).sort((a, b) => rank(a) - rank(b));
  const [own_name, ...local_names] = people.map((seat) => seat.name);
  const colours = [...people, ...computers].map(({ seat }) => seat ?? 0);
  const paints = [...people, ...computers].map(({ colour }) => colour);
  const oneScreen = local_names.length > 0;
  return {
    mode: oneScreen ? "screen" : "computer",
    initial: {
      variant,
      players,
      house_rules,
      minutes,
      computers: computers.flatMap(({ level }) => level ?? []),
      ...(oneScreen && { own_name, local_names, colours, paints }),
    },
  };
}

/** @param {State} state @param {Options} chosen */
function comesNext(state, chosen) {
  const coming = state.status === "over" ? state.next : state;
  const untimed = state.seats.some((seat) => seat.local);
  return (
    coming?.variant === chosen.variant &&
    coming.players === chosen.players &&
    (untimed || coming.turn_seconds === chosen.turn_seconds) &&
    (coming.minutes ?? null) === chosen.minutes &&
    String(coming.house_rules) === String(chosen.house_rules)
  );
}

/** @param {Table} table */
export async function changeOptions(table) {
  if (!table.state) return;
  const { chooseOptions } = await import("../../options/form.js");
  if (table.state.solo && table.state.status === "over") {
    let url = "";
    const use = async (/** @type {Options} */ options) => {
      url = await table.openAnother(options);
    };
    if (await chooseOptions({ ...freshStart(table.state), use })) location.assign(url);
    return;
  }
  const { variant, house_rules, capacity, usual_turn_seconds, minutes, next } = table.state;
  const now = {
    variant,
    house_rules,
    minutes,
    players: capacity,
    turn_seconds: usual_turn_seconds,
  };
  const computers = table.state.seats.flatMap(({ level }) => level ?? []);
  await chooseOptions({
    mode: "edit",
    initial: { ...(next ?? now), computers },
    use: (chosen) =>
      table.change({ type: "options", ...chosen }, (state) => comesNext(state, chosen)),
  });
}
