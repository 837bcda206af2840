// What the troops stand on: the country, each army's rear, and the works.

import { set, svg } from "/static/js/lib/dom.js";
import { scatter } from "/static/js/boards/common/shapes.js";
import { area } from "/static/js/boards/grid/marks.js";
import { colours, placed, sign } from "./signs.js";

/** @import { Scene } from "./wire.js" */
/** @typedef {import("/static/js/boards/grid/cells.js").Layout} Layout */

const TREES = [[-25, -26], [22, -28], [0, -2], [-27, 22], [26, 21]]; // prettier-ignore
const TUFT = "m-7 0l-3-6m7 6l-1-9m5 9l2-8m2 8l5-5";

/**
 * All that no event changes.
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function paintCountry(scene, layout) {
  const terrain = Object.entries(scene.terrain);
  const at = (/** @type {string} */ cell) => ({ transform: placed(layout.centre(cell)) });
  // The washes overlap, so that neighbouring cells make one wood or one water.
  const washes = terrain.map(
    ([cell, { look }]) =>
    svg("rect", { class: `wash-${look}`, x: -53, y: -53, width: 106, height: 106, rx: 24, ...at(cell) }), // prettier-ignore
  );
  const features = terrain.map(([cell, { look }]) => {
    const chance = scatter(cell);
    const tree = (/** @type {number[]} */ [x, y]) =>
      sign("wood", chance(38, 48), x + chance(-5, 5), y + chance(-4, 4));
    return svg("g", at(cell), look === "wood" ? TREES.map(tree) : sign("water", 84));
  });
  return [grass(scene, layout), ...washes, ...features, rose(layout)];
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 */
function grass(scene, layout) {
  const [chance, [width, height]] = [scatter(String(scene.scenario)), layout.size];
  const tuft = () => `M${chance(20, 100 * width - 20)} ${chance(20, 100 * height - 20)}${TUFT}`;
  const d = Array.from({ length: (width * height) / 2 }, tuft).join("");
  return svg("path", { class: "grass", d, transform: placed([0, 0]) });
}

/**
 * A compass rose, as facings are named by it however the board is turned.
 * @param {Layout} layout
 */
function rose(layout) {
  const transform = `${placed([layout.size[0] - 1, 1])} rotate(${layout.angle("north")})`;
  return svg("g", { transform }, sign("rose", 170));
}

/**
 * The deployment zones while they matter, and the rear cells.
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function paintRear(scene, layout) {
  const sides = scene.phase === "toss" ? [] : Object.values(scene.sides);
  return sides.map((side) => {
    const posts = Object.entries(side.rear).map(([post, cell]) =>
      svg(
        "g",
        { class: "post", transform: placed(layout.centre(cell)) },
        svg("rect", { x: -46, y: -46, width: 92, height: 92, "data-post": post, "data-at": cell }),
        scene.ranks[cell] ? sign(post, 32, -36, -36) : sign(post, 68, 0, -3),
      ),
    );
    const zone = scene.phase === "deployment" && area(layout, side.zone, "side-zone");
    return svg("g", { style: colours(side) }, zone, posts);
  });
}

/**
 * A work's walls, which go under its garrison, and its hits left, which go over.
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {string} cell
 */
export function paintWork(scene, layout, cell) {
  const { look, holder, hits_left: left } = scene.works[cell];
  const at = { transform: placed(layout.centre(cell)), style: colours(scene.sides[holder ?? ""]) };
  const walls = svg("g", { class: left ? "work" : "work breached", ...at });
  walls.append(sign(look, 112), ...(left ? [] : [sign("breach", 96)]));
  const shield = svg("path", { d: "M22-53h29v19q0 11-14.5 16Q22-23 22-34z" });
  const hits = svg("g", { class: "hits", ...at }, shield, svg("text", { x: 36.5, y: -37 }, left));
  return { walls: set(walls, { "data-work": cell, "data-hits": left }), hits: left > 0 && hits };
}
