// A question's buttons change under the finger, so a double tap would answer the next one too.

const MILLISECONDS = 350;
const PIXELS = 16;

/**
 * Drop the second tap of a pair, if a question was being asked at either.
 * @param {HTMLElement} root
 * @param {() => boolean} isAsking
 */
export function ignoreDoubleTaps(root, isAsking) {
  let last = { x: 0, y: 0, time: -Infinity, asking: false };
  /** @param {MouseEvent} event */
  function onclick(event) {
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, asking: isAsking() };
    const near = Math.hypot(tap.x - last.x, tap.y - last.y) < PIXELS;
    if (near && tap.time - last.time < MILLISECONDS && (tap.asking || last.asking)) {
      event.stopPropagation();
      event.preventDefault();
    } else last = tap;
  }
  root.addEventListener("click", onclick, { capture: true });
}
