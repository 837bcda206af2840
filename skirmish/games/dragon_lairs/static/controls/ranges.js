// What the selection could do, drawn under the figures: its reach, its range and its blind ground.

import { fill, svg } from "/static/js/lib/dom.js";
import { signed } from "/static/js/lib/words.js";
import { distance, heading } from "/static/js/boards/common/shapes.js";
import { along, middle } from "./plane.js";

/** @import { AbilityChoice, FigurePreview } from "../wire.js" */
/** @typedef {import("../view/table-view.js").TableView} TableView */
/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {import("./plane.js").Point} Point */

const FAR = 400;
let clips = 0;

/** @type {(at: Point, r: number, name: string) => SVGElement} */
export const circle = (at, r, name) => svg("circle", { cx: at[0], cy: at[1], r, class: name });

/** @type {(corners: Point[], name: string) => SVGElement} */
export const line = (corners, name) => svg("polyline", { points: corners.join(" "), class: name });

/** @type {(corners: Point[], name: string) => SVGElement} */
const shape = (corners, name) => svg("polygon", { points: corners.join(" "), class: name });

/**
 * @param {SVGElement} outline
 * @param {import("/static/js/lib/dom.js").Children} children
 */
function clipped(outline, children) {
  const id = `orders-clip-${clips++}`;
  return [svg("clipPath", { id }, outline), svg("g", { "clip-path": `url(#${id})` }, children)];
}

/**
 * @param {SVGElement} layer
 * @param {TableView} view
 * @param {Selection} selection
 */
export function drawRanges(layer, view, selection) {
  if (!selection.open || !selection.ids.length) return void fill(layer);
  const [width, height] = selection.scene.table;
  const marks = selection.ability
    ? castingReach(selection, selection.ability)
    : selection.tool === "orders"
      ? [...shooting(view, selection), ...reach(view, selection)]
      : [];
  fill(layer, clipped(svg("rect", { width, height }), marks));
}

/**
 * @param {Selection} selection
 * @param {AbilityChoice} ability
 */
function castingReach(selection, ability) {
  const { at, radius } = selection.figure(selection.ids[0]);
  const targets = ability.targets.map((id) => selection.figure(id));
  return [
    ...(ability.target === "self" ? [] : [circle(at, radius + ability.reach, "spell-reach")]),
    ...targets.map((it) => circle(it.at, it.radius + 0.5, "spell-area")),
  ];
}

/**
 * @param {TableView} view
 * @param {Selection} selection
 */
function reach(view, selection) {
  const areas = selection.reach?.areas ?? [];
  const facing = selection.figure(selection.ids[0]).facing;
  return areas.flatMap(({ steps, outline }) => {
    const corner = outline[Math.round(((facing + 315) / 360) * outline.length) % outline.length];
    const label = steps > 2 ? [view.label(corner, String(steps), "note small")] : [];
    return [shape(outline, areas.length === 1 ? "reach rolled" : "reach"), ...label];
  });
}

/**
 * @param {TableView} view
 * @param {Selection} selection
 */
function shooting(view, selection) {
  const choices = selection.choices[selection.shooter ?? ""];
  if (!choices?.missile || Object.keys(choices.disengage.caught).length) return [];
  const { at, radius, facing } = selection.figure(choices.figure);
  const { range, bands } = choices.missile;
  const edge = () => circle(at, radius + range, "range");
  const shadows = svg("g", { class: "blind" }, blindGround(selection, choices));
  return [
    edge(),
    ...clipped(edge(), shadows),
    ...bands.flatMap(([limit, attack, damage]) => [
      circle(at, radius + limit, "band"),
      view.label(
        along(at, facing + 20, radius + limit - 2),
        signed(attack) + (damage ? ` / ${signed(damage)}` : ""),
        "note small band-note",
      ),
    ]),
  ];
}

/**
 * The shadows of rock and of bases outside the formation. The server says who is hidden (B3).
 * @param {Selection} selection
 * @param {FigurePreview} choices
 */
function blindGround(selection, choices) {
  const eye = selection.figure(choices.figure).at;
  /** @type {(...corners: Point[]) => SVGElement} */
  const behind = (a, b) => {
    const far = [b, middle([a, b]), a].map((it) => along(eye, heading(eye, it), FAR));
    return shape([a, b, ...far], "");
  };
  const rocks = selection.scene.terrain.flatMap((it) => (it.blocks_sight ? [it.outline] : []));
  const bases = selection.standing
    .filter((id) => !choices.formation.includes(id) && !selection.figure(id).airborne)
    .map((id) => {
      const { at, radius } = selection.figure(id);
      const away = distance(eye, at);
      const half = (Math.asin(Math.min(1, radius / away)) * 180) / Math.PI;
      const tangent = Math.sqrt(Math.max(0, away ** 2 - radius ** 2));
      return behind(...[-half, half].map((by) => along(eye, heading(eye, at) + by, tangent)));
    });
  const walls = rocks.flatMap((it) =>
    it.map((corner, i) => behind(corner, it.at(i - 1) ?? corner)),
  );
  return [...walls, ...bases];
}
