// Troops as a battle map shows them: a block for each line, over a label that stays upright.

import { set, svg } from "/static/js/lib/dom.js";
import { scatter } from "/static/js/boards/common/shapes.js";
import { colours, pill, placed, sign, total } from "./signs.js";

/** @import { Scene, ScenePiece, SceneUnit } from "./wire.js" */
/** @typedef {import("/static/js/boards/grid/cells.js").Point} Point */

const LIFT = 12; // The blocks stand this far above the cell's centre, clear of the label.
const FULL_LINE = 16; // The figures of a block at its longest.
const DEPTHS = [24, 19, 15]; // Of a block, by how many lines the cell has.
/** @type {Record<string, string>} Each key figure has its own shape, about the origin. */
const PIPS = {
  musician: "M-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0",
  sergeant: "M0-4.4L4.4 3.8h-8.8z",
  officer: "M0-5L4.6 0 0 5-4.6 0z",
  "standard-bearer": "M-3.8-3.8h7.6v7.6h-7.6z",
};

/** The lines of one cell. */
export class Troops {
  /**
   * @param {Scene} scene
   * @param {SceneUnit[]} units First line first.
   */
  constructor(scene, units) {
    const [front] = units;
    const drawing = front.arm === "gun" ? battery : front.formation === "square" ? square : lines;
    this.body = svg("g", {}, drawing(units));
    this.node = svg(
      "g",
      { class: "troops", style: colours(scene.sides[front.side]) },
      this.body,
      front.arm === "horse" && sign("horse", 30, 35, -35),
      label(scene, units),
    );
  }

  /**
   * @param {Point} at
   * @param {number} angle
   */
  place(at, angle) {
    set(this.node, { transform: placed(at) });
    set(this.body, { transform: `translate(0 ${-LIFT}) rotate(${angle})` });
    return this;
  }
}

/** @param {number} y Where the front is. */
function arrowhead(y) {
  return svg("path", { class: "front", d: `M-11 ${y}l11-12 11 12z` });
}

/**
 * @param {SceneUnit} unit
 * @param {number} y
 */
function pips(unit, y, x = 0, gap = 12) {
  /** @type {string[]} */
  const keys = unit.key_figures.filter((it) => it in PIPS);
  return keys.map((key, at) => {
    const transform = `translate(${x + (at - (keys.length - 1) / 2) * gap} ${y})`;
    return svg("path", { class: "pip", d: PIPS[key], transform });
  });
}

/** @param {SceneUnit[]} units */
function lines(units) {
  const depth = DEPTHS[units.length - 1] ?? 45 / units.length;
  const top = 5 - (units.length * (depth + 2)) / 2;
  const blocks = units.map((unit, at) => {
    const [y, half] = [top + at * (depth + 2), 22 + 14 * Math.min(unit.figures / FULL_LINE, 1)];
    const box = { x: -half, y, width: 2 * half, height: depth };
    return svg(
      "g",
      { class: unit.is_line ? "line" : "line weak" },
      svg("rect", { class: "block", ...box }),
      unit.arm === "horse" &&
        svg("path", { class: "mounted", d: `M${1 - half} ${y + depth - 1}H${half - 1}V${y + 1}z` }),
      pips(unit, y + depth / 2),
    );
  });
  const pikes = [-27, -18, 18, 27].map((x) => `M${x} ${top}v-10`).join("");
  const piked = total(units, "pikemen") > 0;
  return [piked && svg("path", { class: "pikes", d: pikes }), arrowhead(top), ...blocks];
}

/** @param {SceneUnit[]} units */
function square(units) {
  const bayonets = [-14, 0, 14].map((it) => `M${it}-35v8m0 54v8M-35 ${it}h8m54 0h8`).join("");
  // Each line's key figures stand on a face of their own.
  const keys = units.map((unit, at) =>
    svg("g", { transform: `rotate(${[0, 90, 270][at] ?? 180})` }, pips(unit, -21, 0, 9.5)),
  );
  return [
    svg("path", { class: "pikes", d: bayonets }),
    arrowhead(-26),
    svg("path", { class: "block", d: "M-28-28h56v56h-56zM-14-14v28h28v-28z" }),
    ...keys,
  ];
}

