// Moves the view to the action, until the player moves it. A button hands it back.

import { el, set } from "/static/js/lib/dom.js";
import { actionOf, readableScale, shotOf } from "./framing.js";

/** @import { Point } from "/static/js/boards/common/shapes.js" */

const FRAME_MS = 450;
const FOLLOW_MS = 320;
/** A shot is kept if its scale is within this factor of the best, since a still view is restful. */
const NEAR_ENOUGH = 1.2;

export class Director {
  #following = true;
  /** @type {string | null} Whose action was last framed. */
  #side = null;
  /** @type {number[] | null} The stage's size then. */
  #stage = null;
  #view;
  #button;

  /** @param {import("./table-view.js").TableView} view */
  constructor(view) {
    this.#view = view;
    const run = () => this.#toggle();
    this.#button = view.offer({ name: "Follow the action", icon: "follow", keys: ["v", "V"], run });
    this.#button.classList.add("follow");
    this.#button.append(el("span", {}, "Follow"));
    this.#setFollowing(true);
    view.addEventListener("taken", () => this.#setFollowing(false));
    view.addEventListener("aimed", () => this.#noticeResize());
  }

  /** @param {string | null} side */
  frame(side) {
    const duration = this.#stage ? FRAME_MS : 0;
    this.#side = side;
    this.#frame(duration);
  }

  /**
   * @param {Point[]} points The last matters most.
   * @param {number} pace
   */
  async follow(points, pace) {
    const { camera } = this.#view;
    if (!this.#following || !points.length || this.#shows(points)) return;
    const least = readableScale(camera.stage);
    // A long shot from a bow is worth a wider view, but not one in which nothing can be made out.
    const whole = shotOf(points, camera.stage);
    const shot = whole.scale >= least * 0.7 ? whole : shotOf(points.slice(-1), camera.stage);
    const scale = Math.min(shot.scale, Math.max(camera.scale, least));
    await this.#view.glide({ centre: shot.centre, scale }, FOLLOW_MS * pace);
  }

  /** @param {number} duration */
  #frame(duration) {
    const { camera, scene } = this.#view;
    this.#stage = camera.stage;
    const points = this.#following ? actionOf(scene, this.#side, camera.stage) : [];
    if (!points.length) return;
    const shot = shotOf(points, camera.stage);
    if (duration && this.#shows(points) && !differ(shot.scale, camera.scale)) return;
    void this.#view.glide(shot, duration).then(() => this.#view.clearFurniture());
  }

  /** @param {Point[]} points */
  #shows(points) {
    const view = this.#view;
    const isCovered = (/** @type {Point} */ [x, y]) =>
      view.furniture.some((it) => x > it.left && x < it.right && y > it.top && y < it.bottom);
    return points.every((it) => view.camera.shows(it) && !isCovered(view.toScreen(it)));
  }

  #noticeResize() {
    const { stage } = this.#view.camera;
    if (this.#stage?.some((it, axis) => differ(it, stage[axis]))) this.#frame(0);
  }

  #toggle() {
    this.#setFollowing(!this.#following);
    if (this.#stage) this.#frame(FRAME_MS);
  }

  /** @param {boolean} following */
  #setFollowing(following) {
    this.#following = following;
    set(this.#button, { "aria-pressed": `${following}` });
  }
}

/** @type {(one: number, other: number) => boolean} */
const differ = (one, other) => Math.max(one / other, other / one) > NEAR_ENOUGH;
