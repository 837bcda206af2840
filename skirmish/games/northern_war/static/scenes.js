// Reading a scene, and copies of one with troops put elsewhere. The scene itself is never changed.

/** @import { Scene, ScenePiece, SceneSide, SceneUnit } from "./wire.js" */

/**
 * @param {Scene} scene
 * @param {string} cell
 * @returns {SceneUnit[]} First line first.
 */
export function linesOn(scene, cell) {
  return (scene.ranks[cell] ?? []).map((id) => scene.units[id]);
}

/**
 * @param {Scene} scene
 * @param {string} cell
 * @returns {SceneUnit[]} Stragglers and fugitives.
 */
export function looseOn(scene, cell) {
  return Object.values(scene.units).filter((it) => it.at === cell && it.state !== "ranks");
}

/**
 * @param {Scene} scene
 * @param {string} cell
 * @returns {ScenePiece[]}
 */
export function piecesOn(scene, cell) {
  return Object.values(scene.pieces).filter((it) => it.at === cell);
}

/**
 * @param {Scene} scene
 * @param {string} cell
 * @returns {{post: string, side: SceneSide} | undefined}
 */
export function postOn(scene, cell) {
  return Object.values(scene.sides)
    .flatMap((side) => Object.keys(side.rear).map((post) => ({ post, side })))
    .find(({ post, side }) => side.rear[post] === cell);
}

/**
 * Whether a cell of the side in turn has had its go in this phase, or lost it (N10).
 * @param {Scene} scene
 * @param {string} cell
 */
export function hasActed(scene, cell) {
  const [{ side, arm }] = linesOn(scene, cell);
  const inPhase = scene.phase === "movement" || (scene.phase === "artillery" && arm === "gun");
  const toGo = [scene.next, scene.go?.cell, ...scene.waiting].includes(cell);
  return inPhase && side === scene.turn && !toGo;
}

/**
 * @template {"units" | "pieces" | "works"} Table
 * @param {Scene} scene
 * @param {Table} table
 * @param {string[]} keys
 * @param {Partial<Scene[Table][string]>} changes
 * @returns {Scene}
 */
export function amended(scene, table, keys, changes) {
  const known = keys.filter((key) => key in scene[table]);
  const changed = known.map((key) => [key, { ...scene[table][key], ...changes }]);
  return { ...scene, [table]: { ...scene[table], ...Object.fromEntries(changed) } };
}

/**
 * Units taken out of their cells' ranks and changed. Those still in ranks join their new cell's.
 * @param {Scene} scene
 * @param {string[]} ids
 * @param {Partial<SceneUnit>} changes
 * @returns {Scene}
 */
export function restationed(scene, ids, changes) {
  const after = amended(scene, "units", ids, changes);
  /** @type {Record<string, string[]>} */
  const ranks = {};
  const others = Object.values(scene.ranks).flatMap((it) => it);
  for (const id of [...others.filter((it) => !ids.includes(it)), ...ids]) {
    const unit = after.units[id];
    if (unit?.at && unit.state === "ranks") (ranks[unit.at] ??= []).push(id);
  }
  return { ...after, ranks };
}

/**
 * The scene with one side deployed as a preview or an order has it.
 * @param {Scene} scene
 * @param {string} side
 * @param {import("./orders/draft.js").Draft} deployment
 * @returns {Scene}
 */
export function deployed(scene, side, { cells = [], pieces = {}, fortifications = [] }) {
  const own = Object.keys(scene.units).filter((id) => scene.units[id].side === side);
  let after = restationed(scene, own, { at: null });
  for (const { units, ...stance } of cells) {
    const given = Object.entries(stance).filter(([, value]) => value);
    after = restationed(after, units, Object.fromEntries(given));
  }
  for (const [id, at] of Object.entries(pieces)) after = amended(after, "pieces", [id], { at });
  const works = Object.entries(scene.works).filter(([, it]) => it.holder !== side);
  for (const { kind, at } of fortifications) {
    const work = scene.sides[side].fortifications.find((it) => it.kind === kind);
    if (work && at) works.push([at, { ...work, holder: side, hits_left: work.hits }]);
  }
  return { ...after, works: Object.fromEntries(works) };
}
