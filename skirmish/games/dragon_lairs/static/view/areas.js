// The shapes of gazes and of abilities' areas.

import { circle, polygon, towards } from "/static/js/boards/common/shapes.js";

/** @import { AreaShown } from "../wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */

const RIM_CORNERS = 24;

/**
 * @param {Point} at
 * @param {number} radius
 * @param {number} facing
 * @param {number} degrees
 * @param {string} className
 */
export function sector(at, radius, facing, degrees, className) {
  if (degrees >= 360) return circle(at, radius, className);
  const rim = Array.from({ length: RIM_CORNERS + 1 }, (_, it) =>
    towards(at, facing + degrees * (it / RIM_CORNERS - 0.5), radius),
  );
  return polygon([at, ...rim], className);
}

/**
 * A cone or a line, from its user's base.
 * @param {AreaShown} area
 * @param {{at: Point, radius: number}} user
 * @param {number} facing
 * @param {string} className
 */
export function beam({ within, cone, line }, { at, radius }, facing, className) {
  if (cone) return sector(at, radius + within, facing, cone, className);
  const [left, right] = [90, -90].map((turn) => towards(at, facing + turn, (line ?? 0) / 2));
  const far = [right, left].map((it) => towards(it, facing, radius + within));
  return polygon([left, right, ...far], className);
}
