// The painted map: everything that stays the same for a whole battle. It is drawn once.

import { hasArt } from "../../../lib/art.js";
import { svg } from "../../../lib/dom.js";
import { circle, emblem, label, scatter, towards, upright } from "../shapes.js";
import { paintTerrain } from "./terrain.js";

/** @import { Lair, PrizeGround, TableScene } from "./types.js" */

const GRASSES = ["#a9b062", "#55763a", "#b9ad68", "#6a8a42", "#47693a", "#93a856"];
const WASH_PIXELS = 8; // To a step. The wash is soft, so it bears enlarging.
const MOST_WASH_PIXELS = 1400;
const MARK_EVERY = 10;

/**
 * The grass: a wash of blots and brush strokes, on a canvas since a bitmap pans for nothing.
 * @param {HTMLCanvasElement} canvas
 * @param {TableScene} scene
 */
export function paintGrass(canvas, { table: [width, height], name }) {
  const scale = Math.min(WASH_PIXELS, MOST_WASH_PIXELS / Math.max(width, height));
  const [wide, high] = [width, height].map((steps) => Math.ceil(steps * scale));
  Object.assign(canvas, { width: wide, height: high });
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const chance = scatter(name);
  const grass = () => GRASSES[Math.floor(chance(0, GRASSES.length))];
  brush.fillStyle = "#7f9650";
  brush.fillRect(0, 0, wide, high);
  for (const radius of [130, 55, 20]) {
    for (let blots = (wide * high) / radius ** 2 / 1.2; blots > 0; blots -= 1) {
      const [x, y, colour] = [chance(0, wide), chance(0, high), grass()];
      const blot = brush.createRadialGradient(x, y, 0, x, y, radius * chance(0.5, 1));
      blot.addColorStop(0, `${colour}66`);
      blot.addColorStop(1, `${colour}00`);
      brush.fillStyle = blot;
      brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
  }
  for (let dabs = (wide * high) / 70; dabs > 0; dabs -= 1) {
    brush.fillStyle = `${grass()}38`;
    brush.fillRect(chance(0, wide), chance(0, high), chance(1, 4), chance(1, 2));
  }
}

/** @param {TableScene} scene */
export function paintGround(scene) {
  return [
    tufts(scene),
    ...scene.terrain.map(paintTerrain),
    scene.prize_ground && prizeGround(scene.prize_ground),
    ...Object.values(scene.lairs).map(den),
  ];
}

/**
 * A border of alternate bars, as on a map, with the steps numbered along the south and west.
 * @param {TableScene} scene
 */
export function paintFrame({ table: [width, height] }) {
  /** @param {number} length */
  const marks = (length) =>
    Array.from({ length: Math.floor(length / MARK_EVERY) + 1 }, (_, it) => it * MARK_EVERY);
  const bars = `M0 0H${width}M0 ${height}H${width}M0 0V${height}M${width} 0V${height}`;
  return [
    svg("rect", { class: "frame-brass", width, height }),
    svg("rect", { class: "frame-oak", width, height }),
    svg("rect", { class: "frame-rule", width, height }),
    svg("path", { class: "frame-bars", d: bars, "stroke-dasharray": MARK_EVERY / 2 }),
    ...marks(width).map((x) => label([x, 0], String(x), "scale south")),
    ...marks(height)
      .slice(1)
      .map((y) => label([0, y], String(y), "scale west")),
  ];
}

/** @param {TableScene} scene */
function tufts({ table: [width, height], scenario }) {
  const chance = scatter(scenario);
  const blades = Array.from({ length: Math.min((width * height) / 14, 900) }, () => {
    const at = [chance(1, width - 1), chance(1, height - 1)].map((it) => it.toFixed(1));
    return `M${at}q0 .25-.22 .42m.36-.42q-.04 .35 .05 .62m.1-.62q.04 .24 .26 .38`;
  });
  return svg("path", { class: "blades", d: blades.join("") });
}

/** @param {PrizeGround} prize */
function prizeGround({ at, radius, reach }) {
  return svg(
    "g",
    { class: "prize" },
    circle(at, radius + reach, "reach"),
    circle(at, radius, "paving"),
    upright(at, "stone", emblem(Math.max(radius * 1.5, 3), "decor", "milestone")),
    label(towards(at, 270, radius + reach), "Prize ground", "place"),
  );
}

/**
 * Its monster's own picture of it, or else scorched earth in a ring of boulders.
 * @param {Lair} lair
 */
function den({ at, radius, monster }) {
  if (hasArt("lair", monster)) return upright(at, "den", emblem(radius * 3, "lair", monster));
  const chance = scatter(monster);
  /**
   * @param {number} degrees
   * @param {number} share
   * @param {string} id
   */
  const strewn = (degrees, share, id) =>
    upright(towards(at, degrees, radius * share), id, emblem(chance(1.5, 2.3), "decor", id));
  return svg(
    "g",
    { class: "den" },
    [1.5, 1.32, 1.15].map((share) => circle(at, radius * share, "scorch")),
    circle(at, radius, "floor"),
    circle(at, radius * 0.7, "scorch"),
    Array.from({ length: 20 }, (_, it) => strewn(it * 18, 0.88, `boulder-${(it % 2) + 1}`)),
    [35, 160, 310].map((degrees) => strewn(degrees + chance(-20, 20), 1.25, "bones")),
  );
}
