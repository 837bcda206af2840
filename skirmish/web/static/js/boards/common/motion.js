// Motion frame by frame, for what the browser's own animations cannot do.

/** @typedef {{done: Promise<void>, finish: () => void}} Motion */

/**
 * Call `show` with an eased share from 0 to 1. A timer ends it, as a hidden tab has no frames.
 * @param {number} duration
 * @param {(share: number) => void} show
 * @param {() => void} [ended]
 * @returns {Motion}
 */
export function tween(duration, show, ended) {
  const start = performance.now();
  let finish = () => {};
  /** @type {Promise<void>} */
  const done = new Promise((resolve) => {
    let frame = requestAnimationFrame(function advance() {
      const share = Math.min((performance.now() - start) / duration || 0, 1);
      show(share * share * (3 - 2 * share));
      frame = requestAnimationFrame(advance);
    });
    const timer = setTimeout(() => finish(), duration);
    finish = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      show(1);
      ended?.();
      resolve();
    };
  });
  return { done, finish };
}

/**
 * @param {number} duration
 * @returns {Promise<void>}
 */
export function pause(duration) {
  return new Promise((resolve) => setTimeout(resolve, duration));
}
