// A chequered board that knows no game. It turns, zooms and pans, and hands cells to a tool,
// whether a pointer or the keyboard's cursor picks them. Its layers are measured in cells.

import { art } from "../../lib/art.js";
import { button, el, fill, isTyping, set, svg } from "../../lib/dom.js";
import { Camera } from "../common/camera.js";
import { listen } from "../common/gestures.js";
import { FACINGS, Layout } from "./cells.js";
import { paintCoordinates, paintSquares } from "./chequers.js";
import { mark } from "./marks.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {{move(at: Point): void, end(cell: string | null): void, cancel(): void}} CellDrag */
/**
 * @typedef {object} CellTool
 * @property {(cell: string) => unknown} pick A click, a tap, or Enter.
 * @property {(cell: string | null) => unknown} [hover]
 * @property {(cell: string) => CellDrag | null} [drag] Null leaves the drag to pan the board.
 * @property {Record<string, () => unknown>} [keys] By `KeyboardEvent.key`.
 */

const STEPS_A_CELL = 2.5; // The camera's limits are in a table's steps.
const ZOOM_STEP = 1.4;
const CELL_PIXELS = { tiny: 24, easy: 38 };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class GridView {
  layout = new Layout([0, 0], "north");
  /** @type {CellTool | null} */
  tool = null;
  /** @type {string | null} Where the arrow keys go on from. */
  cursor = null;
  /** From the bottom up. The game fills them, and fills them again when `turned` is called. */
  layers = { ground: svg("g"), under: svg("g"), pieces: svg("g"), over: svg("g") };
  node = el("div", { class: "grid-view" });

  #svg = svg("svg", {
    tabindex: 0,
    role: "application",
    "aria-label": "The board. Arrow keys point at a cell, and Enter picks it.",
  });
  #world = svg("g");
  #squares = svg("g");
  #pointer = svg("g");
  #coordinates = svg("g", { class: "coordinates", "aria-hidden": true });
  #spoken = el("p", { class: "spoken", "aria-live": "polite" });
  #camera = new Camera(() => this.#aim());
  #resizes = new ResizeObserver(() => this.#measure());
  /** @type {string | null} */
  #hovered = null;
  /** The viewer has turned the board, so it stays as they left it. */
  #pinned = false;
  #game;

  /**
   * @param {HTMLElement} stage
   * @param {{turned(): void, describe(cell: string): string}} game
   */
  constructor(stage, game) {
    this.#game = game;
    const drawn = svg("g", { class: "drawn" }, Object.values(this.layers), this.#pointer);
    fill(this.#svg, fill(this.#world, this.#squares, drawn), this.#coordinates);
    stage.append(fill(this.node, this.#svg, this.#buttons(), this.#spoken));
    listen(this.#surface(), this.#camera);
    document.addEventListener("keydown", this.#onKey);
    this.#resizes.observe(this.#svg);
  }

  destroy() {
    document.removeEventListener("keydown", this.#onKey);
    this.#resizes.disconnect();
    this.node.remove();
  }

  /**
   * @param {number[]} board Columns and rows.
   * @param {import("./cells.js").Facing} up The facing that should point away from the viewer.
   */
  lay(board, up) {
    const { layout } = this;
    const wanted = this.#pinned ? layout.up : up;
    if (wanted !== layout.up || String(board) !== String(layout.board)) this.#paint(board, wanted);
  }

  /**
   * Bring a cell into view.
   * @param {string} cell
   */
  reveal(cell) {
    if (!this.#camera.shows(this.#onTable(cell))) this.#camera.lookAt(this.#onTable(cell));
  }

  /**
   * Bring a cell into view, and near enough for a finger to pick its neighbours.
   * @param {string} cell
   */
  approach(cell) {
    const pixels = this.#camera.scale * STEPS_A_CELL;
    if (pixels >= CELL_PIXELS.tiny) return this.reveal(cell);
    this.#camera.zoom(CELL_PIXELS.easy / pixels);
    this.#camera.lookAt(this.#onTable(cell));
  }

  /** @param {string} cell */
  #onTable(cell) {
    const [x, y] = this.layout.centre(cell);
    return [x * STEPS_A_CELL, (this.layout.size[1] - y) * STEPS_A_CELL];
  }

  /**
   * @param {number[]} board
   * @param {import("./cells.js").Facing} up
   */
  #paint(board, up) {
    this.layout = new Layout(board, up);
    fill(this.#squares, paintSquares(this.layout));
    this.#hover(null);
    this.#camera.table = this.layout.size.map((it) => it * STEPS_A_CELL);
    this.#camera.fitted = true;
    this.#measure();
  }

  #turn() {
    this.#pinned = true;
    this.#paint(this.layout.board, FACINGS[(this.layout.turns + 2) % 4]);
    this.#game.turned();
  }

  #measure() {
    const { width, height } = this.#svg.getBoundingClientRect();
    if (width && height) this.#camera.resize([width, height]);
  }

  #aim() {
    const camera = this.#camera;
    const [corner, scale] = [camera.toScreen([0, camera.table[1]]), camera.scale * STEPS_A_CELL];
    set(this.#world, { transform: `translate(${corner}) scale(${scale})` });
    set(this.#squares, { style: { "--px": 1 / scale } });
    fill(this.#coordinates, paintCoordinates(this.layout, corner, scale, camera.stage));
  }

  /** @param {string | null} cell */
  #hover(cell) {
    if (cell === this.#hovered) return;
    this.#hovered = cell;
    fill(this.#pointer, cell && mark(this.layout, cell, "outline", "cursor"));
    this.tool?.hover?.(cell);
  }

  /** @returns {import("../common/gestures.js").Surface} As much of a table as its gestures need. */
  #surface() {
    const toStage = (/** @type {MouseEvent} */ event) => {
      const { left, top } = this.#svg.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    };
    const toTable = (/** @type {MouseEvent} */ event) => {
      const [x, y] = this.#camera.toTable(toStage(event));
      return [x / STEPS_A_CELL, this.layout.size[1] - y / STEPS_A_CELL];
    };
    /** @type {import("../common/gestures.js").Tool} */
    const tool = {
      hover: (at) => this.#hover(this.layout.cellAt(at)),
      leave: () => this.#hover(null),
      tap: (at) => {
        const cell = this.layout.cellAt(at);
        if (cell) this.tool?.pick((this.cursor = cell));
      },
      drag: (from) => {
        const cell = this.layout.cellAt(from);
        const drag = cell && this.tool?.drag?.(cell);
        return drag ? { ...drag, end: (at) => drag.end(this.layout.cellAt(at)) } : null;
      },
    };
    return { svg: this.#svg, toStage, toTable, tool };
  }

  #commands = [
    { name: "Zoom in", icon: "zoom-in", keys: "+=", run: () => this.#camera.zoom(ZOOM_STEP) },
    { name: "Zoom out", icon: "zoom-out", keys: "-", run: () => this.#camera.zoom(1 / ZOOM_STEP) },
    { name: "Fit the board", icon: "fit", keys: "0", run: () => this.#camera.fit() },
    { name: "Turn the board round", icon: null, keys: "t", run: () => this.#turn() },
  ];

  #buttons() {
    const buttons = this.#commands.map(({ name, icon, keys, run }) => {
      const title = `${name} (${keys[0].toUpperCase()})`;
      return button(icon ? art("icon", icon) : "⇅", run, { "aria-label": name, title });
    });
    return el("div", { class: "camera" }, buttons);
  }

  /** @param {number[]} by */
  #nudge(by) {
    const { layout } = this;
    const from = this.cursor ? layout.centre(this.cursor) : layout.size.map((it) => it / 2);
    this.cursor = layout.cellAt(from.map((it, axis) => it + by[axis])) ?? this.cursor;
    if (!this.cursor) return;
    this.#svg.focus({ preventScroll: true });
    this.reveal(this.cursor);
    this.#hover(this.cursor);
    fill(this.#spoken, this.#game.describe(this.cursor));
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, target } = event;
    const typing = isTyping(event);
    if ((typing && !this.node.closest("dialog[open]")) || event.ctrlKey || event.metaKey) return;
    if (event.altKey) return;
    this.#commands.find((it) => key.length === 1 && it.keys.includes(key))?.run();
    if (typing || !this.tool) return;
    const onControl = target instanceof Element && target.closest("button, a, summary");
    if (key in ARROWS) this.#nudge(ARROWS[key]);
    else if (key === "Enter" && this.cursor && !onControl) this.tool.pick(this.cursor);
    else if (this.tool.keys?.[key]) this.tool.keys[key]();
    else return;
    event.preventDefault();
  };
}
