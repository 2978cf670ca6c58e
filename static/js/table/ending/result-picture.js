/** The result as a picture, drawn in the browser. It is the same in both themes. */

import { FEATURES, markedFace } from "../../people/faces.js";
import { find, h, readJson } from "../../site/dom.js";
import { locale, number } from "../../site/i18n.js";
import { variantName } from "../../site/words.js";
import { CROWN } from "../../ui/podium.js";
import { onPodium, shortName, sidesOf } from "./podium.js";

/** @import { Seat, State } from "../types.js" */
/** @import { Told } from "./highlight-list.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const SIZE = 1080;
const MIDDLE = SIZE / 2;
const STEP_WIDTH = 300;
const STEP_HEIGHTS = [170, 125, 90];
const [PLUM, DEEP, GOLD, CREAM, INK] = ["#5d35c4", "#2b1763", "#ffd85e", "#fffdf9", "#2c1f3f"];
const SCRAPS = ["#f2605c", "#2fb06b", GOLD, "#5592f5"];
const mirrored = document.documentElement.dir === "rtl";

/** A face's pictures and colours, which only the stylesheet knows. @param {Seat} seat */
async function loadFace(seat) {
  const sample = document.body.appendChild(markedFace(seat));
  const layers = [null, "::after"].flatMap((part) => {
    const { backgroundImage } = getComputedStyle(find(".face", sample), part);
    return backgroundImage.match(/url\("?([^")]+)/)?.[1] ?? [];
  });
  const { fill } = getComputedStyle(find(".seat-mark", sample));
  sample.remove();
  const images = layers.map((src) => h("img", { src }));
  await Promise.allSettled(images.map((image) => image.decode()));
  return { colour: fill, images: images.filter((image) => image.naturalWidth > 0) };
}

/** @param {Pen} pen @param {string} colour @param {number[]} box @param {number | number[]} radius */
function block(pen, colour, [x, y, width, height], radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/**
 * One line, made smaller until it fits.
 * @param {Pen} pen
 * @param {string} text
 * @param {{x?: number, y: number, size: number, width?: number, colour?: string}} where
 */
function write(pen, text, { x = MIDDLE, y, size, width = SIZE - 160, colour = CREAM }) {
  const { fontFamily } = getComputedStyle(find("h1"));
  pen.font = `800 ${size}px ${fontFamily}`;
  const fitting = Math.max(0.55, Math.min(1, width / pen.measureText(text).width));
  pen.font = `800 ${size * fitting}px ${fontFamily}`;
  pen.fillStyle = colour;
  pen.fillText(text, x, y, width);
}

/** @param {Pen} pen */
function drawBackdrop(pen) {
  const glow = pen.createRadialGradient(MIDDLE, 440, 60, MIDDLE, 440, 760);
  glow.addColorStop(0, PLUM);
  glow.addColorStop(1, DEEP);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, SIZE, SIZE);
  // Down both edges, clear of the words.
  for (let i = 0; i < 28; i++) {
    const inset = 18 + ((i * 37) % 48);
    pen.setTransform(1, 0, 0, 1, i % 2 ? inset : SIZE - inset, 30 + i * 37);
    pen.rotate(i * 2.4);
    block(pen, SCRAPS[(i >> 1) % SCRAPS.length], [-11, -6, 22, 12], 4);
  }
  pen.resetTransform();
}

/**
 * @param {Pen} pen
 * @param {Awaited<ReturnType<typeof loadFace>>} picture
 * @param {{x: number, bottom: number, size: number, won: boolean}} where
 */
function drawFace(pen, { colour, images }, { x, bottom, size, won }) {
  pen.setTransform(size / 64, 0, 0, size / 64, x - size / 2, bottom - size);
  block(pen, colour, [-2.5, -2.5, 69, 69], 35);
  block(pen, "#fdf0d5", [0, 0, 64, 64], 32);
  for (const image of images) pen.drawImage(image, 0, 0, 64, 64);
  const [stroked, filled] = FEATURES[won ? "happy" : "calm"];
  Object.assign(pen, { fillStyle: INK, strokeStyle: INK, lineWidth: 2.2, lineCap: "round" });
  pen.stroke(new Path2D(stroked));
  pen.fill(new Path2D(filled));
  pen.translate(20, -16);
  pen.fillStyle = GOLD;
  if (won) pen.fill(new Path2D(CROWN));
  pen.resetTransform();
}

/** @param {Pen} pen @param {State} state @param {number} floor */
async function drawPodium(pen, state, floor) {
  const sides = onPodium(sidesOf(state));
  const pictures = await Promise.all(sides.map((side) => Promise.all(side.map(loadFace))));
  sides.forEach((side, rank) => {
    const column = [0, -1, 1][rank] + (sides.length === 2 ? 0.5 : 0);
    const middle = MIDDLE + column * (STEP_WIDTH + 8) * (mirrored ? -1 : 1);
    const [height, won] = [STEP_HEIGHTS[rank], rank === 0];
    const top = floor - height;
    const step = [middle - STEP_WIDTH / 2, top, STEP_WIDTH, height];
    block(pen, won ? GOLD : "#d9caff", step, [28, 28, 8, 8]);
    const place = number(side[0].place ?? 0);
    write(pen, place, { x: middle, y: top + height / 2 + 4, size: height * 0.6, colour: DEEP });
    const width = STEP_WIDTH / side.length;
    side.forEach((seat, index) => {
      const x = step[0] + width * (index + 0.5);
      const size = side.length > 1 ? 128 : won ? 220 : 165;
      drawFace(pen, pictures[rank][index], { x, bottom: top - 78, size, won });
      write(pen, shortName(state, seat), { x, y: top - 34, size: 42, width: width - 12 });
    });
  });
}

/**
 * @param {State} state of a game that has a winner
 * @param {string} headline
 * @param {Told[]} highlights
 */
export async function drawResult(state, headline, highlights) {
  const canvas = h("canvas", { width: SIZE, height: SIZE, lang: locale });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const direction = mirrored ? "rtl" : "ltr";
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", direction });
  drawBackdrop(pen);
  write(pen, headline, { y: 100, size: 92, colour: GOLD });
  write(pen, variantName(state.variant), { y: 180, size: 38 });

  const floor = 860 - highlights.length * 34;
  await drawPodium(pen, state, floor);
  highlights.forEach(({ title, names, figure }, index) => {
    const y = floor + 62 + index * 62;
    block(pen, "#ffffff1f", [82, y - 27, SIZE - 164, 54], 27);
    const line = [title, names, figure].filter(Boolean).join(" · ");
    write(pen, line, { y: y + 2, size: 32, width: SIZE - 210 });
  });
  const site = `${readJson("boot").site_name} · ${new URL(readJson("table-boot").share_url).host}`;
  write(pen, site, { y: 1030, size: 30, colour: "#d9caff" });
  return canvas;
}
