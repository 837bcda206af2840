// What the aim would do, drawn on the table: paths, ghosts, arcs, shots, areas and the ruler.

import { fill, set, svg } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";
import { distance, heading } from "/static/js/boards/common/shapes.js";
import { beam } from "../view/areas.js";
import { along, steps } from "./plane.js";
import { warnings } from "./planning.js";
import { circle, line } from "./ranges.js";

/** @import { FigureShown, PathForecast } from "../wire.js" */
/** @typedef {import("../view/table-view.js").TableView} TableView */
/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {import("./selection.js").Plan} Plan */
/** @typedef {import("./plane.js").Point} Point */

const ARCS = ["front", "flank", "rear", "flank"];
const ARC_DEPTH = 2.2;

/**
 * @param {SVGElement} ground Under the figures.
 * @param {SVGElement} over
 * @param {TableView} view
 * @param {Selection} selection
 */
export function drawAim(ground, over, view, selection) {
  const { aim, plan, box } = selection;
  const enemy = plan && struck(plan);
  const { ready } = selection;
  view.mark({
    selected: selection.ids,
    targets: selection.open ? (selection.ability?.targets ?? openTargets(selection)) : [],
    hovered: aim?.id ?? null,
    spent: selection.own.filter((id) => id in selection.left && !ready.includes(id)),
  });
  const shown =
    enemy ?? (selection.tool === "orders" && selection.isEnemy(aim?.id ?? null) && aim?.id);
  fill(ground, shown ? arcs(selection.figure(shown)) : []);
  fill(
    over,
    hidden(selection),
    plan && planMarks(view, selection, plan),
    aim?.pinned && !aim.id && circle(aim.at, 0.35, "cursor"),
    selection.tool === "ruler" && ruler(view, selection),
    box && line([box[0], [box[0][0], box[1][1]], box[1], [box[1][0], box[0][1]], box[0]], "box"),
  );
}

/** @param {Plan} plan */
function struck(plan) {
  return plan.kind === "assault" ? plan.aim.id : plan.orders.at(-1)?.attack?.target;
}

/**
 * The figure at the head of a plan's paths: the likeliest to strike, or else the last to arrive.
 * @param {Plan} plan
 * @returns {PathForecast | undefined}
 */
export function leadingPath(plan) {
  const paths = Object.values(plan.paths).sort((a, b) => a.cost - b.cost);
  const striking = paths.filter((it) => it.odds && it.odds.target === struck(plan));
  return striking[0] ?? paths.at(-1);
}

/** @param {Selection} selection */
function openTargets(selection) {
  const targets = Object.entries(selection.lone?.targets ?? {});
  return targets.filter(([, it]) => !it.attack.why || !it.shoot.why).map(([id]) => id);
}

/** @param {FigureShown} figure */
function arcs({ at, radius, facing }) {
  const r = radius + ARC_DEPTH;
  return ARCS.map((name, quarter) => {
    const [from, to] = [-45, 45].map((by) => along(at, facing + quarter * 90 + by, r));
    return svg("path", { d: `M${at}L${from}A${r},${r} 0 0 1 ${to}Z`, class: `arc ${name}` });
  });
}

/**
 * A stroke through each enemy that is in range but out of sight.
 * @param {Selection} selection
 */
function hidden(selection) {
  const choices =
    selection.open && selection.tool === "orders" && selection.choices[selection.shooter ?? ""];
  if (!choices || Object.keys(choices.disengage.caught).length) return [];
  return Object.entries(choices.targets)
    .filter(([, it]) => it.hidden_by && it.distance <= (choices.missile?.range ?? 0))
    .map(([id]) => circle(selection.figure(id).at, selection.figure(id).radius, "unseen"));
}

/**
 * @param {TableView} view
 * @param {Selection} selection
 * @param {Plan} plan
 */
