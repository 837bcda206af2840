// Terrain with no picture of its own is painted by what it does, so that a mod's kinds look right.
// Whatever is painted inside it, the outline that the rules measure is drawn plainly on top.

import { hasArt } from "../../../lib/art.js";
import { svg } from "../../../lib/dom.js";
import {
  bearing,
  between,
  clipped,
  distance,
  emblem,
  polygon,
  scatter,
  upright,
} from "../shapes.js";

/** @import { Terrain } from "./types.js" */
/** @typedef {import("../shapes.js").Point} Point */
/** @typedef {ReturnType<typeof scatter>} Chance */

const MOST_SPOTS = 400; // A huge piece is dressed more thinly, to stay quick to paint.
const SUN = 125;

/** @param {Terrain} piece */
export function paintTerrain(piece) {
  const { outline } = piece;
  const chance = scatter(String(outline));
  if (piece.kind && hasArt("terrain", piece.kind)) return pictured(piece.kind, outline);
  const look = lookOf(piece);
  return svg(
    "g",
    { class: `terrain ${look}` },
    polygon(outline, "verge"),
    polygon(outline, "bed"),
    PAINTERS[look](outline, chance),
    polygon(outline, "outline"),
  );
}

/**
 * @param {string} kind
 * @param {Point[]} outline
 */
function pictured(kind, outline) {
  const spans = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
  const middle = spans.map((it) => (Math.min(...it) + Math.max(...it)) / 2);
  const size = Math.max(...spans.map((it) => Math.max(...it) - Math.min(...it)));
  const picture = upright(middle, "", emblem(size, "terrain", kind));
  return svg(
    "g",
    { class: "terrain open" },
    clipped(outline, picture),
    polygon(outline, "outline"),
  );
}

/**
 * An unseen shape that gives a piece its tooltip.
 * @param {Terrain} piece
 */
export function terrainTip(piece) {
  const effects = [
    piece.blocks_bases && "cannot be entered on foot",
    piece.blocks_sight && "blocks sight",
    !piece.blocks_bases && piece.cost !== 1 && `each step costs ${piece.cost}`,
  ].filter(Boolean);
  const shape = polygon(piece.outline, "tip");
  shape.append(svg("title", {}, [piece.name, effects.join(", ")].filter(Boolean).join(": ")));
  return shape;
}

/** @param {Terrain} piece */
export function lookOf(piece) {
  if (piece.blocks_bases) return piece.blocks_sight ? "rock" : "water";
  return piece.blocks_sight || piece.cost > 1 ? "wood" : "open";
}

const PAINTERS = { wood, rock, water, open };

/**
 * @param {Point[]} outline
 * @param {Chance} chance
 */
function wood(outline, chance) {
  return spots(outline, 1.9, 0.55, chance).map(({ at, room }) => {
    const size = Math.min(room * 2 + 1, chance(2.8, 4.2));
    return upright(at, "tree", emblem(size, "decor", `tree-${Math.floor(chance(1, 4))}`));
  });
}

/**
 * Two tiers of facets, each lit by the way that it faces.
 * @param {Point[]} outline
 * @param {Chance} chance
 */
function rock(outline, chance) {
  const inner = spots(outline, 0.8, 0.2, chance).sort((one, other) => other.room - one.room);
  /** @type {typeof inner} */
  const peaks = [];
  for (const spot of inner.filter((it) => it.room > inner[0].room * 0.6)) {
    if (peaks.every((it) => distance(it.at, spot.at) > it.room * 1.1)) peaks.push(spot);
  }
  if (!peaks.length) return [];
  /** @param {Point} at */
  const peakBy = (at) =>
    peaks.reduce((best, it) => (distance(it.at, at) < distance(best.at, at) ? it : best)).at;
  const foot = edges(outline).flatMap(([from, to]) => {
    const parts = Math.ceil(distance(from, to) / 2.6);
    return Array.from({ length: parts }, (_, part) => between(from, to, part / parts));
  });
  const shoulder = foot.map((at) => between(at, peakBy(at), chance(0.3, 0.6)));
  const facets = foot.flatMap((at, index) => {
    const next = (index + 1) % foot.length;
    const peak = peakBy(at);
    const light = Math.cos(((bearing(peak, at) - SUN) * Math.PI) / 180);
    return [
      facet([at, foot[next], shoulder[index]], 38 + light * 14 + chance(-3, 3)),
      facet([foot[next], shoulder[next], shoulder[index]], 43 + light * 16 + chance(-4, 4)),
      facet([shoulder[index], shoulder[next], peak], 56 + light * 17 + chance(-3, 3)),
    ];
  });
  return [clipped(outline, facets)];
}

/**
 * @param {Point[]} corners
 * @param {number} lightness
 */
function facet(corners, lightness) {
  const fill = `hsl(45 8% ${lightness.toFixed(0)}%)`;
  return svg("polygon", { class: "facet", points: corners.join(" "), fill });
}

/**
 * @param {Point[]} outline
 * @param {Chance} chance
 */
function water(outline, chance) {
  const shallows = [4.2, 3.4, 2.6, 1.9, 1.2, 0.5].map((width) =>
    svg("polygon", { class: "shallows", points: outline.join(" "), "stroke-width": width }),
  );
  const ripples = spots(outline, 3, 1.4, chance).map(({ at }) =>
    upright(at, "ripple", emblem(chance(2, 2.8), "decor", "ripple")),
  );
  return [clipped(outline, shallows), ...ripples];
}

/**
 * @param {Point[]} outline
 * @param {Chance} chance
 */
function open(outline, chance) {
  return spots(outline, 2.5, 0.8, chance).map(({ at }) =>
    upright(at, "tuft", emblem(1.5, "decor", "tuft")),
  );
}

/**
 * Loosely even places inside an outline, north first, each with its room to the nearest edge.
 * @param {Point[]} outline
 * @param {number} spacing
 * @param {number} leastRoom
 * @param {Chance} chance
 */
function spots(outline, spacing, leastRoom, chance) {
  const [xs, ys] = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [south, north] = [Math.min(...ys), Math.max(...ys)];
  const gap = Math.max(spacing, Math.sqrt(((east - west) * (north - south)) / MOST_SPOTS));
  const found = [];
  for (let y = north, row = 0; y > south; y -= gap * 0.87, row += 1) {
    for (let x = west + ((row % 2) * gap) / 2; x < east; x += gap) {
      const at = [x + chance(-0.3, 0.3) * gap, y + chance(-0.3, 0.3) * gap];
      const room = Math.min(...edges(outline).map(([from, to]) => gapToEdge(at, from, to)));
      if (room >= leastRoom && contains(outline, at)) found.push({ at, room });
    }
  }
  return found;
}

/** @param {Point[]} outline */
function edges(outline) {
  return outline.map((corner, index) => [corner, outline[(index + 1) % outline.length]]);
}

/**
 * @param {Point} at
 * @param {Point} from
 * @param {Point} to
 */
function gapToEdge(at, from, to) {
  const along = (at[0] - from[0]) * (to[0] - from[0]) + (at[1] - from[1]) * (to[1] - from[1]);
  const share = Math.max(0, Math.min(along / distance(from, to) ** 2 || 0, 1));
  return distance(at, between(from, to, share));
}

/**
 * @param {Point[]} outline
 * @param {Point} at
 */
function contains(outline, [x, y]) {
  const crossed = edges(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax),
  );
  return crossed.length % 2 === 1;
}
