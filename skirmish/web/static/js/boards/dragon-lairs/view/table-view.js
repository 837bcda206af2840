// The drawn table. It knows no rules: it shows a scene, acts out events, and hands the pointer to
// whichever tool is set. The map lies on sheets of its own, so that play never repaints it.

import { art } from "../../../lib/art.js";
import { button, el, fill, isTyping, set, svg } from "../../../lib/dom.js";
import { Camera } from "../../common/camera.js";
import { listen } from "../../common/gestures.js";
import { paintFrame, paintGrass, paintGround } from "./ground.js";
import { MARKINGS } from "./markings.js";
import { tween } from "../../common/motion.js";
import { between, clipped, distance, label } from "../../common/shapes.js";
import { terrainTip } from "./terrain.js";
import { Theatre } from "./theatre.js";
import { Token } from "./token.js";

/** @typedef {import("../../common/shapes.js").Point} Point */
/** @typedef {import("../../../lib/types.js").Json} Json */
/** @typedef {Iterable<string>} Ids */
/** @typedef {{selected?: Ids, targets?: Ids, spent?: Ids, hovered?: string | null}} Marks */

const ZOOM_STEP = 1.4;
const TOUCH_REACH = 16; // Pixels from a figure's centre that point at it, however small it is.
const GLIDE_MS = 260;

export class TableView {
  /** @type {Json} The scene last drawn. */
  scene = { figures: {} };
  /** @type {import("../../common/gestures.js").Tool | null} */
  tool = null;
  svg = svg("svg", { class: "play", tabindex: 0, role: "group", "aria-label": "The table" });
  under = svg("g", { class: "under" });
  over = svg("g", { class: "over" });
  label = label;

