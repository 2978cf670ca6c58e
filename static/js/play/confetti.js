import { h } from "../site/dom.js";
import { between } from "./die.js";

const SCRAPS = 90;
const FALL_MS = 3400;

/** Two bursts from the bottom corners, half of it in the winners' colours. @param {number[]} colours */
export function throwConfetti(colours) {
  // As a popover it joins the top layer, so it falls in front of the result's dialog.
  const layer = h("div", { class: "confetti", popover: "manual", "aria-hidden": "true" });
  document.body.append(layer);
  layer.showPopover?.();
  for (let i = 0; i < SCRAPS; i++) {
    const scrap = layer.appendChild(h("i", {}));
    scrap.style.background = `var(--seat-${i % 8 < 4 ? colours[i % colours.length] : i % 4})`;
    const start = i % 2 ? 0 : 100;
    const [x, spin] = [between(5, 95), between(-900, 900)];
    /** @type {(left: number, top: number, share: number) => string} */
    const at = (left, top, share) =>
      `translate(${left}vw, ${top}vh) rotate3d(1, .6, .4, ${spin * share}deg)`;
    scrap.animate(
      [
        { transform: at(start, 100, 0), easing: "cubic-bezier(.1, .8, .3, 1)" },
        { transform: at(x, between(0, 55), 0.5), offset: 0.28, easing: "ease-in" },
        { transform: at(x + between(-12, 12), 105, 2) },
      ],
      { duration: FALL_MS * between(0.65, 1), delay: between(0, 300), fill: "both" },
    );
  }
  setTimeout(() => layer.remove(), FALL_MS + 300);
}
