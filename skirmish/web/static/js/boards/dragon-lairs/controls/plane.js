// Arithmetic for drawing on the table. Nothing here decides a rule.

/** @typedef {[number, number]} Point */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) =>
  ((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI + 360) % 360;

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
export const steps = (length) => {
  const rounded = Number(length.toFixed(1));
  return `${rounded} ${rounded === 1 ? "step" : "steps"}`;
};
