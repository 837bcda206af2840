// An order being made up for one figure. Each change gives a new plan, which remembers the last.

import { offset } from "/static/js/boards/grid/cells.js";

/** @import { BoardFigure, PathPreview } from "../wire.js" */

/**
 * @typedef {object} Plan
 * @property {import("./token.js").Figure} figure
 * @property {string[]} path From the figure's cell.
 * @property {PathPreview} ahead The server's preview of how it may go on.
 * @property {string[]} removed Cells.
 * @property {boolean} [fallen]
 * @property {boolean} [back]
 * @property {BoardFigure["facing"]} [face]
 * @property {string} [target] It is a shot at this cell, and no move.
 * @property {Plan} [before]
 */

/**
 * The plan that picking a cell would make by a step, or else by the best way there.
 * @param {Plan} plan
 * @param {string} cell
 * @returns {Plan | null}
 */
export function walkTo(plan, cell) {
  const { figure, ahead, path } = plan;
  const step = ahead.next[cell];
  const way = step ? { ...step, path: [...path, cell] } : ahead.reach[cell];
  if (!way) return null;
  const { removed, fallen } = way;
  return { figure, ahead, path: way.path, removed, fallen, before: plan };
}

/**
 * The plan that picking a cell would make. A shot or backing comes before a walk.
 * @param {Plan} plan
 * @param {string} cell
 * @returns {Plan | null}
 */
export function planFor(plan, cell) {
  const base = open(plan);
  const { figure, ahead, path } = base;
  const common = { figure, ahead, before: base };
  const shot = ahead.shots[cell];
  if (shot) return { ...common, path: [shot.figure], removed: shot.removed, target: cell };
  if (ahead.back === cell) return { ...common, path: [...path, cell], removed: [], back: true };
  return walkTo(base, cell);
}

/**
 * Nothing follows a shot or backing, so the next pick starts from the plan before it.
 * @param {Plan} plan
 */
export function open(plan) {
  return (plan.target || plan.back) && plan.before ? plan.before : plan;
}

/** @param {Plan} plan */
export function endOf({ target, path }) {
  return target ?? path[path.length - 1];
}

/**
 * Null while the figure is only selected.
 * @param {Plan} plan
 */
export function orderOf({ path, target, face, back }) {
  if (target) return { shoot: { figure: path[0], target } };
  return path.length > 1 || face ? { move: { path, face, back } } : null;
}

/**
 * The cheapest path that would enter a cell out of reach, for the server to say what stops it.
 * @param {Plan} plan
 * @param {string} cell
 * @returns {string[] | null}
 */
export function attemptOn({ ahead }, cell) {
  const beside = Object.keys(ahead.reach).filter((it) => Math.hypot(...offset(it, cell)) === 1);
  const [way] = beside.map((it) => ahead.reach[it]).sort((one, other) => one.spent - other.spent);
  return way ? [...way.path, cell] : null;
}
