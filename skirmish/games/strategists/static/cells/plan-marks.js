// A plan as the player sees it: marks on the board, and a sentence under it.

import { arrow, badge, mark } from "/static/js/boards/grid/marks.js";
import { endOf, open, orderOf, planFor } from "./plan.js";

/** @typedef {import("./field.js").Field} Field */
/** @typedef {import("./plan.js").Plan} Plan */

/**
 * How many figures stand on some cells. A long horse is one.
 * @param {Field} field
 * @param {string[]} cells
 */
function heads(field, cells) {
  return new Set(cells.map((it) => field.figureOn(it))).size;
}

/**
 * Every cell that may be picked next, with how many figures would then be removed in all.
 * @param {Field} field
 * @param {Plan} plan
 */
export function choiceMarks(field, plan) {
  const { layout } = field;
  const { ahead, removed, figure } = open(plan);
  const cells = new Set([ahead.next, ahead.reach, ahead.shots].flatMap(Object.keys));
  if (ahead.back) cells.add(ahead.back);
  cells.delete(endOf(open(plan)));
  const under = figure.cells.map((it) => mark(layout, it, "square", "chosen"));
  /** @type {SVGElement[]} */
  const over = [];
  for (const cell of cells) {
    const next = /** @type {Plan} */ (planFor(plan, cell));
    const strikes = next.removed.includes(cell) && !removed.includes(cell);
    under.push(mark(layout, cell, "square", strikes ? "hostile" : "open"));
    if (next.target) over.push(mark(layout, cell, "sight", "hostile"));
    else if (!field.figureOn(cell)) under.push(mark(layout, cell, "dot", "open"));
    if (next.removed.length > removed.length)
      over.push(badge(layout, cell, heads(field, next.removed)));
  }
  return { under, over };
}

/**
 * The way that a plan goes, whom it removes, and the figure where it would stand.
 * @param {Field} field
 * @param {Plan} plan
 * @param {boolean} settled False for one that is only pointed at.
 */
export function routeMarks(field, plan, settled) {
  const { layout } = field;
  const { figure, path, target, removed, fallen, face, ahead } = plan;
  const kind = settled ? "planned" : "pointed";
  const crosses = removed.map((it) => mark(layout, it, "cross", "doomed"));
  if (target) return [arrow(layout, [path[0], target], `${kind} shot`, 0.2), ...crosses];
  const line = path.length > 1 && arrow(layout, path, kind, settled ? 0.36 : 0);
  if (!settled || !orderOf(plan)) return [...crosses, line];
  const cells = line ? path.toReversed().slice(0, figure.cells.length) : figure.cells;
  const { node } = field.token({ ...figure, cells, facing: face ?? ahead.facing });
  node.classList.add("ghost");
  const end = endOf(plan);
  return [
    ...crosses,
    line,
    node,
    mark(layout, end, fallen ? "cross" : "corners", fallen ? "doomed" : "confirm"),
  ];
}

/**
 * @param {Field} field
 * @param {Plan} plan
 * @param {boolean} settled
 */
export function inWords(field, plan, settled) {
  const { figure, path, target, removed, fallen, back, face, ahead } = plan;
  const who = `${field.troop(figure).name} on ${path[0]}`;
  if (!orderOf(plan)) {
    const moves = ahead.left > 0 && `a cell (${ahead.left} to spend)`;
    const picks = [moves, Object.keys(ahead.shots).length > 0 && "a target"].filter(Boolean);
    const ends = figure.cells.length > 1 ? " It may start from either end." : "";
    const stuck = !Object.keys({ ...ahead.reach, ...ahead.shots }).length && !ahead.back;
    if (!stuck) return `${who}: pick ${picks.join(" or ")}.${ends}`;
    return `${who} is hemmed in${ahead.faces.length > 1 ? ", but may turn" : ""}.${ends}`;
  }
  const end = endOf(plan);
  const deeds = [
    target ? `shoots at ${end}` : path.length > 1 && `${back ? "backs" : "goes"} to ${end}`,
    face && `faces ${face}`,
    removed.length > 0 && `removes ${heads(field, removed)}`,
    fallen && "falls too",
  ];
  const told = `${who} ${deeds.filter(Boolean).join(", ")}.`;
  const more = open(plan) === plan && !face && !fallen && ahead.left > 0;
  return settled
    ? `${told} Pick ${end} again to confirm${more ? `, or go on (${ahead.left} left)` : ""}.`
    : told;
}
