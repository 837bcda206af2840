// What a turn draws on the field: the queue, the reach of the cell in hand, and a choice.

import { svg } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";
import { arrow, badge, mark } from "/static/js/boards/grid/marks.js";
import { attacksOn, targetsOf } from "./choices.js";

/** @typedef {import("../field.js").Field} Field */
/** @typedef {import("./choices.js").Go} Go */

const SHORT = 0.3; // An arrow stops this far before its target's centre.

/**
 * Under the troops: where the cell can go, with a tick for each way that it can face there.
 * @param {Field} field
 * @param {Go} go
 */
export function reachMarks({ layout }, go) {
  const moves = go.can.moves.filter((it) => it.to !== go.cell);
  const ticks = moves.map(({ to, facing, fights }) =>
    svg("path", {
      class: fights ? "facing-tick fights" : "facing-tick",
      d: "M-.12-.3L0-.44L.12-.3z",
      transform: `translate(${layout.centre(to)}) rotate(${layout.angle(facing)})`,
    }),
  );
  return [
    mark(layout, go.cell, "square", "chosen"),
    ...[...new Set(moves.map((it) => it.to))].map((it) => mark(layout, it, "square", "reach")),
    ...targetsOf(go).map((it) => mark(layout, it, "square", "hostile")),
    ...ticks,
  ];
}

/**
 * Over the troops: each target, with the mean loss to a shot, or else the chance to win a melee.
 * @param {Field} field
 * @param {Go} go
 */
export function targetMarks(field, go) {
  return targetsOf(go).flatMap((cell) => {
    const attacks = attacksOn(go, cell);
    const mean = attacks.find((it) => it.spread)?.spread?.mean.toFixed(1);
    const text = mean ? `−${mean}` : percent(attacks[0].melee?.win ?? 0);
    return [mark(field.layout, cell, "outline", "target"), field.label(cell, text)];
  });
}

/**
 * Each waiting cell's place in the queue, or a cross if it would lose its go.
 * @param {Field} field
 * @param {string[]} queue
 * @param {string[]} forfeited
 */
export function queueMarks({ layout }, queue, forfeited) {
  return [
    ...queue.map((cell, at) => !forfeited.includes(cell) && badge(layout, cell, at + 1)),
    ...forfeited.map((cell) => mark(layout, cell, "cross", "forfeited")),
  ].filter((it) => it !== false);
}

/**
 * @param {Field} field
 * @param {Go} go
 * @param {import("./choices.js").Choice} choice
 */
export function choiceMarks(field, go, { path, facing, target, melee, move }) {
  const { layout } = field;
  const end = path[path.length - 1];
  // What could be fired at from there.
  const volleys = Object.keys((!target && move && go.ahead.get(move)?.volleys) || {});
  return [
    ...(path.length > 1
      ? [field.ghost(go.cell, end, facing), arrow(layout, path, "pointed", SHORT)]
      : []),
    ...(target ? [arrow(layout, [end, target], melee ? "planned" : "planned shot", SHORT)] : []),
    ...volleys.map((it) => mark(layout, it, "sight", "hostile")),
  ];
}
