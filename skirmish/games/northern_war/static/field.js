// The battlefield on the grid. The controls give it a tool, and marks to lay under and over troops.

import { fill, set, svg } from "/static/js/lib/dom.js";
import { GridView } from "/static/js/boards/grid/grid-view.js";
import { describe } from "./cards.js";
import { paintCountry, paintRear, paintWork } from "./country.js";
import { deployed, hasActed, linesOn, looseOn, piecesOn, postOn } from "./scenes.js";
import { pill, placed, total } from "./signs.js";
import { counter, crowd, Troops } from "./troops.js";

/** @import { Facing } from "./types.js" */
/** @import { Scene, SceneUnit } from "./wire.js" */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */
/** @typedef {import("/static/js/boards/grid/grid-view.js").CellTool} CellTool */

const NEXT_FRAME = "M-53-53h106v106h-106z";

export class Field {
  /** Empty until one is drawn. */
  scene = /** @type {Scene} */ ({});
  /** What is on show, which is not the scene while it is arranged or acted out. */
  shown = this.scene;
  /** @type {(cell: string | null) => void} Told which cell is pointed at. */
  onpoint = () => {};
  /** For smoke and shot, which outlast a drawing. */
  effects = svg("g", { class: "effects" });
  /** For those on the march, until the next drawing. */
  marchers = svg("g");

  #country = svg("g");
  #places = svg("g");
  #frame = svg("g");
  #armies = svg("g");
  #hits = svg("g");
  /** @type {Map<string, {key: string, node: SVGElement}>} Only a changed cell is drawn again. */
  #cells = new Map();
  #under = svg("g");
  #over = svg("g");
  /** @type {CellTool | null} */
  #tool = null;
  /** @type {string | null} */
  #pointed = null;
  /** @type {unknown} The layout that the country was painted for. */
  #painted = null;

