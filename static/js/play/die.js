// The die, and Twist's four cowrie shells.

import { games } from "../site/catalogue.js";
import { h, svg } from "../site/dom.js";
import { number } from "../site/i18n.js";
import { motionPace } from "./pace.js";

export const THROW_MS = 480;

/** Which cells of a three by three grid have a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @type {(low: number, high: number) => number} */
export const between = (low, high) => low + Math.random() * (high - low);

/** @param {number} value */
const face = (value) =>
  svg(
    "svg",
    { class: "die-face", viewBox: "0 0 100 100" },
    ...[...PIPS[value - 1]].map(Number).map((cell) =>
      svg("circle", {
        cx: 27 + 23 * (cell % 3),
        cy: 27 + 23 * Math.floor(cell / 3),
        r: value === 1 ? 13 : 9,
      }),
    ),
  );

/** @param {boolean} open Whether it lies mouth up. */
const shell = (open) =>
  svg(
    "svg",
    { class: open ? "shell shell-open" : "shell", viewBox: "-25 -25 50 50" },
    svg("path", { class: "shell-body", d: "M0-23C9-23 16-8 16 4S8 23 0 23-16 16-16 4-9-23 0-23" }),
    svg("path", {
      class: "shell-mouth",
      d: open
        ? "M0-19Q3 0 0 19M-4-10H5M-4-3H6M-4 4H6M-4 11H5"
        : "M-8-4Q-7-12-2-16M5 2h.1M-2 9h.1M7 11h.1M4-7h.1",
    }),
  );

export class Die {
  /** @param {import("../board/layout.js").Geometry} geometry */
  constructor({ variant }) {
    this.shells = games[variant].dice === "shells";
    this.element = h("span", { class: "die", "aria-hidden": "true" });
    this.show(null);
  }

  /** @param {number | null} value @param {boolean} [thrown] Whether to show it falling. */
  show(value, thrown = false) {
    if (!thrown && this.element.dataset.value === String(value)) return;
    this.element.dataset.value = String(value);
    const duration = thrown ? THROW_MS * motionPace() : 0;
    if (this.shells) this.#scatter(value, duration);
    else this.#tumble(value ?? 6, duration);
  }

  /** @param {number} value @param {number} duration */
  #tumble(value, duration) {
    // Front, back, then the two other pairs of opposite faces.
    const sides = [1, 2, 3].filter((side) => side !== value && side !== 7 - value);
    const faces = duration ? [value, ...sides].flatMap((side) => [side, 7 - side]) : [value];
    const cube = h(
      "span",
      { class: "die-cube" },
      ...faces.map((side) => h("span", {}, face(side))),
    );
    this.element.replaceChildren(cube);
    if (!duration) return;
    const [x, y] = [between(300, 420), between(-260, 260)];
    cube.animate(
      {
        transform: [
          `translateY(-35%) rotateX(${x}deg) rotateY(${y}deg) rotateZ(70deg)`,
          "translateY(0) rotateX(0deg) rotateY(0deg) rotateZ(0deg)",
        ],
      },
      { duration, easing: "cubic-bezier(.2, .6, .35, 1.08)" },
    );
  }

  /** The roll is the number of mouths up, and none up counts 8. @param {number | null} value @param {number} duration */
  #scatter(value, duration) {
    const first = Math.floor(between(0, 4));
    const shells = [0, 1, 2, 3].map((i) => shell((i + first) % 4 < (value ?? 2) % 8));
    const total = h("b", { class: "die-number" }, value === null ? "" : number(value));
    this.element.replaceChildren(h("span", { class: "shells" }, ...shells), total);
    shells.forEach((element, i) => {
      const angle = between(-70, 70);
      const lying = `translate(${between(-9, 9)}%, ${between(-9, 9)}%) rotate(${angle}deg) scale(1.15)`;
      element.style.transform = lying;
      if (!duration) return;
      const cupped = `translate(${i % 2 ? -50 : 50}%, ${i < 2 ? 10 : -90}%)`;
      element.animate(
        { transform: [`${cupped} rotate(${angle + between(-540, 540)}deg) scale(1.9)`, lying] },
        { duration: duration * between(0.7, 1), easing: "cubic-bezier(.2, .7, .3, 1.15)" },
      );
    });
    if (duration) total.animate({ opacity: [0, 0, 1], scale: [0.5, 0.5, 1] }, duration * 0.8);
  }
}
