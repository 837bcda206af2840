// Frames hold how a scene changed: `[path, value]` sets a value, and `[path]` removes a key.

/** @typedef {import("../lib/types.js").Json} Json */

/**
 * The scene after a frame. It shares with the old one whatever stayed the same.
 * @param {Json | null} scene
 * @param {Json} frame
 * @returns {Json}
 */
export function patched(scene, frame) {
  /** @type {any} */
  let whole = scene;
  for (const [path, ...value] of frame.changes) whole = changed(whole, path, value);
  return whole;
}

/**
 * @param {any} whole
 * @param {(string | number)[]} path
 * @param {any[]} value
 * @returns {any}
 */
function changed(whole, [key, ...rest], value) {
  if (key === undefined) return value[0];
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  if (rest.length) copy[key] = changed(copy[key], rest, value);
  else if (value.length) copy[key] = value[0];
  else delete copy[key];
  return copy;
}
