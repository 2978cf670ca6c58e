/** The proposal to stop now and be placed by standing. */

import { format, gettext } from "../../site/i18n.js";
import { button } from "../../ui/buttons.js";
import { confirmDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { amPlaying, includesMe, inPlay, nameOf, namesOf, seatOf } from "../players.js";
import { addPrompts } from "../prompts.js";

/** @import { Prompt } from "../prompts.js" */
/** @import { Table } from "../table.js" */
/** @import { Seat, State } from "../types.js" */

/** One seat for each device whose answer is needed. @param {State} state */
function voters(state) {
  const playing = state.seats.filter((seat) => seat.player && inPlay(seat) && !seat.stand_in);
  return /** @type {(Seat & {player: string})[]} */ (
    playing.filter((seat) => seat === playing.find((first) => first.player === seat.player))
  );
}

/** In a tournament, nobody stops a game that a computer has a part in. @param {Table} table */
export const mayProposeCall = ({ state }) =>
  amPlaying(state) &&
  state?.votes.call.length === 0 &&
  !(state.tournament && state.seats.some((seat) => seat.level || seat.stand_in));

/** @param {Table} table */
export async function proposeCall(table) {
  const { state } = table;
  if (!state) return;
  const alone = voters(state).every((seat) => includesMe([seat.player]));
  const sure = await confirmDialog({
    name: "call",
    title: gettext("Stop the game now?"),
    body: [
      gettext("Places go by pieces home, then by squares travelled."),
      alone ? "" : gettext("It stops only if everyone agrees."),
      state.private ? "" : gettext("The game will not be rated."),
    ].join(" "),
    confirm: alone ? gettext("Stop the game") : gettext("Ask the others"),
  });
  const same = table.state?.game === state.game && amPlaying(table.state);
  if (sure && same) table.request({ type: "call", accept: true });
}

/**
 * @param {Table} table
 * @returns {Prompt[]}
 */
function prompts(table) {
  const { state } = table;
  if (!state || !amPlaying(state) || state.votes.call.length === 0) return [];
  const agreed = state.votes.call;
  const answer = (/** @type {boolean} */ accept) =>
    table.request({ type: "call", accept, proposer: table.state?.votes.call[0] ?? agreed[0] });
  const playOn = button("call-no", gettext("Play on"), () => answer(false));
  if (includesMe(agreed)) {
    const silent = voters(state).filter((seat) => !agreed.includes(seat.player));
    const text = format(gettext("Stop now? Waiting for %(names)s to answer."), {
      names: namesOf(state, silent),
    });
    return [{ name: "call-waiting", text, buttons: [playOn], patient: true }];
  }
  return [
    {
      name: "call",
      text: format(gettext("%(name)s would like to stop now. Whoever is furthest ahead wins."), {
        name: nameOf(state, seatOf(state, agreed[0])),
      }),
      buttons: [
        button("call-yes", gettext("Agree"), () => answer(true), { kind: "primary" }),
        playOn,
      ],
    },
  ];
}

/** @param {Table} table */
export function runCallVote(table) {
  addPrompts(() => prompts(table));
  table.on("state", (/** @type {State} */ state) => {
    const before = table.previous;
    if (!amPlaying(state) || before?.game !== state.game) return;
    if (before.votes.call.length === 0 || state.votes.call.length > 0) return;
    const { no_call } = state.votes;
    if (no_call.length === 0 || includesMe(no_call)) return;
    const name = nameOf(state, seatOf(state, no_call[0]));
    toast(format(gettext("%(name)s would rather play on."), { name }));
  });
}
