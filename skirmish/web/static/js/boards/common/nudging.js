// The arrow keys, for a board where things are nudged by half a step.

import { isTyping } from "../../lib/dom.js";

/** @type {Record<string, number[]>} */
const ARROWS = {
  ArrowLeft: [-0.5, 0],
  ArrowRight: [0.5, 0],
  ArrowUp: [0, 0.5],
  ArrowDown: [0, -0.5],
};

/**
 * Listen for the arrows and some named keys, until the function given back is called.
 * @param {(by: number[]) => unknown} nudge
 * @param {Record<string, () => unknown>} named
 */
export function listenToKeys(nudge, named) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const onButton = event.target instanceof Element && event.target.closest("button, a");
    if (isTyping(event) || (onButton && event.key === "Enter")) return;
    if (event.key in ARROWS) nudge(ARROWS[event.key]);
    else if (event.key in named) named[event.key]();
    else return;
    event.preventDefault();
  }
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
