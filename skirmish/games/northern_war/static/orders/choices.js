// What the cell in hand could do to, or on, any other. All of it is read from previews.

import { FACINGS, STEPS, cellName, offset, parseCell } from "/static/js/boards/grid/cells.js";

/** @import { Facing } from "../types.js" */
/** @import { CellPreview, LossOdds, MeleeOdds, MoveChoice, MovePreview, Orders, Scene, SceneUnit } from "../wire.js" */

/**
 * The cell in hand.
 * @typedef {object} Go
 * @property {string} cell
 * @property {string[]} lines Those that go, if not all.
 * @property {SceneUnit[]} units
 * @property {CellPreview} can The cell's preview.
 * @property {Map<MoveChoice, MovePreview>} ahead The previews of its moves, as far as they have been asked for.
 */
/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} key
 * @property {Orders} order
 * @property {string[]} path
 * @property {Facing} facing
 * @property {string} [target]
 * @property {LossOdds | null} [spread] Of the figures lost.
 * @property {LossOdds | null} [walls] The spread of hits on a fortification.
 * @property {MeleeOdds | null} [melee]
 * @property {boolean} [extra] It needs the die for the extra cell (N14).
 * @property {MoveChoice} [move] The entry of the preview's `moves`.
 */

const LONGEST_MOVE = 4;

/**
 * @param {Go} go
 * @param {string[]} steps
 */
export function moveOf({ cell, lines }, steps) {
  return { cell, steps, lines };
}

/**
 * The moves that end on a cell: the one that keeps its facing first, and then the cheapest.
 * @param {Go} go
 * @param {string} cell
 * @returns {MoveChoice[]}
 */
export function movesTo({ can, units }, cell) {
  const cost = (/** @type {MoveChoice} */ it) => (it.facing === units[0].facing ? 0 : it.spent + 1);
  return can.moves.filter((it) => it.to === cell).sort((a, b) => cost(a) - cost(b));
}

/**
 * A move as a choice, or as two if it ends in a melee and may fire first.
 * @param {Go} go
 * @param {MoveChoice} move
 * @returns {Choice[]}
 */
export function marches(go, move) {
  const path = [go.cell, ...move.steps.filter((it) => !FACINGS.some((facing) => facing === it))];
  const order = { move: moveOf(go, move.steps) };
  const choice = { key: "M", order, path, facing: move.facing, move };
  const { melee, volleys } = go.ahead.get(move) ?? {};
  if (!move.fights) return [{ ...choice, label: `Move to ${move.to}, facing ${move.facing}` }];
  return assaults({ ...choice, label: "", target: move.fights, melee }, volleys?.[move.fights]);
}

/**
 * @param {Choice} choice
 * @param {unknown} mayFire
 * @returns {Choice[]}
 */
function assaults(choice, mayFire) {
  const { move, charge } = choice.order;
  const how = `from ${choice.path.at(-1)}${choice.extra ? ", on a 4-6" : ""}`;
  const plain = { ...choice, label: `Charge ${how}`, key: "C" };
  const firing = {
    move: move && { ...move, volley: true },
    charge: charge && { ...charge, volley: true },
  };
  const first = { ...choice, label: `Fire first and charge ${how}`, key: "F", order: firing };
  return mayFire ? [first, plain] : [plain];
}

/**
 * Every way to hurt a cell: the best melee first, and the shots last.
 * @param {Go} go
 * @param {string} target
 * @returns {Choice[]}
 */
