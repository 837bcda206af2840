// The armies, drawn on a tabletop with nothing else on it. A base's own x runs ahead.

import { fill, set, svg } from "/static/js/lib/dom.js";
import * as shapes from "/static/js/boards/common/shapes.js";
import { Tabletop } from "/static/js/boards/common/table/tabletop.js";

/** @import { Scene, SceneUnit } from "./wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */

const { bearing, circle, distance, emblem, label, sideColour, towards, upright } = shapes;
const FINGER = 0.35; // Steps outside a base that still point at it.
/** @type {Record<string, {name: string, icon: string, key: string, effect: string}>} */
export const ORDERS = {
  "shield-wall": {
    name: "Shield wall",
    icon: "shield",
    key: "w",
    effect: "+1 defence, half movement",
  },
  charge: { name: "Charge", icon: "sword", key: "c", effect: "+2 movement, +1 attack on contact" },
  "fall-back": {
    name: "Fall back",
    icon: "undo",
    key: "f",
    effect: "Leave the melee by a full move",
  },
};

export class Field {
  /** Empty until one is drawn. */
  scene = /** @type {Scene} */ ({});
  /** @type {Map<string, SVGElement>} */
  pieces = new Map();
  marks = svg("g", { class: "marks" });
  effects = svg("g", { class: "effects" });
  #armies = svg("g");

  /** @param {HTMLElement} stage */
  constructor(stage) {
    /** @type {Tabletop<import("/static/js/boards/common/table/types.js").TableScene>} */
    this.view = new Tabletop(stage);
    this.view.over.append(svg("g", { class: "wall" }, this.#armies, this.marks, this.effects));
  }

  /** @returns {SceneUnit[]} One that has no place yet is at the table's very corner. */
  get standing() {
    return Object.values(this.scene.units).filter((it) => it.figures && (it.at[0] || it.at[1]));
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.scene = scene;
    const sides = Object.fromEntries(
      Object.values(scene.sides).map((it) => [it.id, { ...it, exits: [] }]),
    );
    this.view.draw({ ...scene, sides, terrain: [], dropped: [], lairs: {}, figures: {} });
    // Archers go underneath, as they stand just where a leader's badge hangs.
    const units = this.standing.sort((one, other) => Number(other.archer) - Number(one.archer));
    this.pieces = new Map(units.map((unit) => [unit.id, this.#piece(unit)]));
    fill(this.#armies, [...this.pieces.values()]);
  }

  /** @param {Point} at */
  unitAt(at) {
    /** @param {SceneUnit} unit */
    const outside = (unit) => {
      const [x, y] = towards([0, 0], bearing(unit.at, at) - unit.facing, distance(unit.at, at));
      return Math.max(Math.abs(x) - unit.depth / 2, Math.abs(y) - unit.width / 2);
    };
    const near = this.standing.filter((it) => outside(it) <= FINGER);
    return near.sort((one, other) => outside(one) - outside(other)).at(0);
  }

  /**
   * Put a piece somewhere until the next scene is drawn.
   * @param {SceneUnit} unit
   */
  shift(unit) {
    const piece = this.#piece(unit);
    this.pieces.get(unit.id)?.replaceWith(piece);
    this.pieces.set(unit.id, piece);
  }

  /**
   * @param {SceneUnit} unit
   * @param {string} className
   * @param {number} [steps] How far outside the base.
   */
  outline(unit, className, steps = 0.15) {
    return set(slab(unit, className, steps), { transform: pose(unit) });
  }

  /** @param {SceneUnit} unit */
  base(unit) {
    const { seat } = this.scene.sides[unit.side];
    const [ahead, left] = [unit.depth / 2, unit.width / 2];
    const files = Math.ceil(unit.strength / 2);
    const shields = Array.from({ length: unit.figures }, (_, it) => {
      const x = unit.archer ? -0.04 : it < files ? 0.42 : -0.5;
      return shield([x, (it % files) - (files - 1) / 2], seat, unit.archer);
    });
    const edge = `M${ahead - 0.06} ${-left}V${left}M${ahead} -.22l.24 .22-.24 .22z`;
    return svg(
      "g",
      {
        class: `block ${unit.command ?? ""}`,
        transform: pose(unit),
        style: { "--side": sideColour(seat) },
      },
      slab(unit, "shade", 0.1),
      slab(unit, "turf", 0),
      shields,
      !unit.archer && svg("path", { class: "front", d: edge }),
    );
  }

  /** @param {SceneUnit} unit */
  #piece(unit) {
    const { leaders, omens, phase, turn } = this.scene;
    /** @type {[string, string, number][]} Each badge's class, icon and wounds left. */
    const badges = Object.values(leaders)
      .filter((it) => it.unit === unit.id && !it.dead)
      .map((it) => [it.rank, it.rank === "chief" ? "flag" : "star", it.dies_at - it.wounds]);
    if (unit.command) badges.push(["order", ORDERS[unit.command].icon, 0]);
    if (omens.favoured === unit.id) badges.push(["order", "laurel", 0]);
    const behind = towards(unit.at, unit.facing, -unit.depth / 2 - 0.2);
    const spent = unit.side === turn && (phase === "shooting" ? unit.shot : unit.moved);
    return svg(
      "g",
      { class: `piece ${spent ? "spent" : ""}`, "data-unit": unit.id },
      svg("title", {}, `${unit.name}: ${unit.figures} of ${unit.strength}`),
      this.base(unit),
      badges.map(([kind, icon, life], at) =>
        upright(
          towards(behind, unit.facing + 90, (at - (badges.length - 1) / 2) * 1.3),
          `standard ${kind}`,
          circle([0, 0], 0.56, ""),
          emblem(0.75, "icon", icon),
          Array.from({ length: life }, (_, it) =>
            circle([(it - (life - 1) / 2) * 0.32, 0.58], 0.15, "life"),
          ),
        ),
      ),
    );
  }

  /**
   * @param {SceneUnit} unit
   * @param {string} text
   */
  caption(unit, text) {
    return label(unit.at, text, "caption");
  }
}

/** @param {SceneUnit} unit */
function pose({ at, facing }) {
  return `translate(${at}) rotate(${facing})`;
}

/**
 * @param {SceneUnit} unit
 * @param {string} className
 * @param {number} steps
 */
function slab({ width, depth }, className, steps) {
  const [long, wide] = [depth + 2 * steps, width + 2 * steps];
  const box = { x: -long / 2, y: -wide / 2, width: long, height: wide, rx: steps + 0.06 };
  return svg("rect", { class: className, ...box });
}

/**
 * A round shield, painted with its side's own shape: a ring or a lozenge.
 * @param {Point} at
 * @param {number} seat
 * @param {boolean} archer
 */
function shield(at, seat, archer) {
  const device = seat
    ? svg("path", { class: "device", d: "M.34 0 0 .34-.34 0 0-.34z" })
    : circle([0, 0], 0.23, "band");
  return svg(
    "g",
    { transform: `translate(${at}) scale(${archer ? 0.75 : 1})` },
    svg("path", { class: "arms", d: archer ? "M.3-.6Q1 0 .3 .6zM.3 0H.95" : "M-.3-.44H.75" }),
    circle([0, 0], 0.41, "boards"),
    device,
    circle([0, 0], 0.1, "boss"),
  );
}
