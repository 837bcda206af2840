// The floor as a scene has it. Points are the rules' own, with y to the north.

import { el, fill, set, svg } from "/static/js/lib/dom.js";
import { heading } from "/static/js/boards/common/shapes.js";
import { ball, catapult, nursery, paint, soldier } from "./toys.js";

/** @import { Ring, SceneSkittle, SkittlesScene, SkittlesSide } from "../wire.js" */

/**
 * @typedef {object} Tool What a drag does.
 * @property {(at: number[], target: Element) => void} press
 * @property {(at: number[]) => void} drag
 * @property {() => void} release
 * @property {() => void} cancel
 */

/** Steps of floor shown round whatever is in play: room to pull the ball back. */
const MARGIN = 4.5;

export class Floor {
  /** Empty until one is drawn. */
  scene = /** @type {SkittlesScene} */ ({});
  /** @type {Tool | null} */
  tool = null;
  /** @type {Map<string, SVGElement>} By figure. */
  soldiers = new Map();
  ground = svg("g");
  corners = svg("g");
  troops = svg("g");
  /** For the controls. */
  marks = svg("g");
  /** For animations. */
  air = svg("g", { class: "air" });
  caption = el("p", { class: "skittles-caption", role: "status" });
  node = svg("svg", { class: "skittles", role: "group", "aria-label": "The floor" });
  /** @type {number[][]} All that has been in play, so that the view does not jump as figures go. */
  #seen = [];

  /** @param {HTMLElement} stage */
  constructor(stage) {
    fill(this.node, this.ground, this.corners, this.troops, this.marks, this.air);
    stage.append(this.node, this.caption);
    this.#listen();
  }

  /** @param {SkittlesScene} scene */
  draw(scene) {
    this.scene = scene;
    if (!this.ground.firstChild) fill(this.ground, nursery(scene.floor));
    const sides = Object.values(scene.sides);
    const figures = Object.values(scene.figures);
    // The fallen lie underneath, and the nearer stand in front.
    figures.sort(
      (one, other) => Number(other.fallen) - Number(one.fallen) || other.at[1] - one.at[1],
    );
    this.soldiers = new Map(figures.map((it) => [it.id, this.#soldier(it)]));
    fill(this.troops, [...this.soldiers.values()]);
    fill(
      this.corners,
      sides.map((it) => this.#corner(it)),
    );
    this.#seen = extent([
      ...this.#seen,
      ...sides.flatMap(({ mark, zone }) => [...(mark ? [mark] : []), ...(zone ? span(zone) : [])]),
      ...figures.flatMap((it) => (it.fallen ? [] : [it.at])),
    ]);
    this.look();
  }

  /**
   * Fit some points in view; by default, all that is in play.
   * @param {number[][]} points
   */
  look(points = this.#seen, margin = MARGIN) {
    const [[west, south], [east, north]] = extent(points);
    const size = [east - west, north - south].map((it) => it + 2 * margin);
    set(this.node, { viewBox: [west - margin, -north - margin, ...size].join(" ") });
  }

  /** @param {string} words */
  prompt(words) {
    this.caption.textContent = words;
  }

  /** @returns {number[]} */
  get middle() {
    return this.scene.floor.map((it) => it / 2);
  }

  destroy() {
    this.node.remove();
    this.caption.remove();
  }

  /** @param {SceneSkittle} figure */
  #soldier({ id, side, at, commander, fallen, lying }) {
    const node = put(soldier(this.scene.sides[side ?? ""], commander), at);
    if (fallen) topple(node, lying, 1);
    return set(node, { "data-figure": id });
  }

  /**
   * A side's chalk ring and its catapult.
   * @param {SkittlesSide} side
   */
  #corner(side) {
    const { id, zone, mark, out } = side;
    const { turn, round, options } = this.scene;
    const ringed = zone && !options.mixed && !(options.advance && round);
    const sling = mark && [
      put(catapult(), mark, heading(mark, this.middle)),
      put(ball(side, this.scene.ball_radius), mark),
    ];
    return svg(
      "g",
      { class: out && "out", style: paint(side) },
      ringed && put(svg("circle", { class: "ring", r: zone.radius + 0.6 }), zone.at),
      svg("g", { "data-sling": id, class: turn !== id && "idle" }, sling),
    );
  }

  /**
   * Hide a side's resting ball and catapult while another picture stands in for them.
   * @param {string} side
   * @param {"" | "aiming" | "empty"} state
   */
  sling(side, state) {
    this.corners.querySelector(`[data-sling="${CSS.escape(side)}"]`)?.setAttribute("class", state);
  }

  #listen() {
    /** @type {number | null} A second finger is ignored. */
    let held = null;
    /** @param {PointerEvent} event */
    const point = ({ clientX, clientY }) => {
      const inverse = this.node.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
      return [x, -y];
    };
    this.node.onpointerdown = (event) => {
      if (!this.tool || event.button || !event.isPrimary) return;
      this.node.setPointerCapture((held = event.pointerId));
      // Else Enter would press whichever button was last clicked.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      this.tool.press(point(event), /** @type {Element} */ (event.target));
    };
    this.node.onpointermove = (event) => event.pointerId === held && this.tool?.drag(point(event));
    this.node.onpointerup = this.node.onpointercancel = (event) => {
      if (event.pointerId !== held) return;
      held = null;
      if (event.type === "pointerup") this.tool?.release();
      else this.tool?.cancel();
    };
  }
}

/**
 * Put a picture at a point, with its +x turned to a direction.
 * @template {SVGElement} T
 * @param {T} node
 * @param {number[]} at
 */
export function put(node, [x, y], direction = 0) {
  return set(node, { transform: `translate(${x} ${-y}) rotate(${-direction})` });
}

/**
 * Tip a soldier over, head first in a direction.
 * @param {SVGElement} node
 * @param {number} direction
 * @param {number} share 0 is upright and 1 is flat.
 */
export function topple(node, direction, share) {
  const turn = ((((270 - direction) % 360) + 360) % 360) - 180;
  // One that fell due north would look as if it stood, so it lies askew.
  const tilt = Math.abs(turn) < 55 ? (turn < 0 ? -55 : 55) : turn;
  node.querySelector(".body")?.setAttribute("transform", `rotate(${tilt * share})`);
  node.classList.toggle("fallen", share > 0.5);
}

/**
 * Two opposite corners of the square round a zone.
 * @param {Ring} zone
 */
export function span({ at, radius }) {
  return [-radius, radius].map((by) => [at[0] + by, at[1] + by]);
}

/** @param {number[][]} points */
function extent(points) {
  const pickers = [Math.min, Math.max];
  return pickers.map((pick) => [0, 1].map((axis) => pick(...points.map((it) => it[axis]))));
}
