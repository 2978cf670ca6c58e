const CELL = 20;
const SIGNS = "123456●▲◆■★";
const STEP_MS = 70;
// Motion that ends by itself within five seconds needs no pause button.
const STEPS = 65;

/** Green digits fall down the canvas for a moment, then stand still. @param {HTMLCanvasElement} canvas */
export function rain(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  canvas.width = canvas.clientWidth;
  canvas.height = canvas.clientHeight;
  const random = (/** @type {number} */ below) => Math.floor(Math.random() * below);
  const rows = Math.ceil(canvas.height / CELL);
  const drops = Array.from({ length: Math.ceil(canvas.width / CELL) }, () => random(rows));
  pen.font = `${CELL - 4}px monospace`;

  const step = () => {
    pen.fillStyle = "#00000018";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = "#4dff88";
    drops.forEach((row, column) => {
      pen.fillText(SIGNS[random(SIGNS.length)], column * CELL, row * CELL);
      drops[column] = (row + 1) % (rows + 1);
    });
  };
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (let i = 0; i < STEPS; i++) {
    if (still) step();
    else setTimeout(step, i * STEP_MS);
  }
}
