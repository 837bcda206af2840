// How a side and its troops are told apart.

import { artHref } from "/static/js/lib/art.js";

/** @import { BoardSide, SceneTroop } from "./wire.js" */

/**
 * The style that sets `--side`.
 * @param {BoardSide} side
 */
export function colours(side) {
  return { "--side": `var(--side-${side.seat % 6})` };
}

/**
 * A pack's own picture of a troop, or else its emblem.
 * @param {SceneTroop} troop
 */
export function emblemHref(troop) {
  const own = artHref("figure", troop.unit);
  return own.startsWith("#pack-") ? own : artHref("troop", troop.emblem);
}
