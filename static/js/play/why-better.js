// The server's reasons why a move is better, in words. Hints and reviews share them.

import { hasGoal } from "../board/layout.js";
import { format, gettext } from "../site/i18n.js";
import { capturedColour, colourName } from "../site/words.js";

/** @import { Geometry } from "../board/layout.js" */
/** @import { Paint } from "../site/colours.js" */

/** @typedef {{code: string, seat: number | null}} Reason */

/** @param {Geometry} geometry @returns {Record<string, string | undefined>} */
const sentences = (geometry) => ({
  wins: gettext("It wins the game."),
  captures: gettext("It captures %(colour)s."),
  captures_further: gettext("It captures a piece that has come further."),
  opens_centre: gettext("It opens the centre."),
  escapes: gettext("It gets a piece out of %(rival)s's reach."),
  finishes: hasGoal(geometry) ? gettext("It reaches the goal.") : gettext("It reaches the centre."),
  frees_yard: gettext("It unlocks the last piece in the yard."),
  stays_clear: gettext("It keeps a piece out of %(rival)s's reach."),
  enters: gettext("It brings another piece into play."),
  home_stretch: gettext("It reaches the home stretch, where nobody can capture."),
  blockade: gettext("It makes a blockade."),
  pair: gettext("It makes a pair, which can't be captured."),
  safe:
    geometry.family === "twist"
      ? gettext("It reaches a safe square.")
      : gettext("It reaches a star."),
  rolls_again: gettext("It earns another roll."),
  keeps_blockade: gettext("It keeps a blockade together."),
  keeps_safe: gettext("It keeps a piece on its safe square."),
  chases: gettext("It leaves a chance to capture %(colour)s."),
});

/** @param {Reason[]} reasons @param {Geometry} geometry @param {Paint} paint */
export function whyBetter(reasons, geometry, paint) {
  const known = sentences(geometry);
  const said = reasons.flatMap(({ code, seat }) => {
    const [text, colour] = [known[code], paint(seat ?? 0)];
    return text ? format(text, { colour: capturedColour(colour), rival: colourName(colour) }) : [];
  });
  return said.join(" ") || gettext("There is no plain reason: the computer just rates it higher.");
}
