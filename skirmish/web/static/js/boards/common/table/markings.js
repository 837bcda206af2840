// What is marked on the ground and changes in play: zones, exits, lairs' rings, loot, the fallen.

import { svg } from "../../../lib/dom.js";
import { bearing, circle, emblem, label, sideColour, towards, upright } from "../shapes.js";

/** @import { TableScene, TableSide } from "./types.js" */

const EXIT_DEPTH = 1.6;
const ARROW_EVERY = 5;

/**
 * Each layer as what it shows and how, so that it is redrawn only when the former changes.
 * @type {{facts: (scene: TableScene) => unknown, paint: (scene: TableScene) => SVGElement[]}[]}
 */
export const MARKINGS = [
  { facts: (scene) => scene.phase === "deployment", paint: zones },
  { facts: () => true, paint: exits },
  { facts: (scene) => scene.lairs, paint: lairs },
  { facts: (scene) => fallen(scene).map((it) => it.at), paint: graves },
  { facts: (scene) => scene.dropped, paint: dropped },
];

/**
 * @param {TableSide} side
 * @param {string} className
 * @param {...import("../../../lib/dom.js").Children} children
 */
function coloured(side, className, ...children) {
  return svg("g", { class: className, style: { "--side": sideColour(side?.seat) } }, ...children);
}

/** @param {TableScene} scene */
function zones(scene) {
  if (scene.phase !== "deployment") return [];
  return Object.values(scene.sides).map((side) => {
    const [[x, y], [east, north]] = side.zone;
    const edge = y + north > scene.table[1] ? y : north;
    return coloured(
      side,
      "zone",
      svg("rect", { x, y, width: east - x, height: north - y }),
      label([(x + east) / 2, edge], side.name, `place ${edge === y ? "below" : "above"}`),
    );
  });
}

/** @param {TableScene} scene */
function exits({ sides, table: [width, height] }) {
  /** @type {Record<string, [number[], number, number]>} An edge's middle, bearing and length. */
  const edges = {
    north: [[width / 2, height], 90, width],
    south: [[width / 2, 0], 270, width],
    east: [[width, height / 2], 0, height],
    west: [[0, height / 2], 180, height],
  };
  return Object.values(sides).flatMap((side) =>
    side.exits.map((edge) => {
      const [middle, out, length] = edges[edge];
      const arrows = Array.from({ length: length / ARROW_EVERY }, (_, it) => {
        return `M-1.1 ${(it + 0.5) * ARROW_EVERY - length / 2 - 0.6}l.6 .6-.6 .6`;
      });
      const strip = svg(
        "g",
        { transform: `translate(${middle}) rotate(${out})` },
        svg("rect", { x: -EXIT_DEPTH, y: -length / 2, width: EXIT_DEPTH, height: length }),
        svg("path", { d: arrows.join("") }),
      );
      return coloured(side, "exit", svg("title", {}, `${side.name} escape by this edge`), strip);
    }),
  );
}

/** @param {TableScene} scene */
function lairs(scene) {
  const middle = scene.table.map((it) => it / 2);
  return Object.values(scene.lairs).map((lair) => {
    const inward = bearing(lair.at, middle);
    /**
     * @param {number} within Steps from the lair's edge.
     * @param {string} meaning
     * @param {string} className
     */
    const ring = (within, meaning, className) =>
      svg(
        "g",
        { class: `ring ${className}` },
        circle(lair.at, lair.radius + within, ""),
        label(
          towards(lair.at, inward + within * 1.2, lair.radius + within),
          `${within} · ${meaning}`,
        ),
      );
    const wild = !["defect", "gone", "dead"].includes(lair.behaviour);
    const toWin = !["won", "none"].includes(lair.hoard);
    const hoardAt = { home: towards(lair.at, 270, lair.radius * 0.7), dropped: lair.dropped_at }[
      /** @type {string} */ (lair.hoard)
    ];
    const loot = [`${lair.coins} coins`, ...lair.items.map((it) => it.name)];
    return svg(
      "g",
      { class: "lair" },
      wild && lair.rings.map((it) => ring(it.within, it.state, "alarm")),
      toWin && ring(lair.won_from, "carry clear", "clear"),
      hoardAt &&
        upright(hoardAt, "loot", svg("title", {}, loot.join(", ")), emblem(4.6, "decor", "hoard")),
      label(towards(lair.at, 270, lair.radius + 0.5), lair.name, "place below"),
      // A monster that shows its mind bears its state with it.
      !lair.mind &&
        label(towards(lair.at, 90, lair.radius), lair.state, `mood above ${lair.behaviour}`),
    );
  });
}

/** @param {TableScene} scene */
function fallen(scene) {
  return Object.values(scene.figures).filter((it) => it.presence === "fallen");
}

/** @param {TableScene} scene */
function graves(scene) {
  return fallen(scene).map(({ at, name, radius, side }) =>
    coloured(
      scene.sides[side ?? ""],
      "grave",
      svg("title", {}, `${name} fell here`),
      circle(at, radius * 0.7, ""),
      upright(at, "", emblem(radius, "icon", "skull")),
    ),
  );
}

/** @param {TableScene} scene */
function dropped(scene) {
  return scene.dropped.map(({ at, id, name }) =>
    upright(at, "loot", svg("title", {}, name), circle([0, 0], 1.1, ""), emblem(1.6, "item", id)),
  );
}