export function attacksOn(go, target) {
  const { cell, can, units } = go;
  const { charges, moves } = can;
  const here = { path: [cell], facing: units[0].facing, target };
  const loaded = units.some((it) => it.loaded && !it.fired);
  const direct = charges
    .filter((it) => it.melee.target === target)
    .map(({ by, extra, melee }) => {
      const choice = { ...here, label: "", key: "", order: { charge: { cell, by } }, extra, melee };
      return by
        ? assaults({ ...choice, path: [cell, by] }, loaded)
        : assaults(choice, can.volleys[target]);
    });
  const marched = moves.filter((it) => it.fights === target).map((it) => marches(go, it));
  const from = (/** @type {Choice[]} */ [way]) => way.path.at(-1);
  const worth = (/** @type {Choice[]} */ [way]) => (way.melee?.win ?? 0) / (way.extra ? 2 : 1);
  const fights = [...marched, ...direct]
    .filter((way, at, all) => at === all.findIndex((it) => from(it) === from(way)))
    .sort((a, b) => worth(b) - worth(a));
  const fire = can.fire[target] ?? {};
  const struck = [fire.troops && "troops", fire.walls && "walls"].filter(Boolean);
  const shots = [
    {
      label: `Volley at ${target}`,
      key: "V",
      spread: can.volleys[target],
      order: { volley: { cell, target } },
    },
    {
      label: `Fire ${fire.shot} at the ${struck.join(" and ")} on ${target}`,
      key: "F",
      spread: fire.troops,
      walls: fire.walls,
      order: { fire: { cell, target } },
    },
  ].filter((it) => it.spread || it.walls);
  return [...fights.flat(), ...shots.map((it) => ({ ...here, ...it }))];
}

/**
 * @param {Go} go
 * @returns {string[]}
 */
export function targetsOf({ can }) {
  const fought = [
    ...can.charges.map((it) => it.melee.target),
    ...can.moves.flatMap((it) => it.fights ?? []),
  ];
  return [...new Set([...fought, ...Object.keys({ ...can.volleys, ...can.fire })])];
}

/**
 * The plainest way towards a cell, for the server to say what is wrong with it.
 * @param {Go} go
 * @param {string} to
 */
export function attempt({ cell, units }, to) {
  const [across, up] = offset(cell, to);
  const sideways = STEPS[FACINGS.indexOf(units[0].facing)][0] ? !across : !up;
  const turn = across ? (across > 0 ? "east" : "west") : up > 0 ? "north" : "south";
  const length = Math.min(Math.max(Math.abs(across), Math.abs(up)), LONGEST_MOVE);
  const cells = Array.from({ length }, (_, step) =>
    cellName(
      parseCell(cell).map((start, axis) => {
        const far = [across, up][axis];
        return start + Math.sign(far) * Math.min(step + 1, Math.abs(far));
      }),
    ),
  );
  return sideways ? [turn, ...cells] : cells;
}

/**
 * The cells that an order would cost their go, and the guns their shot (N10).
 * @param {Scene} scene
 * @param {Orders} order
 * @returns {string[]}
 */
export function forfeitedBy(scene, order) {
  if (order.command) return [];
  if (order.end_turn) return scene.phase === "artillery" ? ownCells(scene) : scene.waiting;
  const { fire, volley, move, charge, form, reload, skip, make_up: makeUp } = order;
  const cell = (fire ?? volley ?? move ?? charge ?? form)?.cell ?? reload ?? skip;
  const cells = makeUp ? [makeUp.unit, makeUp.source].map((id) => scene.units[id].at) : [cell];
  const acting = cells.flatMap((it) => it ?? []);
  const gunnery = fire || (skip && scene.waiting.includes(skip));
  const closes = scene.phase === "artillery" && !gunnery;
  const leftward = scene.sides[scene.turn ?? ""].facing === "north" ? -1 : 1;
  const passed = (/** @type {string} */ cell) =>
    acting.some((it) => offset(it, cell)[0] * leftward > 0);
  const lost = closes
    ? [...scene.waiting, ...ownCells(scene).filter(passed)]
    : scene.waiting.filter(passed);
  return [...new Set(lost)].filter((it) => !acting.includes(it));
}

/** @param {Scene} scene */
function ownCells({ ranks, units, turn }) {
  return Object.keys(ranks).filter((it) => units[ranks[it][0]].side === turn);
}
