// A figure as a counter: its side's colour, its emblem, and its front if it has one.

import { artHref } from "/static/js/lib/art.js";
import { set, svg } from "/static/js/lib/dom.js";
import { colours, emblemHref } from "../emblems.js";

/** @import { BoardFigure, BoardScene } from "../wire.js" */
/** @typedef {import("/static/js/boards/grid/cells.js").Point} Point */
/** @typedef {BoardFigure} Figure */

/** @type {Record<string, string>} */
const FRONTS = {
  facing: "M0-.485L.21-.28Q0-.35-.21-.28z",
  fixed: "M-.33-.3Q0-.62.33-.3L.27-.24Q0-.47-.27-.24z",
};

export class Token {
  /**
   * @param {BoardScene} scene
   * @param {Figure} figure
   */
  constructor(scene, figure) {
    const side = scene.sides[figure.side];
    const troop = side.troops[figure.unit];
    // Each layer is a thick line with round ends: a disc, or for long horse a lozenge.
    this.body = ["shadow", "edge", "rim", "face"].map((it) => svg("path", { class: it }));
    this.front = svg("path", { class: "front", d: scene.fronts && FRONTS[scene.fronts] });
    const box = (/** @type {number} */ x, y = x, size = -2 * x) => ({ x, y, width: size, height: size }); // prettier-ignore
    const crowded = Object.keys(scene.sides).length > 2;
    this.device = svg(
      "g",
      {},
      svg("use", { class: "emblem", href: emblemHref(troop), ...box(-0.26) }),
      crowded &&
        svg("use", { class: "seat", href: artHref("side", side.seat), ...box(0.2, 0.2, 0.22) }),
    );
    const attributes = { class: `counter ${troop.heavy ? "heavy" : ""}`, style: colours(side) };
    this.node = svg("g", attributes, this.body, this.front, this.device);
  }

  /**
   * @param {Point[]} points Its head, and its tail if it is long.
   * @param {number} angle
   */
  place([head, tail = head], angle) {
    for (const layer of this.body) set(layer, { d: `M${head}L${tail}` });
    set(this.front, { transform: `translate(${head}) rotate(${angle})` });
    const middle = head.map((it, axis) => (it + tail[axis]) / 2);
    set(this.device, { transform: `translate(${middle})` });
    return this;
  }
}
