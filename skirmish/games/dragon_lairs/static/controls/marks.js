// What the aim would do, drawn on the table: paths, ghosts, arcs, shots, areas and the ruler.

import { fill, set, svg } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";
import { distance, heading } from "/static/js/boards/common/shapes.js";
import { along, steps } from "./plane.js";
import { warnings } from "./planning.js";
import { circle, line } from "./ranges.js";

/** @typedef {import("../view/table-view.js").TableView} TableView */
/** @typedef {import("./selection.js").Hand} Hand */
/** @typedef {import("./selection.js").Plan} Plan */
/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("/static/js/lib/types.js").Json} Json */

const ARCS = ["front", "flank", "rear", "flank"];
const ARC_DEPTH = 2.2;

/**
 * @param {SVGElement} ground Under the figures.
 * @param {SVGElement} over
 * @param {TableView} view
 * @param {Hand} hand
 */
export function drawAim(ground, over, view, hand) {
  const { aim, plan, box } = hand;
  const enemy = plan && struck(plan);
  const { ready } = hand;
  view.mark({
    selected: hand.selection,
    targets: hand.open ? (hand.ability?.targets ?? openTargets(hand)) : [],
    hovered: aim?.id ?? null,
    spent: hand.own.filter((id) => id in hand.left && !ready.includes(id)),
  });
  const shown = enemy ?? (hand.tool === "orders" && hand.isEnemy(aim?.id ?? null) && aim?.id);
  fill(ground, shown ? arcs(hand.figure(shown)) : []);
  fill(
    over,
    hidden(hand),
    plan && planMarks(view, hand, plan),
    aim?.pinned && !aim.id && circle(aim.at, 0.35, "cursor"),
    hand.tool === "ruler" && ruler(view, hand),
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
 * @returns {Json | undefined}
 */
export function leadingPath(plan) {
  /** @type {Json[]} */
  const paths = Object.values(plan.paths ?? {}).sort((a, b) => a.cost - b.cost);
  const striking = paths.filter((it) => it.odds && it.odds.target === struck(plan));
  return striking[0] ?? paths.at(-1);
}

/** @param {Hand} hand */
function openTargets(hand) {
  const targets = Object.entries(hand.lone?.targets ?? {});
  return targets.filter(([, it]) => !it.attack.why || !it.shoot.why).map(([id]) => id);
}

/** @param {Json} figure */
function arcs({ at, radius, facing }) {
  const r = radius + ARC_DEPTH;
  return ARCS.map((name, quarter) => {
    const [from, to] = [-45, 45].map((by) => along(at, facing + quarter * 90 + by, r));
    return svg("path", { d: `M${at}L${from}A${r},${r} 0 0 1 ${to}Z`, class: `arc ${name}` });
  });
}

/**
 * A stroke through each enemy that is in range but out of sight.
 * @param {Hand} hand
 */
function hidden(hand) {
  const choices = hand.open && hand.tool === "orders" && hand.choices[hand.shooter ?? ""];
  if (!choices || Object.keys(choices.disengage.caught).length) return [];
  return Object.entries(choices.targets)
    .filter(([, it]) => it.hidden_by && it.distance <= choices.missile.range)
    .map(([id]) => circle(hand.figure(id).at, hand.figure(id).radius, "unseen"));
}

/**
 * @param {TableView} view
 * @param {Hand} hand
 * @param {Plan} plan
 */
function planMarks(view, hand, plan) {
  const { aim } = plan;
  if (plan.kind === "turn") {
    return plan.figures.flatMap((/** @type {string} */ id) => [
      view.ghost(id, hand.figure(id).at, plan.face),
      arrow(hand.figure(id).at, plan.face, hand.figure(id).radius),
    ]);
  }
  if (plan.kind === "use") {
    const at = plan.target ? hand.figure(plan.target).at : aim.at;
    const name = plan.orders.length ? "spell-area" : "spell-area barred";
    return [circle(at, Math.max(hand.ability?.radius, 0.6), name)];
  }
  const target = aim.id && hand.figure(aim.id);
  const barred = Object.keys(plan.left_out).filter((id) => target && hand.figure(id).missile);
  return [
    ...Object.entries(plan.paths).flatMap(([id, told]) => way(view, hand, id, told, aim.face)),
    ...barred.map((id) => line([hand.figure(id).at, target.at], "shot barred")),
    ...plan.strikes.map((/** @type {Json} */ it) =>
      line([hand.figure(it.figure).at, target.at], "shot"),
    ),
    ...captions(view, hand, plan),
  ];
}

/**
 * @param {TableView} view
 * @param {Hand} hand
 * @param {string} id
 * @param {Json} told
 * @param {number | undefined} face
 */
function way(view, hand, id, { path, farthest, chance, odds, wakes }, face) {
  const figure = hand.figure(id);
  const end = path.at(-1);
  const walked = path.length > 1 ? heading(path.at(-2), end) : figure.facing;
  const facing = face ?? (odds ? heading(end, hand.figure(odds.target).at) : walked);
  return [
    chance === 0 && line(path, "way beyond"),
    line(farthest, wakes.length ? "way alarming" : "way"),
    chance === 0 && circle(farthest.at(-1), 0.25, "cursor"),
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
 * @param {Hand} hand
 * @param {Plan} plan
 */
function captions(view, hand, plan) {
  const lead = leadingPath(plan);
  const { at, radius } = plan.aim.id ? hand.figure(plan.aim.id) : { ...plan.aim, radius: 0 };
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
 * @param {Hand} hand
 */
export function measured(hand) {
  const [from, to = hand.aim] = hand.ruler;
  if (!from || !to) return null;
  const [a, b] = [from, to].map((it) => (it.id ? hand.figure(it.id) : { at: it.at, radius: 0 }));
  const towards = heading(a.at, b.at);
  const length = Math.max(0, distance(a.at, b.at) - a.radius - b.radius);
  const start = along(a.at, towards, a.radius);
  return { start, towards, length };
}

/**
 * @param {TableView} view
 * @param {Hand} hand
 */
function ruler(view, hand) {
  const told = measured(hand);
  if (!told) return hand.ruler.map((it) => circle(it.at, 0.35, "cursor"));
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
