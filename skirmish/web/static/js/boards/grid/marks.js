// What any game may draw on cells. `kind` is a class; css/grid.css has the usual ones.

import { svg } from "../../lib/dom.js";

/** @typedef {import("./cells.js").Layout} Layout */

const SHAPES = {
  square: "M-.5-.5h1v1h-1z",
  outline: "M-.46-.46h.92v.92h-.92z",
  dot: "M-.12 0a.12.12 0 1 0 .24 0a.12.12 0 1 0-.24 0",
  cross: "M-.25-.25l.5.5m0-.5l-.5.5",
  corners: "M-.46-.2v-.26h.26M.2-.46h.26v.26M.46.2v.26h-.26M-.2.46h-.26v-.26",
  sight: "M-.33 0a.33.33 0 1 0 .66 0a.33.33 0 1 0-.66 0M0-.48v.26M0 .48v-.26M-.48 0h.26M.48 0h-.26",
};
const HEAD = 0.24; // The length of an arrow's head.

/**
 * @param {Layout} layout
 * @param {string} cell
 * @param {keyof typeof SHAPES} shape
 * @param {string} kind
 */
export function mark(layout, cell, shape, kind) {
  const transform = `translate(${layout.centre(cell)})`;
  return svg("path", { class: `${shape} ${kind}`, d: SHAPES[shape], transform, "data-at": cell });
}

/**
 * A few characters in a cell's corner.
 * @param {Layout} layout
 * @param {string} cell
 * @param {string | number} text
 */
export function badge(layout, cell, text) {
  const [x, y] = layout.centre(cell);
  // Browsers set very small type badly, so it is set large and scaled down.
  const transform = `translate(${x + 0.31} ${y - 0.31}) scale(.01)`;
  return svg("g", { class: "count", transform }, svg("circle", { r: 16 }), svg("text", {}, text));
}

/**
 * A rectangle of cells, by two opposite corners.
 * @param {Layout} layout
 * @param {string[]} corners
 * @param {string} kind
 */
export function area(layout, corners, kind) {
  const [one, other] = corners.map((it) => layout.centre(it));
  const [x, y] = one.map((it, axis) => Math.min(it, other[axis]) - 0.5);
  const [width, height] = one.map((it, axis) => Math.abs(it - other[axis]) + 1);
  return svg("rect", { class: kind, x, y, width, height });
}

/**
 * An arrow through two or more cells.
 * @param {Layout} layout
 * @param {string[]} cells
 * @param {string} kind
 * @param {number} [short] How far before the last cell's centre it stops.
 */
export function arrow(layout, cells, kind, short = 0) {
  const points = cells.map((it) => layout.centre(it));
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const neck = [Math.cos(angle), Math.sin(angle)].map((it, axis) => to[axis] - it * (short + HEAD));
  const transform = `translate(${neck}) rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: `arrow ${kind}` },
    svg("polyline", { points: [...points.slice(0, -1), neck].join(" ") }),
    svg("path", { d: `M0-.15L${HEAD} 0 0 .15z`, transform }),
  );
}
