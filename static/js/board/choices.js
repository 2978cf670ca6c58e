// The moves on offer: which piece each one takes, the squares on its way, and where it lands.

import { svg } from "../site/dom.js";
import { distance, SQUARE } from "./layout.js";
import { at, BURST, badge, circle, path } from "./shapes.js";

/** @import { Layout } from "./layout.js" */
/** @import { Spot } from "./pieces.js" */

/** @typedef {{origin: number, target: number, captures?: number | null}} Offer */

/** Choices have letters, since a number beside a piece reads as a count. @param {number} index */
export const choiceLetter = (index) => "ABCD"[index];

/**
 * @param {Layout} layout @param {number} seat @param {Offer} move
 * @param {{spot: Spot, all: Spot[], letter?: string}} among Where its piece stands, and all pieces.
 * @returns {SVGElement[]} what lies under the pieces, and what lies over them
 */
export function drawChoice(layout, seat, { origin, target, captures }, { spot, all, letter }) {
  const { scales } = layout.look;
  const way = layout.route(seat, origin, target);
  const end = way.pop() ?? spot;
  // A dot would spoil a star.
  const plain = way.filter((_, i) => !layout.geometry.safe_steps.includes(origin + 1 + i));
  const taken = all.some((other) => distance(other, end) < SQUARE * 0.7);
  const attributes = { class: "offered", "data-origin": origin, "data-colour": layout.paint(seat) };
  const under = svg(
    "g",
    attributes,
    path("trail", plain.map(({ x, y }) => `M${x} ${y}h.1`).join("")),
    captures == null
      ? circle("landing", layout.look.radii.landing - 6, end)
      : path("burst", BURST, at(end, scales.piece * 1.1)),
    svg(
      "g",
      { class: "halo", transform: at(spot, spot.scale), "data-origin": origin },
      circle("halo-pulse", 56),
    ),
  );
  const over = svg("g", attributes);
  if (!letter) return [under, over];

  // Beside the head, on the side where it hides least and stays on the board.
  const edge = layout.look.margin - 24 * scales.badge;
  const beside = (/** @type {Spot} */ { x, y, scale }) => {
    const reach = 30 * scale + 22 * scales.badge;
    const places = [x + reach, x - reach]
      .filter((side) => side >= -edge && side <= layout.width + edge)
      .map((side) => ({ x: side, y: Math.max(-edge, y - 56 * scale) }));
    const hidden = (/** @type {{x: number, y: number}} */ place) =>
      all.filter((other) => distance(place, { ...other, y: other.y - 30 }) < 62 * other.scale)
        .length + Number(distance(place, end) < 50 * scale);
    return at(places.sort((a, b) => hidden(a) - hidden(b))[0], scales.badge);
  };
  over.append(badge("letter", letter, beside(spot)));
  if (taken) over.append(badge("letter-end", letter, beside(layout.stand(end))));
  else under.append(svg("text", { class: "landing-letter", transform: at(end), y: 18 }, letter));
  return [under, over];
}
