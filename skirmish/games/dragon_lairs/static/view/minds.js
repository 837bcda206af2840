// What monsters show of their minds (V2), drawn under the figures. Amber is what one watches,
// red is whom it wants and what it has marked, and a pale dashed arrow is where it is going.

import { set, svg } from "/static/js/lib/dom.js";
import {
  bearing,
  circle,
  distance,
  label,
  polygon,
  towards,
} from "/static/js/boards/common/shapes.js";
import { sector } from "./areas.js";

/** @import { FigureShown, IntentShown, LairShown, MarkShown, MindShown, WatchShown } from "../wire.js" */
/** @typedef {import("./table-view.js").DrawnScene} DrawnScene */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */

const NOISES = { march: "marching", melee: "melee", instrument: "music" };
const HEAD = 1.5;

/** @param {string} state */
export const spoken = (state) => state.replaceAll("-", " ");

/** @param {DrawnScene} scene */
export function paintMinds(scene) {
  const { figures } = scene;
  const minds = Object.entries(scene.lairs).flatMap(([id, lair]) => {
    const [mind, monster] = [lair.mind, figures[id]];
    if (!mind || !monster) return [];
    const playing = ["turn", "monsters"].includes(scene.phase);
    return svg(
      "g",
      { class: "mind", "data-mind": id },
      !monster.side && watched(mind.watch, lair, monster),
      playing && plans(mind, monster, figures),
      mood(lair, monster, playing ? mind.intent : null),
    );
  });
  const lurkers = Object.values(figures).filter((it) => it.seen_within !== undefined);
  return [...minds, ...lurkers.map(hidden)];
}

/**
 * @param {MindShown} mind
 * @param {FigureShown} monster
 * @param {Record<string, FigureShown>} figures
 */
function plans({ pack, mark, intent, held }, monster, figures) {
  const captive = held && figures[held.figure];
  return svg(
    "g",
    {},
    pack.map((it) => figures[it] && stroke(monster.at, figures[it].at, "tether")),
    mark && marked(mark, figures),
    intent && intended(intent, monster, figures),
    captive && [
      stroke(monster.at, captive.at, "grip"),
      circle(captive.at, captive.radius + 0.6, "caught"),
      beneath(captive, turnsLeft(held.turns), "doom"),
    ],
  );
}

/** @param {number | null} turns */
export function turnsLeft(turns) {
  return turns ? `Held: falls after ${turns} turn${turns === 1 ? "" : "s"} at the lair` : "Held";
}

/**
 * @param {WatchShown} watch
 * @param {LairShown} lair
 * @param {FigureShown} monster
 */
function watched({ sight, hearing, leash }, lair, { at, radius, facing }) {
  return [
    leash !== undefined && [
      circle(lair.at, leash, "leash"),
      label(towards(lair.at, facing + 65, leash), "goes no farther", "watch"),
    ],
    hearing && [
      circle(at, radius + hearing.within, "hearing"),
      label(
        towards(at, facing - 22, radius + hearing.within),
        `${hearing.within} · hears ${hearing.noises.map((it) => NOISES[it]).join(", ")}`,
        "watch",
      ),
    ],
    sight && [
      sector(
        at,
        radius + sight.within,
        facing,
        sight.arc,
        sight.arc < 360 ? "sight gaze" : "sight",
      ),
      label(towards(at, facing - 35, radius + sight.within), `${sight.within} · sees`, "watch"),
    ],
  ].flat();
}

/**
 * Its state, and the one that it is about to enter, over its head.
 * @param {LairShown} lair
 * @param {FigureShown} monster
 * @param {IntentShown | null} intent
 */
function mood(lair, monster, intent) {
  const next = intent && intent.state !== lair.state ? ` → ${spoken(intent.state)}` : "";
  const earned = monster.name === lair.name ? "" : `${monster.name}: `;
  const at = towards(monster.at, 90, monster.radius * 1.15);
  return label(at, earned + spoken(lair.state) + next, `mood above ${(intent ?? lair).behaviour}`);
}

/**
 * @param {IntentShown} intent
 * @param {FigureShown} monster
 * @param {Record<string, FigureShown>} figures
 */
function intended({ prey, goal }, monster, figures) {
  const quarry = figures[prey ?? ""];
  if (goal) return arrow(monster, { at: goal, radius: 0 }, "going");
  if (!quarry) return null;
  const reach = quarry.radius + 0.7;
  const ticks = [45, 135, 225, 315].map((it) =>
    stroke(towards(quarry.at, it, reach), towards(quarry.at, it, reach + 0.9), "quarry"),
  );
  return [
    arrow(monster, { at: quarry.at, radius: reach }, "wants"),
    circle(quarry.at, reach, "quarry"),
    ...ticks,
  ];
}

/**
 * @param {MarkShown} mark
 * @param {Record<string, FigureShown>} figures
 */
function marked({ name, at, outlines, caught }, figures) {
  // Its edge is often out of view, so the words go in its midst.
  const corners = outlines[0] ?? [at];
  const midst = [0, 1].map((axis) => {
    const values = corners.map((it) => it[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
  return [
    ...outlines.flatMap((it) => [polygon(it, "marked"), polygon(it, "marked-edge")]),
    ...caught.map((id) => circle(figures[id].at, figures[id].radius + 0.35, "caught")),
    label(midst, `Next turn: ${name}`, "doom"),
  ];
}

/** @param {FigureShown} figure */
function hidden(figure) {
  const { at, radius, seen_within: within = 0 } = figure;
  return svg(
    "g",
    { class: "mind" },
    circle(at, radius + within, "lurking"),
    beneath(figure, `hidden beyond ${within}`, "watch"),
  );
}

/**
 * From the edge of one base to the edge of another. Bases that touch need none.
 * @param {{at: Point, radius: number}} from
 * @param {{at: Point, radius: number}} to
 * @param {string} className
 */
function arrow(from, to, className) {
  const [way, length] = [bearing(from.at, to.at), distance(from.at, to.at) - to.radius];
  if (length < from.radius + HEAD) return null;
  const [start, neck, tip] = [from.radius, length - HEAD, length].map((it) =>
    towards(from.at, way, it),
  );
  const barbs = [90, -90].map((turn) => towards(neck, way + turn, HEAD * 0.6));
  return svg(
    "g",
    { class: `intent ${className}` },
    stroke(start, neck, "casing"),
    stroke(start, neck, "shaft"),
    polygon([tip, ...barbs], "head"),
  );
}

/** @type {(from: Point, to: Point, className: string) => SVGElement} */
const stroke = (from, to, className) => svg("path", { class: className, d: `M${from}L${to}` });

/** @type {(figure: FigureShown, text: string, className: string) => SVGElement} */
const beneath = ({ at, radius }, text, className) =>
  set(label(towards(at, 270, radius + 0.6), text, `${className} below`), { role: "note" });