  #root = el("div", { class: "table-view" });
  #grass = el("canvas", { class: "grass" });
  #ground = svg("g");
  #frame = svg("g");
  #tips = svg("g");
  #markings = MARKINGS.map((it) => ({ ...it, layer: svg("g"), drawn: "" }));
  #figures = svg("g");
  #world = svg("g");
  #bounds = svg("g");
  #map = "";
  /** @type {Map<string, Token>} */
  #tokens = new Map();
  /** @type {Marks} */
  #marks = {};
  /** @type {import("../../common/motion.js").Motion | null} */
  #glide = null;
  #camera = new Camera(() => this.#aim());
  #resizes = new ResizeObserver(() => this.#measure());
  #theatre;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    const effects = svg("g", { class: "effects" });
    const herald = el("div", { class: "herald" });
    this.#theatre = new Theatre(this, this.#tokens, effects, herald);
    fill(this.#world, this.#tips, this.#bounds, this.under, this.#figures, this.over, effects);
    const sheet = (/** @type {SVGElement} */ layer) =>
      svg("svg", { class: "sheet", "aria-hidden": true }, layer);
    const sheets = [sheet(this.#frame), this.#grass, sheet(this.#ground)];
    stage.append(fill(this.#root, sheets, fill(this.svg, this.#world), herald, this.#buttons()));
    listen(this, this.#camera);
    document.addEventListener("keydown", this.#onKey);
    this.#resizes.observe(this.#root);
  }

  destroy() {
    document.removeEventListener("keydown", this.#onKey);
    this.#resizes.disconnect();
    this.#root.remove();
  }

  /** @param {Json} scene */
  draw(scene) {
    this.scene = scene;
    const map = JSON.stringify([scene.scenario, scene.table, scene.terrain]);
    if (map !== this.#map) this.#paintMap();
    this.#map = map;
    for (const marking of this.#markings) {
      const facts = JSON.stringify(marking.facts(scene));
      if (facts !== marking.drawn) fill(marking.layer, marking.paint(scene));
      marking.drawn = facts;
    }
    this.#drawFigures();
    this.mark(this.#marks);
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async animate(event, pace) {
    await this.#theatre.play(event, pace);
  }

  /** @param {Marks} marks These replace the last. */
  mark(marks) {
    this.#marks = marks;
    const { selected, targets: target, spent, hovered } = marks;
    const classes = { selected, target, spent, hovered: hovered ? [hovered] : [] };
    for (const [name, ids] of Object.entries(classes)) {
      const marked = new Set(ids);
      for (const [id, token] of this.#tokens) token.node.classList.toggle(name, marked.has(id));
    }
  }

  /**
   * A see-through token, for the caller to put in `under` or `over`.
   * @param {string} id
   * @param {Point} at
   * @param {number} facing
   */
  ghost(id, at, facing) {
    const token = new Token();
    token.update(this.scene, id);
    token.place(at, facing);
    token.node.classList.add("ghost");
    return set(token.node, { "aria-hidden": true });
  }

  /**
   * The figure whose base is under a place, or else the nearest within a finger's reach.
   * @param {Point} at
   */
  figureAt(at) {
    const reach = TOUCH_REACH / this.#camera.scale;
    const near = [...this.#tokens]
      .map(([id, { rest, figure }]) => ({ id, away: distance(at, rest.at), radius: figure.radius }))
      .filter((it) => it.away <= Math.max(it.radius, reach))
      .sort((one, other) => one.away - other.away);
    return (near.find((it) => it.away <= it.radius) ?? near.at(0))?.id ?? null;
  }

  /** @param {{clientX: number, clientY: number}} event */
  toStage({ clientX, clientY }) {
    const { left, top } = this.#root.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {{clientX: number, clientY: number}} event */
  toTable(event) {
    return /** @type {[number, number]} */ (this.#camera.toTable(this.toStage(event)));
  }

  /** @param {Point} at */
  toScreen(at) {
    return /** @type {[number, number]} */ (this.#camera.toScreen(at));
  }

  /**
   * Glide to a place if it is off screen.
   * @param {Point} at
   */
  async reveal(at) {
    const camera = this.#camera;
    if (camera.shows(at)) return;
    const from = camera.centre;
    this.#glide?.finish();
    camera.lookAt(from);
    const show = (/** @type {number} */ share) => camera.lookAt(between(from, at, share));
    this.#glide = tween(GLIDE_MS, show, () => (this.#glide = null));
    await this.#glide.done;
  }

  fit() {
    this.#camera.fit();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#camera.zoom(factor);
  }

  #paintMap() {
    const { scene } = this;
    const [width, height] = scene.table;
    // prettier-ignore
    const edge = [[0, 0], [width, 0], [width, height], [0, height]];
    paintGrass(this.#grass, scene);
    fill(this.#frame, paintFrame(scene));
    fill(this.#ground, clipped(edge, paintGround(scene)));
    fill(this.#tips, scene.terrain.map(terrainTip));
    const layers = this.#markings.map((it) => it.layer);
    fill(this.#bounds, clipped(edge, layers));
    set(this.svg, { "data-table": `${width} ${height}` });
    for (const marking of this.#markings) marking.drawn = "";
    Object.assign(this.#camera, { table: scene.table, fitted: true });
    this.#measure();
  }

  #drawFigures() {
    const { figures, phase, lairs } = this.scene;
    const shown = Object.keys(figures).filter((id) => {
      const { presence, at } = figures[id];
      // One that has not been given a place yet is at the table's very corner.
      const placed = presence === "waiting" && phase === "deployment" && (at[0] || at[1]);
      return presence === "standing" || placed;
    });
    for (const [id, token] of this.#tokens) {
      if (shown.includes(id)) continue;
      token.node.remove();
      this.#tokens.delete(id);
    }
    for (const id of shown) {
      const token = this.#tokens.get(id) ?? new Token();
      this.#tokens.set(id, token);
      token.update(this.scene, id);
      token.node.classList.remove("fallen");
      // Wings spread over the figures only in the air.
      const onTop = figures[id].airborne;
      if (onTop && token.node.nextSibling) this.#figures.append(token.node);
      else if (id in lairs && !onTop) this.#figures.prepend(token.node);
      else if (!token.node.parentNode) this.#figures.append(token.node);
      set(token.node, { "data-figure": id });
    }
  }

  #measure() {
    const { clientWidth, clientHeight } = this.#root;
    if (clientWidth && clientHeight) this.#camera.resize([clientWidth, clientHeight]);
  }

  #aim() {
    const { transform, scale, table } = this.#camera;
    for (const layer of [this.#frame, this.#ground, this.#world]) set(layer, { transform });
    const [left, top] = this.toScreen([0, table[1]]);
    const [wide, high] = [table[0] / this.#grass.width, table[1] / this.#grass.height];
    const stretch = `matrix(${wide * scale}, 0, 0, ${high * scale}, ${left}, ${top})`;
    set(this.#grass, { style: { transform: stretch } });
    set(this.#root, { style: { "--px": 1 / scale } });
  }

  #commands = [
    { name: "Zoom in", icon: "zoom-in", keys: ["+", "="], run: () => this.zoom(ZOOM_STEP) },
    { name: "Zoom out", icon: "zoom-out", keys: ["-"], run: () => this.zoom(1 / ZOOM_STEP) },
    { name: "Fit the table", icon: "fit", keys: ["0"], run: () => this.fit() },
  ];

  #buttons() {
    const buttons = this.#commands.map(({ name, icon, keys, run }) =>
      button(art("icon", icon), run, { "aria-label": name, title: `${name} (${keys[0]})` }),
    );
    return el("div", { class: "camera" }, buttons);
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const inDialog = this.#root.closest("dialog[open]");
    if ((isTyping(event) && !inDialog) || event.ctrlKey || event.metaKey || event.altKey) return;
    this.#commands.find((it) => it.keys.includes(event.key))?.run();
  };
}
