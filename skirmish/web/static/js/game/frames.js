// Frames hold how a scene changed: `[path, value]` sets a value, and `[path]` removes a key.

/** @import { EventOutline, SceneOutline } from "../lib/wire.js" */

/**
 * The scene after a frame. It shares with the old one whatever stayed the same.
 * @param {SceneOutline | null} scene
 * @param {Pick<EventOutline, "changes">} frame
 * @returns {SceneOutline}
 */
export function patched(scene, frame) {
  /** @type {unknown} */
  let whole = scene;
  for (const [path, ...value] of frame.changes ?? []) {
    whole = changed(whole, /** @type {(string | number)[]} */ (path), value);
  }
  return /** @type {SceneOutline} */ (whole);
}

/**
 * @param {any} whole
 * @param {(string | number)[]} path
 * @param {unknown[]} value
 * @returns {unknown}
 */
function changed(whole, [key, ...rest], value) {
  if (key === undefined) return value[0];
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  if (rest.length) copy[key] = changed(copy[key], rest, value);
  else if (value.length) copy[key] = value[0];
  else delete copy[key];
  return copy;
}
