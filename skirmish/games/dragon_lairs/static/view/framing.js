// What the view should show, and the shot that shows it. It touches no page.

import { between, distance } from "/static/js/boards/common/shapes.js";

/** @import { Shot } from "/static/js/boards/common/camera.js" */
/** @import { Point } from "/static/js/boards/common/shapes.js" */
/** @import { DrawnScene } from "./table-view.js" */

/** Pixels to a step, below which a foot soldier's token is hard to read. */
const READABLE = { wide: 13, narrow: 10 };
const NARROW = 600;
/** Nearer than this, a move would not fit on the stage. */
const CLOSEST = 24;
const ELBOW_ROOM = { wide: 5, narrow: 3 }; // Steps round the action.
const GREAT = 2; // A base of a larger radius would fill that room.
const ENGAGED = 15; // Steps.
// Pixels that the account of the enemy's turn and the buttons take at the stage's head and foot.
const [HEAD, FOOT] = [24, 44];

/** @param {number[]} stage */
export const readableScale = ([width]) => READABLE[sizeOf(width)];

/** @param {number} width */
const sizeOf = (width) => (width < NARROW ? "narrow" : "wide");

/**
 * The closest shot that holds some places.
 * @param {Point[]} points
 * @param {number[]} stage
 * @returns {Shot}
 */
export function shotOf(points, [width, height]) {
  const [[west, east], [south, north]] = [0, 1].map((axis) => {
    const values = points.map((it) => it[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const margins = 2 * ELBOW_ROOM[sizeOf(width)];
  const scale = Math.min(
    width / (east - west + margins),
    Math.max(height - HEAD - FOOT, 1) / (north - south + margins),
    CLOSEST,
  );
  return { centre: [(west + east) / 2, (south + north + (HEAD - FOOT) / scale) / 2], scale };
}

/**
 * The places that matter to a side, as many as can be shown readably: its own figures from the
 * front line back, with the nearest enemy, and then the rest. At deployment its zone comes second.
 * @param {DrawnScene} scene
 * @param {string | null} side With none, it is the monsters'.
 * @param {number[]} stage
 */
export function actionOf(scene, side, stage) {
  const deploying = scene.phase === "deployment";
  const figures = Object.values(scene.figures).filter(
    ({ presence, at }) =>
      presence === "standing" || (deploying && presence === "waiting" && (at[0] || at[1])),
  );
  const team = (/** @type {string | null} */ id) => (id === null ? null : scene.sides[id].team);
  const own = figures.filter((it) => it.side === side).map((it) => it.at);
  const others = figures.filter((it) => it.side !== side);
  const enemies = others.filter((it) => team(it.side) !== team(side)).map((it) => it.at);
  if (deploying) {
    const zone = side === null ? [[0, 0], scene.table] : scene.sides[side].zone;
    return own.length && side !== null ? readable([own, zone], stage) : zone;
  }
  const rest = nearestFirst(
    others.map((it) => it.at),
    own,
  );
  const [front, ...behind] = nearestFirst(own, enemies);
  if (!front) return rest;
  const [foe] = nearestFirst(enemies, [front]);
  // An enemy that is still far off must not push the side's own figures out of the picture.
  const engaged = foe && distance(front, foe) < ENGAGED ? [foe] : [];
  const wanted = new Set([front, ...engaged, ...nearestFirst(behind, [front]), ...rest]);
  /** @type {Map<Point, number>} */
  const radii = new Map(figures.map((it) => [it.at, it.radius]));
  const shown = readable(
    [...wanted].map((it) => extent(it, radii.get(it) ?? 0)),
    stage,
  );
  // With no enemy in the picture, it looks towards one.
  const ahead = foe && !shown.includes(foe) ? stepsBetween(front, foe) : [];
  return readable([shown, ...ahead.map((it) => [it])], stage);
}

/**
 * A figure's place, and for a great beast the corners of its base too.
 * @param {Point} at
 * @param {number} radius
 */
function extent(at, radius) {
  return radius > GREAT ? [at, at.map((it) => it - radius), at.map((it) => it + radius)] : [at];
}

/**
 * The first group, and each of the others that leaves the shot readable.
 * @param {Point[][]} groups
 * @param {number[]} stage
 */
function readable([first, ...groups], stage) {
  return groups.reduce((kept, group) => {
    const more = [...kept, ...group];
    return shotOf(more, stage).scale >= readableScale(stage) ? more : kept;
  }, first);
}

/**
 * @param {Point[]} points
 * @param {Point[]} marks
 */
function nearestFirst(points, marks) {
  const away = (/** @type {Point} */ at) => Math.min(...marks.map((it) => distance(at, it)));
  return [...points].sort((one, other) => away(one) - away(other) || 0);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function stepsBetween(from, to) {
  const count = Math.floor(distance(from, to));
  return Array.from({ length: count }, (_, step) => between(from, to, step / count));
}
