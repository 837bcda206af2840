// Where things lie on the map's sheet, and the line that each road takes.

import { artHref } from "/static/js/lib/art.js";
import { svg } from "/static/js/lib/dom.js";

/** @import { MapReport } from "../wire.js" */
/** @typedef {[number, number]} Spot */

export const WIDTH = 1320;
export const HEIGHT = 1000;
const MARGIN = 125;
const ROAD_STEPS = 16;

/**
 * Numbers from 0 to 1 that are always the same for the same words.
 * @param {string} words
 */
export function lots(words) {
  const MODULUS = 2147483647;
  let n = [...words].reduce((sum, it) => (sum * 131 + it.charCodeAt(0)) % MODULUS, 7) || 1;
  return () => (n = (n * 48271) % MODULUS) / MODULUS;
}

/**
 * Each site's spot, spread to fill the sheet.
 * @param {MapReport} map
 * @returns {Record<string, Spot>}
 */
export function spotsOf({ sites }) {
  const [across, up] = [0, 1].map((axis) => {
    const all = sites.map((it) => it.at[axis]);
    const [least, span] = [Math.min(...all), Math.max(...all) - Math.min(...all)];
    return all.map((it) => (span ? (it - least) / span : 0.5));
  });
  const [wide, tall] = [WIDTH - 2.4 * MARGIN, HEIGHT - 2 * MARGIN];
  return Object.fromEntries(
    sites.map(({ id }, at) => [
      id,
      [1.2 * MARGIN + across[at] * wide, HEIGHT - MARGIN - up[at] * tall],
    ]),
  );
}

/**
 * The winding way through some sites. A road is the same from either end.
 * @param {Record<string, Spot>} spots
 * @param {string[]} path
 * @returns {Spot[]}
 */
export function wayAlong(spots, path) {
  return path.slice(1).flatMap((to, at) => {
    const ends = [path[at], to].sort();
    const draw = lots(ends.join());
    const [[x, y], [farX, farY]] = ends.map((it) => spots[it]);
    const [bow, wind] = [(draw() - 0.5) * 0.22, (draw() - 0.5) * 0.13];
    const road = Array.from({ length: ROAD_STEPS + 1 }, (_, step) => {
      const part = step / ROAD_STEPS;
      const aside = bow * Math.sin(part * Math.PI) + wind * Math.sin(part * 3 * Math.PI);
      const [dx, dy] = [farX - x, farY - y];
      return /** @type {Spot} */ ([x + dx * part - dy * aside, y + dy * part + dx * aside]);
    });
    return ends[0] === to ? road.reverse() : road;
  });
}

/** @param {Spot[]} spots */
export function line(spots) {
  return `M${spots.map((it) => it.map(Math.round).join(" ")).join("L")}`;
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
export function apart(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * A picture, centred on a spot.
 * @param {[string, ...string[]]} emblem Its kind, and ids.
 * @param {Spot} spot
 * @param {number} size
 * @param {string} [kind] A class.
 */
export function stamp(emblem, [x, y], size, kind) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: artHref(...emblem), class: kind, ...box });
}
