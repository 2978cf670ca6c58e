// Each side's chance of winning through the game, as bands that add up to the whole height.

import { find, h, svg } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { percent } from "./wording.js";

/** @import { Players } from "./players.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {number[][]} chances @param {Players} players */
function bands(chances, { sides, paint }) {
  /** The line under the first `count` sides. @param {number} count */
  const edge = (count) =>
    chances.map((now, turn) => {
      const above = sides.slice(0, count).reduce((sum, [seat]) => sum + now[seat], 0);
      return `${turn},${above.toFixed(3)}`;
    });
  return sides.map(([seat], i) =>
    svg("polygon", {
      "data-colour": paint(seat),
      points: [...edge(i), ...edge(i + 1).reverse()].join(" "),
    }),
  );
}

/** @param {Playhead} playhead @param {number[][]} chances @param {Players} players */
export function mountChart(playhead, chances, players) {
  const { sides, teams, paint } = players;
  const marks = sides.map((side) =>
    h(
      "span",
      { "data-colour": paint(side[0]) },
      side.map((seat) => players.mark(seat)),
    ),
  );
  const cursor = h("span", { class: "cursor" });
  const chart = find("#chances");
  chart.replaceChildren(
    svg(
      "svg",
      {
        viewBox: `0 0 ${playhead.end} 1`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": teams
          ? gettext("Each team's chance of winning, turn by turn")
          : gettext("Each player's chance of winning, turn by turn"),
      },
      bands(chances, players),
    ),
    h("span", { class: "band-marks" }, marks),
    cursor,
  );

  /** @param {MouseEvent} event */
  function scrub({ clientX }) {
    const { left, width } = chart.getBoundingClientRect();
    playhead.go(Math.round(((clientX - left) / width) * playhead.end));
  }
  // Not on pointerdown, since a finger that lands here may only mean to scroll the page.
  chart.addEventListener("click", scrub);
  chart.addEventListener("pointerdown", (event) => chart.setPointerCapture(event.pointerId));
  chart.addEventListener("pointermove", (event) => {
    if (chart.hasPointerCapture(event.pointerId)) scrub(event);
  });

  const figures = sides.map(() => h("span", { class: "chance" }));
  const legend = find("#chances-now");
  legend.classList.toggle("teams", teams);
  legend.replaceChildren(
    ...sides.map((side, i) => h("li", null, players.sideLabel(side), figures[i])),
  );
  playhead.follow(() => {
    cursor.style.left = `${(100 * playhead.turn) / playhead.end}%`;
    for (const [i, [seat]] of sides.entries()) {
      figures[i].textContent = percent(chances[playhead.turn][seat]);
    }
  });
}
