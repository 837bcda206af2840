// Small pieces of drawing that the view's layers share. Places are in table steps, with y north.

import { artHref } from "../../lib/art.js";
import { svg } from "../../lib/dom.js";

/** @typedef {number[]} Point */

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * The direction from one point to another, in degrees anticlockwise from east.
 * @param {Point} from
 * @param {Point} to
 */
export function bearing(from, to) {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

/**
 * The same direction as `bearing`, from 0 up to 360, as the server takes it.
 * @param {Point} from
 * @param {Point} to
 */
export function heading(from, to) {
  return (bearing(from, to) + 360) % 360;
}

/**
 * The shorter turn from one direction to another, in degrees.
 * @param {number} from
 * @param {number} to
 */
export function turnBetween(from, to) {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
export function between(from, to, share) {
  return from.map((value, axis) => value + (to[axis] - value) * share);
}

/**
 * @param {Point} from
 * @param {number} degrees
 * @param {number} steps
 */
export function towards([x, y], degrees, steps) {
  const angle = (degrees * Math.PI) / 180;
  return [x + Math.cos(angle) * steps, y + Math.sin(angle) * steps];
}

/**
 * @param {Point} at
 * @param {number} radius
 * @param {string} className
 */
export function circle([cx, cy], radius, className) {
  return svg("circle", { class: className, cx, cy, r: radius });
}

/**
 * @param {Point[]} corners
 * @param {string} className
 */
export function polygon(corners, className) {
  return svg("polygon", { class: className, points: corners.join(" ") });
}

let clips = 0;

/**
 * Shapes, cut off at an outline.
 * @param {Point[]} outline
 * @param {import("../../lib/dom.js").Children} shapes
 */
export function clipped(outline, shapes) {
  const id = `table-clip-${(clips += 1)}`;
  const clip = svg("clipPath", { id }, polygon(outline, ""));
  return svg("g", { "clip-path": `url(#${id})` }, clip, shapes);
}

/**
 * A symbol centred on the origin of a group whose y runs down.
 * @param {number} size
 * @param {string} kind
 * @param {...string} ids
 */
export function emblem(size, kind, ...ids) {
  const corner = -size / 2;
  const href = artHref(kind, ...ids);
  return svg("use", { href, x: corner, y: corner, width: size, height: size });
}

/**
 * A group whose origin is a place on the table and whose y runs down, as pictures expect.
 * @param {Point} at
 * @param {string} className
 * @param {...import("../../lib/dom.js").Children} children
 */
export function upright(at, className, ...children) {
  return svg("g", { class: className, transform: `translate(${at}) scale(1 -1)` }, ...children);
}

/**
 * Upright text that keeps its size on screen.
 * @param {Point} at
 * @param {string} text
 * @param {string} [className]
 */
export function label([x, y], text, className = "") {
  const style = { "--x": `${x}px`, "--y": `${y}px` };
  return svg("text", { class: `table-label ${className}`, style }, text);
}

/**
 * A side's colour, or that of the monsters who serve nobody.
 * @param {number | undefined} seat
 */
export function sideColour(seat) {
  return seat === undefined ? "var(--wild)" : `var(--side-${seat % 4})`;
}

/**
 * Chance that repeats, so that a map is painted the same each time.
 * @param {string} seed
 * @returns {(low?: number, high?: number) => number}
 */
export function scatter(seed) {
  let state = [...seed].reduce((sum, it) => Math.imul(sum, 31) + it.charCodeAt(0), 7);
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

/**
 * The point on a path at an index, which may be fractional or past its end.
 * @param {Point[]} path
 * @param {number} index
 */
export function pointAlong(path, index) {
  const whole = Math.min(Math.floor(index), path.length - 1);
  return between(path[whole], path[whole + 1] ?? path[whole], index - whole);
}
