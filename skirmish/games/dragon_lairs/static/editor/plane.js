// The plane geometry that drawing needs. Whether a shape is allowed is for the server to say.

import { between, distance } from "/static/js/boards/common/shapes.js";

/** @typedef {number[]} Point */

/**
 * To the nearest half step.
 * @param {number} steps
 */
export function snap(steps) {
  return Math.round(steps * 2) / 2;
}

/**
 * @param {Point} at
 * @param {Point[]} outline
 */
export function isInside([x, y], outline) {
  const crossed = outline.filter(([x1, y1], index) => {
    const [x2, y2] = outline[(index + 1) % outline.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
  });
  return crossed.length % 2 === 1;
}

/**
 * The least and greatest corners of the rectangle around some points.
 * @param {Point[]} points
 */
export function box(points) {
  return [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) => pick(...points.map((it) => it[axis]))),
  );
}

/** @param {Point[]} zone */
export function corners([[west, south], [east, north]]) {
  // prettier-ignore
  return [[west, south], [east, south], [east, north], [west, north]];
}

/** @param {Point[]} outline */
export function middles(outline) {
  return outline.map((it, index) => between(it, outline[(index + 1) % outline.length], 0.5));
}

/**
 * A stroke with only the corners that stand out by more than `slack` (Douglas and Peucker).
 * @param {Point[]} stroke
 * @param {number} slack
 * @returns {Point[]}
 */
export function simplified(stroke, slack) {
  if (stroke.length < 3) return stroke;
  const [from, to] = [stroke[0], stroke[stroke.length - 1]];
  const gaps = stroke.map((it) => {
    const along = (it[0] - from[0]) * (to[0] - from[0]) + (it[1] - from[1]) * (to[1] - from[1]);
    const share = Math.max(0, Math.min(1, along / distance(from, to) ** 2 || 0));
    return distance(it, between(from, to, share));
  });
  const farthest = gaps.indexOf(Math.max(...gaps));
  if (gaps[farthest] <= slack) return [from, to];
  const head = simplified(stroke.slice(0, farthest + 1), slack);
  return [...head.slice(0, -1), ...simplified(stroke.slice(farthest), slack)];
}

/**
 * A stroke up to where it first meets itself, without the tail that led to that loop.
 * @param {Point[]} stroke
 */
export function firstLoop(stroke) {
  /** @type {(a: Point, b: Point, c: Point) => number} */
  const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  for (let end = 3; end < stroke.length; end += 1) {
    for (let start = 1; start < end - 1; start += 1) {
      const [a, b, c, d] = [start - 1, start, end - 1, end].map((it) => stroke[it]);
      const meets = turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) < 0;
      // A small loop is a tremble of the hand.
      if (meets && end - start > stroke.length / 3) return stroke.slice(start, end);
    }
  }
  return stroke;
}
