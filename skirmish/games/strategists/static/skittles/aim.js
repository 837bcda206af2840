// Taking a shot: pull the ball back and let go, or set the direction and force and press Shoot.

import { button, el, fill, svg } from "/static/js/lib/dom.js";
import { key } from "/static/js/lib/keys.js";
import { Latest } from "/static/js/boards/common/latest.js";
import { listenToKeys } from "/static/js/boards/common/nudging.js";
import { distance, heading } from "/static/js/boards/common/shapes.js";
import { put } from "./floor.js";
import { POST, ball, catapult, paint } from "./toys.js";

/** @import { SkittlesScene } from "../wire.js" */
/** @typedef {{direction: number, force: number}} Shot */

const MOST_FORCE = 100;
/** Steps of pull for the most force. */
const FULL_PULL = 8;
/** A shorter pull is a slip of the hand, or a change of mind. */
const SLACK = 0.7;
/** How far back the band is drawn at the most force. */
const STRETCH = 3;

export class Aim {
  /** @type {{from: number[], before: Shot, taut: boolean} | null} */
  #pull = null;
  #previews = new Latest();

  /**
   * @param {import("./board.js").ControlContext} context
   * @param {Map<string, Shot>} aims
   */
  constructor(context, aims) {
    const { floor, bar, side } = (this.context = context);
    this.aims = aims;
    // Only a side with a mark is asked to shoot.
    this.mark = /** @type {number[]} */ (side.mark);
    this.shot = aims.get(side.id) ?? firstAim(floor, this.mark);
    this.dials = [
      this.#dial("direction", "Direction", 0, 359),
      this.#dial("force", "Force", 1, MOST_FORCE),
    ];
    const shoot = button(["Shoot", key("Enter")], () => this.#shoot(), { kind: "primary" });
    fill(
      bar,
      this.dials.map((it) => it.node),
      shoot,
    );
    this.deafen = listenToKeys(
      ([right, up]) => {
        const { direction, force } = this.shot;
        this.#aim(direction - Math.sign(right), force + 2 * Math.sign(up));
      },
      { Enter: () => this.#shoot(), Escape: () => this.cancel() },
    );
    floor.tool = this;
    floor.sling(side.id, "aiming");
    this.#show();
  }

  /** @param {number[]} at */
  press(at) {
    this.#pull = { from: at, before: this.shot, taut: false };
  }

  /** @param {number[]} at */
  drag(at) {
    const pull = this.#pull;
    if (!pull) return;
    const length = distance(at, pull.from);
    pull.taut = length > SLACK;
    if (pull.taut) this.#aim(heading(at, pull.from), (MOST_FORCE * length) / FULL_PULL);
    else this.#aim(pull.before.direction, pull.before.force);
  }

  release() {
    if (this.#pull?.taut) void this.#shoot();
    else this.cancel();
  }

  cancel() {
    const { direction, force } = this.#pull?.before ?? this.shot;
    this.#pull = null;
    this.#aim(direction, force);
  }

  destroy() {
    this.deafen();
    this.#previews.drop();
    this.#single(null);
    this.context.floor.sling(this.context.side.id, "");
  }

  #shoot() {
    this.#pull = null;
    this.aims.set(this.context.side.id, this.shot);
    return this.context.seat.answer({ bowl: this.shot });
  }

  /**
   * @param {number} direction
   * @param {number} force
   */
  #aim(direction, force) {
    this.shot = {
      direction: (Math.round((direction + 360) * 10) % 3600) / 10,
      force: Math.max(1, Math.min(MOST_FORCE, Math.round(force))),
    };
    this.#show();
  }

  /**
   * @param {keyof Shot} name
   * @param {string} label
   * @param {number} min
   * @param {number} max
   */
  #dial(name, label, min, max) {
    const input = el("input", { type: "range", min, max, "aria-label": label });
    input.oninput = () => {
      const shot = { ...this.shot, [name]: input.valueAsNumber };
      this.#aim(shot.direction, shot.force);
    };
    input.onkeydown = (event) => void (event.key === "Enter" && this.#shoot());
    const reading = el("b", { class: "number" });
    const show = () => {
      input.valueAsNumber = this.shot[name];
      reading.textContent = `${Math.round(this.shot[name])}${name === "direction" ? "°" : ""}`;
    };
    return { node: el("label", {}, label, input, reading), show };
  }

  #show() {
    const { floor, seat, side } = this.context;
    const { scene } = floor;
    const { direction, force } = this.shot;
    const back = this.#pull?.taut ? (STRETCH * force) / MOST_FORCE : 0;
    const behind = -back - scene.ball_radius;
    const sling = svg(
      "g",
      { class: "aim", style: paint(side) },
      guide(scene, force),
      catapult(),
      svg("path", { class: "band", d: `M0-${POST}L${behind}-.4V.4L0 ${POST}` }),
      !this.#pull && svg("circle", { class: "halo", r: scene.ball_radius + 0.4 }),
      put(ball(side, scene.ball_radius), [-back, 0], -direction),
    );
    fill(floor.marks, put(sling, this.mark, direction));
    for (const dial of this.dials) dial.show();
    const left = scene.shots_left > 1 ? ` ${scene.shots_left} shots left.` : "";
    const how = this.#pull?.taut ? "let go to shoot!" : "pull the ball back, and let go.";
    floor.prompt(`${side.name}: ${how}${left}`);
    void this.#previews.ask(
      () => seat.preview({ bowl: this.shot }),
      (reply) => this.#single(reply?.first),
    );
  }

  /**
   * Single out the first figure in the ball's way.
   * @param {string | null | undefined} figure
   */
  #single(figure) {
    for (const [id, node] of this.context.floor.soldiers)
      node.classList.toggle("target", id === figure);
  }
}

/**
 * At the middle of the floor: through it, or for a dropped ball on to it.
 * @param {import("./floor.js").Floor} floor
 * @param {number[]} mark
 * @returns {Shot}
 */
function firstAim({ middle, scene }, mark) {
  const force = scene.options.drop ? distance(mark, middle) / scene.reach_per_force : 60;
  return { direction: Math.round(heading(mark, middle)), force: Math.round(force) };
}

/**
 * Along +x: how far the ball would go, and how far the hand may stray.
 * @param {SkittlesScene} scene
 * @param {number} force
 */
function guide({ reach_per_force, spread, ball_radius, options }, force) {
  const reach = force * reach_per_force;
  const stray = reach * Math.tan((((spread * force) / MOST_FORCE) * Math.PI) / 180);
  const r = options.drop ? ball_radius + stray : ball_radius;
  return [
    !options.drop && svg("path", { class: "cone", d: `M0 0L${reach} ${-stray}V${stray}z` }),
    svg("path", {
      class: "dots",
      d: `M0 0Q${reach / 2} ${options.drop ? -reach / 6 : 0} ${reach} 0`,
    }),
    svg("circle", { class: "landing", cx: reach, r }),
  ];
}