/** @param {SceneUnit[]} units */
function battery(units) {
  return units.map((unit, at) =>
    svg(
      "g",
      { transform: `translate(${(at - (units.length - 1) / 2) * 42})` },
      unit.key_figures.includes("gun") ? sign("cannon", 58, 0, -8) : arrowhead(19),
      svg("rect", { class: "block", x: -17, y: 19, width: 34, height: 13 }),
      pips(unit, 25.5),
    ),
  );
}

/**
 * The order marker, the figures, and what there is to fire.
 * @param {Scene} scene
 * @param {SceneUnit[]} units
 */
function label(scene, units) {
  const [{ arm, order }] = units;
  // Charges are rolled only when the battle begins (N2).
  const charges = scene.round ? total(units, "charges") : "?";
  const loaded = arm === "gun" ? charges !== 0 : units.some((it) => it.loaded);
  const rounds =
    arm === "gun"
      ? [svg("circle", { cx: 32, r: 13 }), svg("text", { x: 32 }, charges)]
      : [sign(loaded ? "loaded" : "unloaded", 23, 32)];
  return svg(
    "g",
    { class: "label", transform: "translate(0 35)" },
    svg("rect", { class: "paper", x: -45, y: -12, width: 90, height: 24, rx: 3 }),
    scene.options.orders && [
      svg("rect", { class: `order order-${order}`, x: -45, y: -12, width: 26, height: 24, rx: 3 }),
      sign(order, 21, -32),
    ],
    svg("text", { class: "strength" }, total(units, "figures")),
    svg("g", { class: loaded ? "rounds" : "rounds spent" }, rounds),
  );
}

/**
 * Stragglers or fugitives: men strewn about, with their number.
 * @param {Scene} scene
 * @param {SceneUnit[]} units Of one cell.
 * @param {boolean} aside They share the cell with troops in ranks.
 */
export function crowd(scene, units, aside) {
  const [count, chance] = [total(units, "figures"), scatter(units[0].id)];
  const state = units.some((it) => it.state === "fugitives") ? "fugitives" : "stragglers";
  const men = Array.from({ length: Math.min(count, 12) }, (_, at) => {
    // A sunflower's spiral keeps them apart without any rank or file.
    const [turn, far] = [at * 2.4 + chance(0, 0.4), aside ? 43 : 10.5 * Math.sqrt(at + 0.6)];
    const [x, y] = [far * Math.cos(turn), far * Math.sin(turn) * 0.8 - LIFT];
    const lean = state === "fugitives" ? chance(15, 40) : chance(-12, 12);
    return set(sign("man", 25), { transform: `translate(${x} ${y}) rotate(${lean})` });
  });
  const text = state === "fugitives" ? `${count}!` : count;
  const attributes = { class: `crowd ${state}`, style: colours(scene.sides[units[0].side]) };
  return svg("g", attributes, men, aside ? pill(text, 30, 8) : pill(text, 0, 35));
}

/**
 * A courier, limber, caisson or ladder, with the charges that it carries.
 * @param {Scene} scene
 * @param {ScenePiece} piece
 * @param {number} at Its place among the cell's pieces.
 * @param {number} count How many the cell has.
 * @param {boolean} aside It shares the cell with troops or a post, so keeps to the edge.
 */
export function counter(scene, piece, at, count, aside) {
  const radius = aside ? 13.5 : count > 1 ? 19 : 26;
  const turn = (2 * Math.PI * at) / count;
  const [x, y] = aside
    ? [at % 2 ? 39 : -39, 8 - Math.floor(at / 2) * Math.min(26, 96 / count)]
    : [-Math.cos(turn), -Math.sin(turn)].map((it) => (count > 1 ? 22 * it : 0));
  const moved = piece.moved && piece.side === scene.turn;
  return svg(
    "g",
    { class: moved ? "piece acted" : "piece", style: colours(scene.sides[piece.side]) },
    svg("circle", { class: piece.charges ? "laden" : null, cx: x, cy: y, r: radius }),
    sign(piece.kind, radius * 1.55, x, y),
    piece.charges > 0 && !aside && pill(piece.charges, x + radius * 0.8, y + radius * 0.8),
  );
}
