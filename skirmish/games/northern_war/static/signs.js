// The map's signs. They are drawn a hundred to the cell, as browsers set very small type badly.

import { art, artHref } from "/static/js/lib/art.js";
import { svg } from "/static/js/lib/dom.js";
import { sideColour } from "/static/js/boards/common/shapes.js";

/** @import { SceneSide, SceneUnit } from "./wire.js" */
/** @typedef {import("/static/js/boards/grid/cells.js").Point} Point */

/**
 * The style that sets `--side`.
 * @param {SceneSide | undefined} side
 */
export function colours(side) {
  return { "--side": side ? sideColour(side.seat) : "var(--ink-dim)" };
}

/**
 * A sign among words.
 * @param {string} id
 */
export function icon(id) {
  return art("war", id);
}

/**
 * A sign on the map, by its centre.
 * @param {string} id
 * @param {number} size
 */
export function sign(id, size, x = 0, y = 0) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { class: `sign sign-${id}`, href: artHref("war", id), ...box });
}

/**
 * The transform that puts a drawing's origin at a point of the board.
 * @param {Point} at
 */
export function placed(at) {
  return `translate(${at}) scale(.01)`;
}

/**
 * A few characters on a label.
 * @param {string | number} text
 */
export function pill(text, x = 0, y = 0) {
  const width = 14 + 12.5 * String(text).length;
  return svg(
    "g",
    { class: "pill", transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -13, width, height: 26, rx: 8 }),
    svg("text", {}, text),
  );
}

/**
 * The sum of one field over some units.
 * @param {SceneUnit[]} units
 * @param {"figures" | "pikemen" | "charges"} field
 */
export function total(units, field) {
  return units.reduce((sum, it) => sum + it[field], 0);
}
