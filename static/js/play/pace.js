import { settings } from "../settings/settings.js";

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** By how much the chosen speed stretches animations and pauses. */
export const pace = () => PACES[settings().speed] ?? 1;

/** The same for what only moves, which is nothing when nobody wants or sees it. */
export const motionPace = () =>
  document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : pace();
