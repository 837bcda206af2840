// A grassy table that can be zoomed. It knows no rules: it shows a scene's map and markings, and
// hands the pointer to whichever tool is set. The map lies on sheets of its own, so that play never
// repaints it.

import { art } from "../../../lib/art.js";
import { button, el, fill, isTyping, set, svg } from "../../../lib/dom.js";
import { settings } from "../../../lib/settings.js";
import { Camera } from "../camera.js";
import { listen } from "../gestures.js";
import { tween } from "../motion.js";
import { between, clipped } from "../shapes.js";
import { paintFrame, paintGrass, paintGround } from "./ground.js";
import { MARKINGS } from "./markings.js";
import { terrainTip } from "./terrain.js";

/** @import { TableScene } from "./types.js" */

/** @typedef {import("../shapes.js").Point} Point */
/** @typedef {{name: string, icon: string, keys: string[], run: () => unknown}} Command */

const ZOOM_STEP = 1.4;
const GLIDE_MS = 260;

/**
 * It sends `aimed` whenever the view changes, and `taken` when it is the player who changes it.
 * @template {TableScene} [Scene=TableScene]
 */
export class Tabletop extends EventTarget {
  /** The scene last drawn. Until then it has no figures, and nothing else. */
  scene = /** @type {Scene} */ ({ figures: {} });
  /** @type {import("../gestures.js").Tool | null} */
  tool = null;
  svg = svg("svg", { class: "play", tabindex: 0, role: "group", "aria-label": "The table" });
  under = svg("g", { class: "under" });
  over = svg("g", { class: "over" });
  camera = new Camera(() => this.#aim());
  /** The camera's buttons. */
  buttons = el("div", { class: "camera" });

  #root = el("div", { class: "table-view" });
  #grass = el("canvas", { class: "grass" });
  #ground = svg("g");
  #frame = svg("g");
  #tips = svg("g");
  #markings = MARKINGS.map((it) => ({ ...it, layer: svg("g"), drawn: "" }));
  #world = svg("g");
  #bounds = svg("g");
  #map = "";
  /** Counts glides, so that one which is overtaken stops where it is. */
  #glides = 0;
  #resizes = new ResizeObserver(() => this.#measure());

  /** @param {HTMLElement} stage */
  constructor(stage) {
    super();
    fill(this.#world, this.#tips, this.#bounds, this.under, this.over);
    const sheet = (/** @type {SVGElement} */ layer) =>
      svg("svg", { class: "sheet", "aria-hidden": true }, layer);
    const sheets = [sheet(this.#frame), this.#grass, sheet(this.#ground)];
    stage.append(fill(this.#root, sheets, fill(this.svg, this.#world), this.buttons));
    fill(this.buttons, this.#commands.map(commandButton));
    listen(this, {
      pan: (pixels) => this.take().pan(pixels),
      zoom: (factor, pixel) => this.take().zoom(factor, pixel),
    });
    document.addEventListener("keydown", this.#onKey);
    this.#resizes.observe(this.#root);
  }

  destroy() {
    document.removeEventListener("keydown", this.#onKey);
    this.#resizes.disconnect();
    this.#root.remove();
  }

  /** @param {Scene} scene */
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
  }

  /** Pixels to a step. */
  get scale() {
    return this.camera.scale;
  }

  /** @param {{clientX: number, clientY: number}} event */
  toStage({ clientX, clientY }) {
    const { left, top } = this.#root.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {{clientX: number, clientY: number}} event */
  toTable(event) {
    return /** @type {[number, number]} */ (this.camera.toTable(this.toStage(event)));
  }

  /** @param {Point} at */
  toScreen(at) {
    return /** @type {[number, number]} */ (this.camera.toScreen(at));
  }

  /**
   * Glide to a place if it is off screen.
   * @param {Point} at
   */
  async reveal(at) {
    if (!this.camera.shows(at)) await this.glide({ centre: at, scale: this.scale }, GLIDE_MS);
  }

  /**
   * @param {import("../camera.js").Shot} shot
   * @param {number} duration
   */
  async glide(shot, duration) {
    const { camera } = this;
    const glide = (this.#glides += 1);
    if (!duration || settings.reducedMotion) return camera.cut(shot);
    const { centre, scale } = camera;
    await tween(duration, (share) => {
      if (glide !== this.#glides) return;
      camera.cut({
        centre: between(centre, shot.centre, share),
        scale: scale * (shot.scale / scale) ** share,
      });
    }).done;
  }

  /** The camera, for a move of the player's own. */
  take() {
    this.#glides += 1;
    this.dispatchEvent(new Event("taken"));
    return this.camera;
  }

  fit() {
    this.take().fit();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.take().zoom(factor);
  }

  /** @param {Command} command Another for the camera's buttons and keys. */
  offer(command) {
    const made = commandButton(command);
    this.#commands.push(command);
    this.buttons.prepend(made);
    return made;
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
    // Terrain that is made in the midst of a battle leaves the player's view where it was.
    const fighting = this.#map && ["turn", "monsters"].includes(scene.phase);
    Object.assign(this.camera, { table: scene.table }, fighting ? {} : { fitted: true });
    this.#measure();
  }

  #measure() {
    const { clientWidth, clientHeight } = this.#root;
    if (clientWidth && clientHeight) this.camera.resize([clientWidth, clientHeight]);
  }

  #aim() {
    const { transform, scale, table } = this.camera;
    for (const layer of [this.#frame, this.#ground, this.#world]) set(layer, { transform });
    const [left, top] = this.toScreen([0, table[1]]);
    const [wide, high] = [table[0] / this.#grass.width, table[1] / this.#grass.height];
    const stretch = `matrix(${wide * scale}, 0, 0, ${high * scale}, ${left}, ${top})`;
    set(this.#grass, { style: { transform: stretch } });
    set(this.#root, { style: { "--px": 1 / scale } });
    this.dispatchEvent(new Event("aimed"));
  }

  /** @type {Command[]} */
  #commands = [
    { name: "Zoom in", icon: "zoom-in", keys: ["+", "="], run: () => this.zoom(ZOOM_STEP) },
    { name: "Zoom out", icon: "zoom-out", keys: ["-"], run: () => this.zoom(1 / ZOOM_STEP) },
    { name: "Fit the table", icon: "fit", keys: ["0"], run: () => this.fit() },
  ];

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const inDialog = this.#root.closest("dialog[open]");
    if ((isTyping(event) && !inDialog) || event.ctrlKey || event.metaKey || event.altKey) return;
    this.#commands.find((it) => it.keys.includes(event.key))?.run();
  };
}

/** @param {Command} command */
function commandButton({ name, icon, keys: [key], run }) {
  const title = key ? `${name} (${key.toUpperCase()})` : name;
  return button(art("icon", icon), run, { "aria-label": name, title });
}
