// The whole table in small, while the view shows only part of it. Press or drag on it to look there.

import { el, fill, set, svg } from "/static/js/lib/dom.js";
import { circle, emblem, polygon, sideColour, upright } from "/static/js/boards/common/shapes.js";
import { lookOf } from "/static/js/boards/common/table/terrain.js";

/** @import { DrawnScene, TableView } from "./table-view.js" */

const DOTS_ACROSS = 32; // A figure's mark is this small a part of the table's longer side.
const CLEARANCE = 16; // Pixels.

export class Minimap {
  // The keyboard pans by its cursor, and the figures are named on the table itself.
  node = el("div", { class: "minimap", "aria-hidden": true });
  #sheet = svg("svg");
  #world = svg("g");
  #terrain = svg("g");
  #figures = svg("g");
  #window = svg("rect", { class: "window" });
  #drawn = "";
  #open = !matchMedia("(width < 760px)").matches;
  #view;
  #button;

  /** @param {TableView} view */
  constructor(view) {
    this.#view = view;
    const run = () => this.#toggle();
    this.#button = view.offer({ name: "Minimap", icon: "minimap", keys: [], run });
    fill(this.#world, this.#terrain, this.#figures, this.#window);
    set(fill(this.node, fill(this.#sheet, this.#world)), {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        this.node.setPointerCapture(event.pointerId);
        this.#look(event);
      },
      onpointermove: (/** @type {PointerEvent} */ event) =>
        this.node.hasPointerCapture(event.pointerId) && this.#look(event),
    });
    view.buttons.before(this.node);
    view.addEventListener("aimed", () => this.#aim());
  }

  /**
   * @param {DrawnScene} scene
   * @param {string[]} ids The figures on the table.
   */
  draw({ table: [width, height], terrain, sides, figures }, ids) {
    const map = JSON.stringify([width, height, terrain]);
    if (map !== this.#drawn) {
      set(this.#sheet, { viewBox: `0 0 ${width} ${height}` });
      set(this.node, { style: { "--shape": width / height } });
      set(this.#world, { transform: `matrix(1 0 0 -1 0 ${height})` });
      fill(
        this.#terrain,
        terrain.map((it) => polygon(it.outline, lookOf(it))),
      );
    }
    this.#drawn = map;
    const size = Math.max(width, height) / DOTS_ACROSS;
    const marks = ids.map((id) => {
      const { at, radius, side } = figures[id];
      const seat = sides[side ?? ""]?.seat;
      if (seat === undefined) return circle(at, Math.max(radius, size * 0.6), "wild");
      const mark = upright(at, "mark", emblem(size, "side", String(seat % 4)));
      return set(mark, { style: { color: sideColour(seat) } });
    });
    fill(this.#figures, marks);
  }

  /**
   * Take whichever lower corner hides fewer figures.
   * @param {number[][]} pixels Where they are on the stage.
   */
  makeWay(pixels) {
    const { offsetTop: top, offsetWidth: width, offsetHeight: height, classList } = this.node;
    const [stage] = this.#view.camera.stage;
    const level = pixels.filter(([, y]) => y > top - CLEARANCE && y < top + height + CLEARANCE);
    const near = (/** @type {number} */ inward) => inward > 0 && inward < width + 2 * CLEARANCE;
    const [left, right] = [level.filter(([x]) => near(x)), level.filter(([x]) => near(stage - x))];
    classList.toggle("aside", left.length < right.length);
  }

  #toggle() {
    this.#open = !this.#open;
    this.#aim();
  }

  #aim() {
    const { camera } = this.#view;
    this.node.hidden = camera.fitted || !this.#open;
    set(this.#button, { "aria-pressed": `${this.#open}`, disabled: camera.fitted });
    if (this.node.hidden) return;
    const [x, y] = camera.toTable([0, camera.stage[1]]).map((it) => Math.max(it, 0));
    const [east, north] = camera
      .toTable([camera.stage[0], 0])
      .map((it, axis) => Math.min(it, camera.table[axis]));
    set(this.#window, { x, y, width: east - x, height: north - y });
  }

  /** @param {PointerEvent} event */
  #look({ clientX, clientY }) {
    const { left, bottom, width } = this.#sheet.getBoundingClientRect();
    const camera = this.#view.take();
    const steps = camera.table[0] / width;
    camera.lookAt([(clientX - left) * steps, (bottom - clientY) * steps]);
  }
}
