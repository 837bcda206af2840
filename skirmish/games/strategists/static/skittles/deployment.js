// Setting an army up inside its ring, before the first shot.

import { button, fill, set } from "/static/js/lib/dom.js";
import { key } from "/static/js/lib/keys.js";
import { listenToKeys } from "/static/js/boards/common/nudging.js";
import { between, distance } from "/static/js/boards/common/shapes.js";
import { Deployment } from "/static/js/boards/common/deployment.js";
import { put, span } from "./floor.js";
import { soldier } from "./toys.js";

/** @import { Ring, SetUpPreview, SkittlesOrders, SkittlesQuery } from "../wire.js" */

const WAVE = 5;
/** Kept clear of every limit, so that rounding cannot make a place illegal. */
const HAIR = 0.02;

/** @extends {Deployment<[number, number][], Pick<SkittlesOrders, "deploy">, SetUpPreview>} */
export class SkittlesDeployment extends Deployment {
  chosen = 0;
  /** From the pointer to the base of the figure in hand. */
  #grip = [0, 0];

  /** @param {import("./board.js").ControlContext} context */
  constructor(context) {
    super(context.seat, context.side.id, []);
    const { floor, bar, side } = (this.context = context);
    /** @type {(label: string, letter: string, act: () => unknown, kind?: string) => HTMLElement} */
    const order = (label, letter, act, kind) =>
      button([label, key(letter)], act, { kind, "data-key": letter.toLowerCase() });
    fill(
      bar,
      order("Ready formation", "L", () => this.#fetch({ deploy: {} })),
      order("Scatter", "S", () => this.#fetch({ shuffle: Math.floor(Math.random() * 1e9) })),
      order("Next figure", "N", () => this.#choose((this.chosen + 1) % side.figures)),
      order("Deploy", "E", () => this.submit(), "primary"),
    );
    this.deafen = listenToKeys((by) => {
      const at = this.draft[this.chosen];
      if (at) this.#move([at[0] + by[0], at[1] + by[1]]);
    }, {});
    // Only a side with a ring is asked to set up.
    this.zone = /** @type {Ring} */ (side.zone);
    floor.tool = this;
    floor.look(span(this.zone), 3);
    const later = floor.scene.options.waves ? " The pale ones come on in later waves." : "";
    floor.prompt(`${side.name}: drag your figures about inside the ring.${later}`);
    void this.#begin();
  }

  /** @param {[number, number][]} places */
  order(places) {
    return { deploy: places.length ? { places } : {} };
  }

  async #begin() {
    const kept = this.earlier && (await this.approve(this.earlier));
    if (kept) this.take(kept.places);
    else await this.#fetch({ deploy: {} });
  }

  /**
   * A press on a figure picks it up, and one on the floor brings the chosen figure there.
   * @param {number[]} at
   * @param {Element} target
   */
  press(at, target) {
    const number = target.closest("[data-place]")?.getAttribute("data-place");
    if (number) this.#choose(Number(number));
    this.#grip = at.map((it, axis) => (number ? this.draft[this.chosen][axis] - it : 0));
    if (distance(at, this.zone.at) <= this.zone.radius + 1) this.drag(at);
  }

  /** @param {number[]} at */
  drag(at) {
    this.#move(at.map((it, axis) => it + this.#grip[axis]));
  }

  release() {}

  cancel() {}

  destroy() {
    super.destroy();
    this.deafen();
    this.context.floor.look();
  }

  /** @param {Pick<SkittlesQuery, "deploy" | "shuffle">} query */
  async #fetch(query) {
    const reply = await this.context.seat.preview(query);
    if (!this.open || !reply?.places) return;
    this.take(reply.places);
  }

  /** @param {number} number */
  #choose(number) {
    this.chosen = number;
    this.draw();
  }

  /**
   * The chosen figure stops at the ring's edge, and will not stand on another.
   * @param {number[]} wish
   */
  #move(wish) {
    const { zone } = this;
    const inside = Math.min(1, (zone.radius - HAIR) / distance(zone.at, wish));
    const at = between(zone.at, wish, inside).map((it) => Math.round(it * 100) / 100);
    const gap = 2 * this.context.floor.scene.figure_radius + HAIR;
    const others = this.draft.filter((_, number) => number !== this.chosen);
    if (!this.draft.length || others.some((it) => distance(it, at) < gap)) return;
    this.draft[this.chosen] = [at[0], at[1]];
    this.take(this.draft);
  }

  draw() {
    const { floor, side } = this.context;
    const { commander, waves } = floor.scene.options;
    const figures = this.draft.map((at, number) => {
      const node = put(soldier(side, commander && number === this.draft.length - 1), at);
      node.classList.toggle("chosen", number === this.chosen);
      node.classList.toggle("later", waves && number >= WAVE);
      return { at, node: set(node, { "data-place": number }) };
    });
    figures.sort((one, other) => other.at[1] - one.at[1]);
    fill(
      floor.marks,
      figures.map((it) => it.node),
    );
  }
}
