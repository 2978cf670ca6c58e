// Each player's chance of winning through the game, as bands that add up to the whole height.

import { find, h, svg } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { seatMark } from "../ui/icons.js";
import { percent, seatLabel } from "./wording.js";

/** @import { Playhead } from "./playhead.js" */

/** @param {number[][]} chances @param {number[]} seats */
function bands(chances, seats) {
  /** The line under the first `count` seats. @param {number} count */
  const edge = (count) =>
    chances.map((now, turn) => {
      const above = seats.slice(0, count).reduce((sum, seat) => sum + now[seat], 0);
      return `${turn},${above.toFixed(3)}`;
    });
  return seats.map((seat, i) =>
    svg("polygon", {
      "data-colour": seat,
      points: [...edge(i), ...edge(i + 1).reverse()].join(" "),
    }),
  );
}

/** @param {Playhead} playhead @param {number[][]} chances @param {Record<number, string>} names */
export function mountChart(playhead, chances, names) {
  const seats = Object.keys(names).map(Number);
  const cursor = h("span", { class: "cursor" });
  const chart = find("#chances");
  chart.replaceChildren(
    svg(
      "svg",
      {
        viewBox: `0 0 ${playhead.end} 1`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": gettext("Each player's chance of winning, turn by turn"),
      },
      bands(chances, seats),
    ),
    h("span", { class: "band-marks" }, seats.map(seatMark)),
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

  const figures = seats.map(() => h("span", { class: "chance" }));
  find("#chances-now").replaceChildren(
    ...seats.map((seat, i) => h("li", null, seatLabel(names, seat), figures[i])),
  );
  playhead.follow(() => {
    cursor.style.left = `${(100 * playhead.turn) / playhead.end}%`;
    for (const [i, seat] of seats.entries()) {
      figures[i].textContent = percent(chances[playhead.turn][seat]);
    }
  });
}
