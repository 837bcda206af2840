// Arithmetic for drawing on the table. Nothing here decides a rule.

import { counted } from "/static/js/lib/words.js";

/** @typedef {[number, number]} Point */

/** @type {(from: Point, degrees: number, length: number) => Point} */
export const along = (from, degrees, length) => [
  from[0] + length * Math.cos((degrees * Math.PI) / 180),
  from[1] + length * Math.sin((degrees * Math.PI) / 180),
];

/** @type {(points: Point[]) => Point} */
export const middle = (points) => [
  points.reduce((sum, it) => sum + it[0], 0) / points.length,
  points.reduce((sum, it) => sum + it[1], 0) / points.length,
];

/** @type {(at: Point, table: Point) => Point} */
export const onTable = (at, table) => [
  Math.min(Math.max(at[0], 0), table[0]),
  Math.min(Math.max(at[1], 0), table[1]),
];

/** @type {(length: number) => string} */
export const steps = (length) => counted(Number(length.toFixed(1)), "step");
