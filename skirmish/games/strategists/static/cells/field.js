// The figures on the grid, and the tracks that the last turn left.

import { fill, set, svg } from "/static/js/lib/dom.js";
import { GridView } from "/static/js/boards/grid/grid-view.js";
import { area, arrow, mark } from "/static/js/boards/grid/marks.js";
import { colours } from "../emblems.js";
import { Token } from "./token.js";

/** @import { BoardFigure, BoardScene, BoardShotEvent, MoveEvent, SceneTroop } from "../wire.js" */
/** @typedef {import("./token.js").Figure} Figure */

export class Field {
  /** Empty until one is drawn. */
  scene = /** @type {BoardScene} */ ({});
  /** @type {Figure[]} Those on show, which while they are being arranged are not the scene's. */
  figures = [];
  /** @type {Map<string, Token>} */
  tokens = new Map();
  /** @type {(MoveEvent | BoardShotEvent)[]} The moves and shots of the last turn that had any. */
  tracks = [];

  /**
   * @param {HTMLElement} stage
   * @param {() => void} turned
   */
  constructor(stage, turned) {
    this.view = new GridView(stage, {
      describe: (cell) => this.describe(cell),
      turned: () => {
        this.draw(this.scene, this.layout.up);
        turned();
      },
    });
    this.view.node.classList.add("strategists");
  }

  /** @returns {import("/static/js/boards/grid/cells.js").Layout} */
  get layout() {
    return this.view.layout;
  }

  /**
   * @param {BoardScene} scene
   * @param {BoardFigure["facing"]} up
   */
  draw(scene, up) {
    this.scene = scene;
    this.view.lay(scene.board, up);
    const zones = ["deployment", "shift"].includes(scene.phase) ? Object.values(scene.sides) : [];
    fill(
      this.view.layers.ground,
      zones.map((it) => set(area(this.layout, it.zone, "side-zone"), { style: colours(it) })),
      this.tracks.map((it) => this.#track(it)),
    );
    this.show(Object.values(scene.figures));
  }

  /** @param {Figure[]} figures */
  show(figures) {
    this.figures = figures;
    this.tokens = new Map(figures.map((it) => [it.id, this.token(it)]));
    const { quota } = this.scene;
    const nodes = figures.map(({ id, side, unit, cells, facing }) => {
      const { node } = /** @type {Token} */ (this.tokens.get(id));
      node.classList.toggle("gone", Boolean(quota?.gone.includes(id) && !quota.ready[id]));
      const data = { "data-side": side, "data-unit": unit, "data-facing": facing };
      return set(node, { "data-figure": cells.join(" "), ...data });
    });
    fill(this.view.layers.pieces, nodes);
  }

  /** @param {Figure} figure */
  token(figure) {
    const points = figure.cells.map((it) => this.layout.centre(it));
    return new Token(this.scene, figure).place(points, this.layout.angle(figure.facing));
  }

  /** @param {string} cell */
  figureOn(cell) {
    return this.figures.find((it) => it.cells.includes(cell));
  }

  /**
   * @param {Figure} figure
   * @returns {SceneTroop}
   */
  troop(figure) {
    return this.scene.sides[figure.side].troops[figure.unit];
  }

  /** @param {string} cell */
  describe(cell) {
    const figure = this.figureOn(cell);
    if (!figure) return `${cell}: empty`;
    const facing = this.scene.fronts ? `, facing ${figure.facing}` : "";
    return `${cell}: ${this.troop(figure).name} of ${this.scene.sides[figure.side].name}${facing}`;
  }

  /** @param {MoveEvent | BoardShotEvent} event */
  #track(event) {
    const { type, side, removed } = event;
    const { layout } = this;
    const cells = type === "shot" ? [event.origin, event.target] : event.path;
    return svg(
      "g",
      { class: "track", style: colours(this.scene.sides[side]) },
      mark(layout, cells[type === "shot" ? 0 : cells.length - 1], "square", "last"),
      cells.length > 1 && arrow(layout, cells, type, type === "shot" ? 0.2 : 0.38),
      removed.map((it) => mark(layout, it.at, "cross", "fell")),
    );
  }
}
