// Smoke, shot and words over the field. Each takes itself away when it is done.

import { set, svg } from "/static/js/lib/dom.js";
import { bearing, between, distance, towards } from "/static/js/boards/common/shapes.js";
import { placed, sign } from "./signs.js";

/** @typedef {import("/static/js/boards/grid/cells.js").Point} Point */

const MS = { smoke: 1100, flight: 85, clash: 420, word: 1300 };

export class Effects {
  /**
   * @param {import("./field.js").Field} field
   * @param {import("./animations.js").WarAnimations} animations Whose pace they keep.
   */
  constructor(field, animations) {
    this.animations = animations;
    this.field = field;
  }

  /**
   * A bank of smoke, with a flash, that rolls from one cell towards another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} width In puffs.
   */
  smoke(from, to, width) {
    const angle = bearing(from, to);
    const across = Array.from({ length: width }, (_, at) => 17 * (at - (width - 1) / 2));
    const puffs = across.map((cy, at) => svg("circle", { cx: at % 2 ? 10 : 0, cy }));
    const d = across.map((y) => `M-12 ${y - 6}l46 6-46 6z`).join("");
    const flash = svg("path", { class: "flash", d });
    return this.#during(svg("g", { class: "smoke" }, puffs, flash), MS.smoke, (share) => {
      for (const puff of puffs) set(puff, { r: 11 + 15 * Math.sqrt(share) });
      set(flash, { opacity: Math.max(1 - 6 * share, 0) });
      const at = towards(from, angle, 0.5 + 0.3 * share);
      return { transform: `${placed(at)} rotate(${angle})`, opacity: 1 - share ** 2 };
    });
  }

  /**
   * One ball in an arc, or a flat spray of small ones.
   * @param {Point} from
   * @param {Point} to
   * @param {boolean} round
   */
  shot(from, to, round) {
    const spray = [[0, 0], [-14, -14], [-9, 15], [6, -28], [3, 29]]; // prettier-ignore
    const balls = (round ? [[0, 0]] : spray).map(([cx, cy]) =>
      svg("circle", { cx, cy, r: round ? 9 : 3.5 }),
    );
    const range = distance(from, to);
    return this.#during(svg("g", { class: "balls" }, balls), MS.flight * (range + 2), (share) => {
      const [x, y] = between(from, to, share);
      const height = round ? 0.4 * range * share * (1 - share) : 0;
      return { transform: `${placed([x, y - height])} rotate(${bearing(from, to)})` };
    });
  }

  /**
   * A sign that swells and fades: swords where lines meet, a burst where a ball lands.
   * @param {Point} at
   * @param {string} id
   * @param {number} size
   */
  burst(at, id, size) {
    return this.#during(svg("g", { class: "burst" }, sign(id, size)), MS.clash, (share) => ({
      transform: `${placed(at)} scale(${0.5 + 0.7 * share})`,
      opacity: 1 - share ** 4,
    }));
  }

  /**
   * Words that float up from a cell.
   * @param {string} cell
   * @param {string} text
   * @param {"loss" | "news" | "good"} [kind]
   * @param {number} [line] How far below the first words about the cell these go.
   */
  float(cell, text, kind = "news", line = 0) {
    const { layout } = this.field;
    const [x, y] = layout.centre(cell);
    // Long words are kept from running off the map.
    const half = Math.min(text.length * 0.08, layout.size[0] / 2);
    const inside = Math.max(half, Math.min(x, layout.size[0] - half));
    return this.#during(svg("text", { class: `word ${kind}` }, text), MS.word, (share) => ({
      transform: placed([inside, Math.max(y - 0.2, 0.5) + 0.42 * line - 0.55 * share]),
      opacity: 1 - share ** 6,
    }));
  }

  /**
   * @param {SVGElement} node
   * @param {number} duration
   * @param {(share: number) => import("/static/js/lib/dom.js").Attributes} attributes
   */
  #during(node, duration, attributes) {
    const show = (/** @type {number} */ share) => void set(node, attributes(share));
    show(0);
    this.field.effects.append(node);
    return this.animations.tween(duration, show, () => node.remove()).done;
  }
}
