/**
 * Call `listener` during every tap, click and key press. Safari grants sound and a wake lock only
 * then. iOS sends no click from parts of the page that do nothing, hence the other events.
 * @param {() => void} listener
 */
export function onGesture(listener) {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    document.addEventListener(type, listener, { capture: true, passive: true });
  }
}