function planMarks(view, selection, plan) {
  const { aim } = plan;
  if (plan.turn) {
    const { figures, face } = plan.turn;
    return figures.flatMap((id) => [
      view.ghost(id, selection.figure(id).at, face),
      arrow(selection.figure(id).at, face, selection.figure(id).radius),
    ]);
  }
  if (plan.kind === "use") {
    const at = plan.target ? selection.figure(plan.target).at : aim.at;
    const name = plan.order ? "spell-area" : "spell-area barred";
    const user = selection.figure(selection.ids[0]);
    const facing = distance(user.at, at) ? heading(user.at, at) : user.facing;
    const beams = selection.ability?.areas.filter((it) => it.cone || it.line) ?? [];
    return [
      circle(at, Math.max(selection.ability?.radius ?? 0, 0.6), name),
      ...beams.map((it) => beam(it, user, facing, name)),
    ];
  }
  const target = aim.id ? selection.figure(aim.id).at : aim.at;
  const barred = Object.keys(plan.left_out).filter((id) => aim.id && selection.figure(id).missile);
  return [
    ...Object.entries(plan.paths).flatMap(([id, told]) => way(view, selection, id, told, aim.face)),
    ...barred.map((id) => line([selection.figure(id).at, target], "shot barred")),
    ...plan.strikes.map((it) => line([selection.figure(it.figure).at, target], "shot")),
    ...captions(view, selection, plan),
  ];
}

/**
 * @param {TableView} view
 * @param {Selection} selection
 * @param {string} id
 * @param {PathForecast} told
 * @param {number | undefined} face
 */
function way(view, selection, id, { path, farthest, chance, odds, wakes, perils, opening }, face) {
  const figure = selection.figure(id);
  const end = path[path.length - 1];
  const walked = path.length > 1 ? heading(path[path.length - 2], end) : figure.facing;
  const facing = face ?? (odds ? heading(end, selection.figure(odds.target).at) : walked);
  return [
    chance === 0 && line(path, "way beyond"),
    line(farthest, wakes.length || perils || opening ? "way alarming" : "way"),
    chance === 0 && circle(farthest[farthest.length - 1], 0.25, "cursor"),
    ...(opening?.by ?? []).map((it) =>
      line([selection.figure(it).at, chance ? end : farthest[farthest.length - 1]], "opening"),
    ),
    view.ghost(id, end, facing),
    face !== undefined && arrow(end, face, figure.radius),
  ].filter(Boolean);
}

/**
 * @param {Point} at
 * @param {number} facing
 * @param {number} radius
 */
function arrow(at, facing, radius) {
  const tip = along(at, facing, radius + 2);
  const [left, right] = [150, -150].map((by) => along(tip, facing + by, 0.8));
  return line([along(at, facing, radius), tip, left, tip, right], "way");
}

/**
 * @param {TableView} view
 * @param {Selection} selection
 * @param {Plan} plan
 */
function captions(view, selection, plan) {
  const lead = leadingPath(plan);
  const { at, radius } = plan.aim.id ? selection.figure(plan.aim.id) : { ...plan.aim, radius: 0 };
  const said = plan.together
    ? `${percent(plan.together.hit)} to hit · ${percent(plan.together.kill)} to kill`
    : lead
      ? `${steps(lead.cost)} · ${percent(lead.chance)}`
      : "Cannot attack";
  const [warning] = warnings(plan);
  /** @type {(by: number) => Point} */
  const beside = (by) => [at[0], at[1] + by * (radius + ARC_DEPTH)];
  return [
    set(view.label(beside(1), said, "note"), { dy: "-0.5em" }),
    ...(warning ? [set(view.label(beside(-1), warning, "note alarm"), { dy: "1em" })] : []),
  ];
}

/**
 * The ruler's ends and length: from edge to edge where an end is on a figure (T2).
 * @param {Selection} selection
 */
export function measured(selection) {
  const [from, to = selection.aim] = selection.ruler;
  if (!from || !to) return null;
  const [a, b] = [from, to].map((it) =>
    it.id ? selection.figure(it.id) : { at: it.at, radius: 0 },
  );
  const towards = heading(a.at, b.at);
  const length = Math.max(0, distance(a.at, b.at) - a.radius - b.radius);
  const start = along(a.at, towards, a.radius);
  return { start, towards, length };
}

/**
 * @param {TableView} view
 * @param {Selection} selection
 */
function ruler(view, selection) {
  const told = measured(selection);
  if (!told) return selection.ruler.map((it) => circle(it.at, 0.35, "cursor"));
  const { start, towards, length } = told;
  const notch = (/** @type {number} */ far) =>
    line(
      [90, -90].map((by) => along(along(start, towards, far), towards + by, 0.5)),
      "way",
    );
  const fives = Array.from({ length: Math.ceil(length / 5) }, (_, i) => i * 5);
  return [
    line([start, along(start, towards, length)], "way"),
    ...[...fives, length].map(notch),
    set(view.label(along(start, towards, length / 2), steps(length), "note"), { dy: "-0.9em" }),
  ];
}
