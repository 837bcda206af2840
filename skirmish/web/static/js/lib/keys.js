// Buttons that a key presses. The game page presses whichever has the key in its `data-key`.

import { button, el } from "./dom.js";

/** @param {string} letter */
export function key(letter) {
  return el("kbd", { "aria-hidden": true }, letter);
}

/**
 * @param {import("./dom.js").Children} label
 * @param {string} letter The key that presses it, if any.
 * @param {() => unknown} press
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function keyed(label, letter, press, attributes = {}) {
  const shown = [label, letter && key(letter.toUpperCase())].flat(2);
  return button(shown, press, { "data-key": letter.toLowerCase() || null, ...attributes });
}
