import { me, onMe } from "../people/me.js";
import { Line } from "./socket.js";

/** On a page with no socket of its own, keep a quiet one open for challenges and notices. */
export function stayReachable() {
  if (!me()?.named) {
    const stop = onMe(() => {
      if (!me()?.named) return;
      stop();
      queueMicrotask(stayReachable);
    });
    return;
  }
  const line = new Line("/ws/v1/lobby?quiet=1");
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => {
      if (line.status.name === "gave_up" || line.status.error?.code === "idle") line.retry();
    });
  }
}