  /**
   * @param {HTMLElement} stage
   * @param {() => void} turned
   */
  constructor(stage, turned) {
    this.view = new GridView(stage, {
      describe: (cell) => this.describe(cell),
      turned: () => {
        this.show(this.shown);
        turned();
      },
    });
    const { layers, node } = this.view;
    node.classList.add("northern-war");
    fill(layers.ground, this.#country, this.#places);
    fill(layers.under, this.#under);
    fill(layers.pieces, this.#frame, this.#armies, this.#hits, this.marchers);
    fill(layers.over, this.#over, this.effects);
    this.tool = null;
  }

  /** @returns {import("/static/js/boards/grid/cells.js").Layout} */
  get layout() {
    return this.view.layout;
  }

  get tool() {
    return this.#tool;
  }

  /** A watcher has no tool, but may still point at a cell. */
  set tool(tool) {
    this.#tool = tool;
    /** @param {string | null} cell */
    const point = (cell) => this.onpoint((this.#pointed = cell));
    this.view.tool = {
      keys: tool?.keys,
      drag: (cell) => tool?.drag?.(cell) ?? null,
      pick: (cell) => {
        point(cell);
        return tool?.pick(cell);
      },
      hover: (cell) => {
        if (this.shown.units) point(cell);
        return tool?.hover?.(cell);
      },
    };
  }

  /**
   * @param {Scene} scene
   * @param {Facing} up
   */
  draw(scene, up) {
    this.scene = scene;
    this.view.lay(scene.board, up);
    this.show(scene);
  }

  /**
   * Show a side as it would be deployed.
   * @param {string} side
   * @param {import("./orders/draft.js").Draft | null} deployment
   */
  arrange(side, deployment) {
    this.show(deployment ? deployed(this.scene, side, deployment) : this.scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { layout } = this;
    this.shown = scene;
    if (this.#painted !== layout) fill(this.#country, paintCountry(scene, layout));
    this.#painted = layout;
    const works = Object.keys(scene.works).map((cell) => paintWork(scene, layout, cell));
    const next = scene.phase !== "over" && scene.ranks[scene.next ?? ""] && scene.next;
    const about = (/** @type {string} */ kind) =>
      next && svg("path", { class: kind, d: NEXT_FRAME, transform: placed(layout.centre(next)) });
    fill(
      this.#places,
      paintRear(scene, layout),
      about("next-ground"),
      works.map((it) => it.walls),
    );
    fill(this.#frame, about("next-edge"), about("next-frame"));
    fill(
      this.#hits,
      works.map((it) => it.hits),
    );
    fill(this.marchers);
    this.#muster();
    this.onpoint(this.#pointed);
  }

  /**
   * Replace the controls' marks.
   * @param {Children} [under]
   * @param {Children} [over]
   */
  mark(under = [], over = []) {
    fill(this.#under, under);
    fill(this.#over, over);
  }

  /**
   * A cell's troops as they would stand on another.
   * @param {string} from
   * @param {string} to
   * @param {Facing} facing
   */
  ghost(from, to, facing) {
    const [units, { layout }] = [this.unitsOn(from), this];
    const troops = units.length > 0 && new Troops(this.shown, units);
    const node = troops && troops.place(layout.centre(to), layout.angle(facing)).node;
    return svg("g", { class: "ghost" }, node);
  }

  /**
   * @param {string} cell
   * @param {string | number} text
   */
  label(cell, text) {
    return svg("g", { transform: placed(this.layout.centre(cell)) }, pill(text, 0, -40));
  }

  /** @param {string} cell */
  unitsOn(cell) {
    return linesOn(this.shown, cell);
  }

  /** @param {string} cell */
  piecesOn(cell) {
    return piecesOn(this.shown, cell);
  }

  /** @param {string} cell */
  describe(cell) {
    return describe(this.shown, cell);
  }

  /**
   * The drawing of all who stand in a cell.
   * @param {string} cell
   */
  drawn(cell) {
    return this.#cells.get(cell)?.node;
  }

  destroy() {
    this.view.destroy();
  }

  #muster() {
    const { shown: scene, layout } = this;
    const things = [...Object.values(scene.units), ...Object.values(scene.pieces)];
    const stale = this.#cells;
    this.#cells = new Map();
    for (const cell of new Set(things.flatMap((it) => it.at ?? []))) {
      const here = things.filter((it) => it.at === cell);
      const lines = scene.ranks[cell] && [scene.ranks[cell], hasActed(scene, cell)];
      const key = JSON.stringify([here, lines, scene.next === cell, scene.turn, layout.up]);
      const kept = stale.get(cell);
      if (kept?.key === key) {
        stale.delete(cell);
        this.#cells.set(cell, kept);
      } else {
        const node = this.#armies.appendChild(svg("g", {}, this.#occupants(cell)));
        this.#cells.set(cell, { key, node });
      }
    }
    for (const { node } of stale.values()) node.remove();
  }

  /** @param {string} cell */
  #occupants(cell) {
    const scene = this.shown;
    const [lines, loose] = [linesOn(scene, cell), looseOn(scene, cell)];
    const transform = placed(this.layout.centre(cell));
    const aside = Boolean(lines.length || loose.length || postOn(scene, cell));
    const pieces = piecesOn(scene, cell).map((piece, at, all) => {
      const node = counter(scene, piece, at, all.length, aside);
      return set(node, { transform, "data-piece": piece.id, "data-at": cell });
    });
    const men = loose.length > 0 && crowd(scene, loose, lines.length > 0);
    if (men) set(men, { transform, "data-loose": cell });
    return [lines.length > 0 && this.#ranks(cell, lines), men, ...pieces];
  }

  /**
   * @param {string} cell
   * @param {SceneUnit[]} units
   */
  #ranks(cell, units) {
    const [{ side, facing, order, formation }] = units;
    const troops = new Troops(this.shown, units);
    const { node } = troops.place(this.layout.centre(cell), this.layout.angle(facing));
    node.classList.toggle("next", this.shown.next === cell);
    node.classList.toggle("acted", hasActed(this.shown, cell));
    const data = { troops: cell, side, facing, order, formation, figures: total(units, "figures") };
    Object.assign(node.dataset, data);
    return node;
  }
}
