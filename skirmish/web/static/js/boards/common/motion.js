// Motion frame by frame, for what the browser's own animations cannot do.

import { bearing, between } from "./shapes.js";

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

/**
 * Fly a missile, drawn pointing east, from one place to another. It is removed when it lands.
 * @param {SVGElement} missile
 * @param {import("./shapes.js").Point} from
 * @param {import("./shapes.js").Point} to
 * @param {number} duration
 */
export function fly(missile, from, to, duration) {
  /** @param {number} share */
  function show(share) {
    const transform = `translate(${between(from, to, share)}) rotate(${bearing(from, to)})`;
    missile.setAttribute("transform", transform);
  }
  show(0);
  return tween(duration, show, () => missile.remove()).done;
}
