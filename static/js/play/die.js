// The die, and Twist's four cowrie shells.

import { games } from "../site/catalogue.js";
import { h, svg } from "../site/dom.js";
import { number } from "../site/i18n.js";
import { motionPace } from "./pace.js";

export const THROW_MS = 520;

/** Which cells of a three by three grid have a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const QUESTION_MARK = "M36 37C36 20 65 20 65 37C65 48 50 47 50 58M50 74v.1";

/** @type {(low: number, high: number) => number} */
export const between = (low, high) => low + Math.random() * (high - low);

/** @type {(kind: string, ...shapes: Element[]) => Element} */
const picture = (kind, ...shapes) => svg("svg", { class: kind, viewBox: "0 0 100 100" }, ...shapes);

const unknown = () => picture("die-unknown", svg("path", { d: QUESTION_MARK }));

/** @param {number} value */
const face = (value) =>
  picture(
    "die-face",
    ...[...PIPS[value - 1]].map(Number).map((cell) =>
      svg("circle", {
        cx: 27 + 23 * (cell % 3),
        cy: 26 + 23 * Math.floor(cell / 3),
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

  /** @param {number | null} value Null while it waits to be thrown. @param {boolean} [thrown] Whether to show it falling. */
  show(value, thrown = false) {
    if (!thrown && this.element.dataset.value === String(value)) return;
    this.element.dataset.value = String(value);
    const duration = thrown ? THROW_MS * motionPace() : 0;
    if (this.shells) this.#scatter(value, duration);
    else this.#tumble(value, duration);
  }

  /** @param {number | null} value @param {number} duration */
  #tumble(value, duration) {
    const cube = h("span", { class: "die-cube" }, h("span", {}, value ? face(value) : unknown()));
    this.element.replaceChildren(cube);
    if (!value || !duration) return;
    // The back, the two other pairs of opposite faces, and three walls that fill the round corners.
    const pairs = [1, 2, 3].filter((side) => side !== value && side !== 7 - value);
    const others = [
      ...[7 - value, ...pairs.flatMap((side) => [side, 7 - side])].map((side) =>
        h("span", {}, face(side)),
      ),
      ...Array.from({ length: 3 }, () => h("i")),
    ];
    cube.append(...others);
    const [x, y] = [between(380, 460), between(140, 260) * (Math.random() < 0.5 ? -1 : 1)];
    /** @type {(left: number, rise: number, size: number, offset: number, easing?: string) => Keyframe} */
    const at = (left, rise, size, offset, easing = "linear") => ({
      transform: `translateY(${-rise}%) scale3d(${size}, ${size}, ${size}) rotateX(${x * left}deg) rotateY(${y * left}deg) rotateZ(${80 * left}deg)`,
      offset,
      easing,
    });
    const frames = [
      at(1, 0, 0.7, 0),
      at(0.62, 10, 0.76, 0.25),
      at(0.2, 0, 0.78, 0.55),
      at(0.05, 7, 0.92, 0.75, "ease-in"),
      at(0, 0, 1, 1),
    ];
    cube.animate(frames, duration).onfinish = () => {
      for (const side of others) side.remove();
    };
  }

  /** The roll is the number of mouths up, and none up counts 8. @param {number | null} value @param {number} duration */
  #scatter(value, duration) {
    const first = Math.floor(between(0, 4));
    const shells = [0, 1, 2, 3].map((i) => shell((i + first) % 4 < (value ?? 0) % 8));
    const total = h("b", { class: "die-number" }, value === null ? unknown() : number(value));
    this.element.replaceChildren(h("span", { class: "shells" }, ...shells), total);
    shells.forEach((element, i) => {
      const [x, y] = [i % 2 ? -1 : 1, i < 2 ? 1 : -1];
      // They point away from the count in their midst, so that it hides no mouth.
      const angle = x * y * 45 + (value === null ? 0 : between(-35, 35));
      const lying = `translate(0, 0) rotate(${angle}deg)`;
      element.style.transform = lying;
      if (!duration) return;
      const cupped = `translate(${50 * x}%, ${50 * y - 20}%)`;
      element.animate(
        { transform: [`${cupped} rotate(${angle + between(-540, 540)}deg) scale(1.6)`, lying] },
        { duration: duration * between(0.7, 1), easing: "cubic-bezier(.2, .7, .3, 1.15)" },
      );
    });
    if (duration) total.animate({ opacity: [0, 0, 0, 1], scale: [0.5, 0.5, 0.5, 1] }, duration);
  }
}
