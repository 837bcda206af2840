// Events acted out on the floor. A shot follows the paths that the rules simulated.

import { fill, set, svg } from "/static/js/lib/dom.js";
import { Animations } from "/static/js/boards/common/animations.js";
import { between, distance, heading, pointAlong } from "/static/js/boards/common/shapes.js";
import { put, topple } from "./floor.js";
import { ball, sparks } from "./toys.js";

/** @import { SkittlePushed, SkittlesEvent, SkittlesShotEvent } from "../wire.js" */

const LOB_MS = 700;
const TOPPLE_MS = 240;
const CHEER_MS = 800;
/** The top of a dropped ball's arc, in ball radii. */
const LOB_HEIGHT = 7;

/** @extends {Animations<SkittlesEvent>} */
export class SkittlesAnimations extends Animations {
  /** @type {import("/static/js/boards/common/motion.js").Motion | null} */
  #motion = null;
  /** Goes up when a new scene cuts an act short. */
  #take = 0;

  /** @param {import("./floor.js").Floor} floor */
  constructor(floor) {
    super();
    this.floor = floor;
  }

  stop() {
    this.#take += 1;
    this.#motion?.finish();
    this.#motion = null;
    fill(this.floor.air);
  }

  /** @type {import("/static/js/boards/common/animations.js").Sounds<SkittlesEvent>} */
  sounds = { shot: "cannon", advanced: "steps", wave: "horn", "side-out": "fall" };

  /** @type {import("/static/js/boards/common/animations.js").Acts<SkittlesEvent>} */
  acts = {
    shot: (it) => this.#shot(it),
    wave: (it) => this.#tell(it),
    advanced: (it) => this.#tell(it),
    "side-out": (it) => this.#tell(it),
    turn: (it) => it.rolled && this.#tell(it),
  };

  /** @param {SkittlesEvent} event */
  async #tell({ text }) {
    if (!text) return;
    this.floor.prompt(text.split("\n")[0].replaceAll(/[[\]]/g, ""));
    await this.#run(CHEER_MS, () => {});
    this.floor.prompt("");
  }

  /**
   * Call `show` with the milliseconds gone, evenly.
   * @param {number} duration
   * @param {(time: number) => void} show
   */
  #run(duration, show) {
    const start = performance.now();
    this.#motion = this.tween(duration, (share) =>
      show(share < 1 ? Math.min(duration, (performance.now() - start) / this.pace) : duration),
    );
    return this.#motion.done;
  }

  /**
   * @param {SkittlesShotEvent} shot
   */
  async #shot(shot) {
    const { floor } = this;
    const take = this.#take;
    const radius = floor.scene.ball_radius;
    const rolling = ball(floor.scene.sides[shot.side], radius);
    const trail = svg("polyline", { class: "trail" });
    const [lift, spin] = [".lift", ".spin"].map((it) => rolling.querySelector(it));
    const lob = shot.dropped ? LOB_MS : 0;
    /** @type {number[][]} */
    const path = shot.ball;
    /** @type {((frame: number) => void)[]} */
    const knocks = shot.moved.map((it) => this.#knock(it, shot.frame_ms));
    floor.sling(shot.side, "empty");
    fill(floor.air, trail, rolling);
    const ends = shot.moved.map((it) => it.start + it.path.length);
    const duration = lob + Math.max(path.length, ...ends) * shot.frame_ms + TOPPLE_MS;
    await this.#run(duration, (time) => {
      const frame = (time - lob) / shot.frame_ms;
      const flown = time < lob ? time / lob : 1;
      const at = flown < 1 ? between(shot.from, path[0], flown) : pointAlong(path, frame);
      const height = 4 * flown * (1 - flown);
      const gone = [...path.slice(0, Math.max(0, Math.ceil(frame))), at];
      put(rolling, at);
      lift?.setAttribute("transform", `translate(0 ${-LOB_HEIGHT * height}) scale(${1 + height})`);
      spin?.setAttribute("transform", `rotate(${(distance(shot.from, at) / radius) * 40})`);
      set(trail, { points: gone.map(([x, y]) => `${x},${-y}`).join(" ") });
      for (const knock of knocks) knock(frame);
    });
    if (take === this.#take) await this.#cheer(shot);
  }

  /**
   * What draws one pushed figure at a frame.
   * @param {SkittlePushed} moved
   * @param {number} frameMs
   */
  #knock({ figure, start, path, fell }, frameMs) {
    const node = this.floor.soldiers.get(figure);
    const standing = !node?.classList.contains("fallen");
    let struck = false;
    return (/** @type {number} */ frame) => {
      if (!node || frame < start) return;
      if (fell && !struck) this.floor.air.append(put(sparks(400 * this.pace), path[0]));
      struck = true;
      put(node, pointAlong(path, frame - start));
      const share = Math.min(1, ((frame - start) * frameMs) / TOPPLE_MS);
      const way = heading(path[0], path[path.length - 1]);
      if (fell) topple(node, way, share);
      else if (standing) topple(node, way, 0.15 * Math.sin(share * Math.PI));
    };
  }

  /**
   * Call the score, and clear the fallen away.
   * @param {SkittlesShotEvent} shot
   */
  #cheer({ side, felled, cleared, moved }) {
    const { floor } = this;
    const own = felled.filter((it) => it.side === side).length;
    const enemies = felled.length - own;
    const miss = moved.length ? "Just a wobble!" : "Missed!";
    const words = [enemies && `${enemies} down!`, own && `Oops: ${own} of your own!`];
    const { x, y, width, height } = floor.node.viewBox.baseVal;
    const place = { class: "cheer", x: x + width / 2, y: y + height / 2 };
    const cheer = svg("text", place, words.filter(Boolean).join(" ") || miss);
    floor.air.append(cheer);
    /** @type {(SVGElement | undefined)[]} */
    const going = cleared.map((id) => floor.soldiers.get(id));
    return this.#run(CHEER_MS, (time) => {
      const share = time / CHEER_MS;
      const opacity = `${Math.min(1, 4 * (1 - share))}`;
      set(cheer, { transform: `translate(0 ${-1.5 * share})`, opacity });
      for (const node of going) node?.setAttribute("opacity", opacity);
    });
  }
}
