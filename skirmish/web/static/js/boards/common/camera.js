// Which part of the table the stage shows. It stays fitted through resizes until it is moved.

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {{centre: Point, scale: number}} Shot */

const MARGIN = 24; // Pixels around a fitted table, for its frame and scale.
const MOST_SCALE = 48; // Pixels to a step.
const EDGE = 30; // Nearer than this many pixels to the stage's edge is as good as off it.

export class Camera {
  table = [1, 1];
  stage = [1, 1];
  centre = [0.5, 0.5];
  scale = 1;
  fitted = true;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get transform() {
    return `matrix(${this.scale} 0 0 ${-this.scale} ${this.toScreen([0, 0]).join(" ")})`;
  }

  get fittedScale() {
    const room = this.stage.map((pixels) => Math.max(pixels - 2 * MARGIN, 1));
    return Math.min(room[0] / this.table[0], room[1] / this.table[1], MOST_SCALE);
  }

  /** @param {Point} at */
  toScreen([x, y]) {
    const { stage, centre, scale } = this;
    return [stage[0] / 2 + (x - centre[0]) * scale, stage[1] / 2 - (y - centre[1]) * scale];
  }

  /** @param {Point} pixel */
  toTable([x, y]) {
    const { stage, centre, scale } = this;
    return [centre[0] + (x - stage[0] / 2) / scale, centre[1] - (y - stage[1] / 2) / scale];
  }

  /** @param {Point} at */
  shows(at) {
    const inside = this.toScreen(at).every((it, axis) => it > EDGE && it < this.stage[axis] - EDGE);
    return this.fitted || inside;
  }

  /** @param {number[]} stage */
  resize(stage) {
    this.stage = stage;
    this.zoom(this.fitted ? 0 : 1);
  }

  fit() {
    this.zoom(0);
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] The place on the stage that keeps still.
   */
  zoom(factor, pixel = this.stage.map((it) => it / 2)) {
    const held = this.toTable(pixel);
    this.scale = Math.max(this.fittedScale, Math.min(this.scale * factor, MOST_SCALE));
    const now = this.toTable(pixel);
    this.lookAt(this.centre.map((it, axis) => it + held[axis] - now[axis]));
  }

  /** @param {Shot} shot */
  cut({ centre, scale }) {
    this.scale = Math.max(this.fittedScale, Math.min(scale, MOST_SCALE));
    this.lookAt(centre);
  }

  /** @param {number[]} pixels */
  pan([right, down]) {
    this.lookAt([this.centre[0] - right / this.scale, this.centre[1] + down / this.scale]);
  }

  /**
   * Centre on a place, as nearly as keeps the stage filled with table.
   * @param {Point} at
   */
  lookAt(at) {
    this.fitted = this.scale <= this.fittedScale;
    const margin = this.fitted ? MARGIN : 3 * MARGIN;
    this.centre = at.map((it, axis) => {
      const half = Math.min((this.stage[axis] / 2 - margin) / this.scale, this.table[axis] / 2);
      return Math.max(half, Math.min(it, this.table[axis] - half));
    });
    this.changed();
  }
}
