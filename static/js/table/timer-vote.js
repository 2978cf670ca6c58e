/** The proposal to play on without the turn timer. */

import { format, gettext } from "../site/i18n.js";
import { button } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { amPlaying, includesMe, inPlay, nameOf, namesOf, people, seatOf } from "./players.js";
import { addPrompts } from "./prompts.js";

/** @import { Prompt } from "./prompts.js" */
/** @import { Table } from "./table.js" */
/** @import { State } from "./types.js" */

/** @param {Table} table */
function hasAVote(table) {
  return amPlaying(table.state) && table.state?.turn_seconds !== null && !table.state?.tournament;
}

/** @param {Table} table */
export function mayProposeTimerOff(table) {
  const votes = table.state?.votes;
  return hasAVote(table) && votes?.timer_off.length === 0 && !includesMe(votes.timer_off_used);
}

/**
 * @param {Table} table
 * @returns {Prompt[]}
 */
function prompts(table) {
  const { state } = table;
  if (!state || !hasAVote(table) || state.votes.timer_off.length === 0) return [];
  const agreed = state.votes.timer_off;
  if (includesMe(agreed)) {
    const silent = people(state).filter((seat) => inPlay(seat) && !agreed.includes(seat.player));
    const text = format(gettext("Timer off? Waiting for %(names)s to answer."), {
      names: namesOf(state, silent),
    });
    return [{ name: "timer-off-waiting", text }];
  }
  const answer = (/** @type {boolean} */ accept) =>
    table.request({ type: "timer_off", accept, proposer: agreed[0] });
  return [
    {
      name: "timer-off",
      text: format(gettext("%(name)s would like to turn the timer off."), {
        name: nameOf(state, seatOf(state, agreed[0])),
      }),
      buttons: [
        button("timer-yes", gettext("Agree"), () => answer(true), { kind: "primary" }),
        button("timer-no", gettext("Keep it"), () => answer(false)),
      ],
    },
  ];
}

/** @param {Table} table */
export function runTimerVote(table) {
  addPrompts(() => prompts(table));
  table.on("state", (/** @type {State} */ state) => {
    const before = table.previous;
    if (state.status !== "playing" || before?.game !== state.game) return;
    if (before.turn_seconds !== null && state.turn_seconds === null) {
      toast(gettext("The timer is off. Take your time."));
    } else if (before.votes.timer_off.length > 0 && state.votes.timer_off.length === 0) {
      toast(gettext("Not everyone agreed, so the timer stays on."));
    }
  });
}
