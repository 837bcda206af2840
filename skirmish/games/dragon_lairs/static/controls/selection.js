// What the player has selected: the figures, the tool, where it points, and what the server
// has said of these. The other controls read it; only `Controls` changes it.

/** @import { AbilityChoice, AdvancePlan, AssaultPlan, FigurePreview, LeftToDo, ReachPreview, ReactionsShown, Scene, StandingOrderShown } from "../wire.js" */
/** @typedef {import("./plane.js").Point} Point */

/**
 * @typedef {object} Aim
 * @property {Point} at
 * @property {string | null} id The figure there.
 * @property {boolean} [pinned] By a tap or a key: it stays until it is confirmed or dropped.
 * @property {number} [face]
 * @property {AssaultPlan["manner"]} [manner]
 */

/**
 * The order that an aim would give, and its forecast. views/order_plans.py makes that of an
 * advance or an assault; a turn and a use have an empty one.
 * @typedef {AdvancePlan & Partial<Omit<AssaultPlan, keyof AdvancePlan>> & {
 *   kind: "advance" | "assault" | "turn" | "use",
 *   aim: Aim,
 *   target?: string | null,
 *   turn?: {figures: string[], face: number},
 * }} Plan
 */

/** @typedef {LeftToDo["paces"][number]} Pace */

export class Selection {
  /** Until one is drawn it has nothing in it. */
  scene = /** @type {Scene} */ ({ figures: {}, sides: {}, lairs: {} });
  /** @type {string | null} */
  side = null;
  /** Whether it is this seat's turn, and no order is under way. */
  open = false;
  /** @type {string[]} */
  ids = [];
  /** @type {Pace} */
  pace = "walk";
  /** @type {"orders" | "turn" | "ability" | "ruler" | "box"} */
  tool = "orders";
  /** @type {AbilityChoice | null} */
  ability = null;
  /** @type {Aim | null} */
  aim = null;
  /** @type {Plan | null} */
  plan = null;
  /** @type {Aim[]} The ends of the ruler that are fixed. */
  ruler = [];
  /** @type {[Point, Point] | null} */
  box = null;
  /** @type {Record<string, LeftToDo>} What each of the side's figures has left to do. */
  left = {};
  /** @type {StandingOrderShown[]} */
  standingOrders = [];
  /** @type {ReactionsShown | null} */
  reactions = null;
  /** @type {Record<string, FigurePreview>} The `figure` previews of this position. */
  choices = {};
  /** @type {ReachPreview | null} */
  reach = null;

  /** @param {string} id */
  figure(id) {
    return this.scene.figures[id];
  }

  /** @returns {string[]} */
  get standing() {
    return Object.keys(this.scene.figures).filter((id) => this.figure(id).presence === "standing");
  }

  get own() {
    return this.standing.filter((id) => this.isOwn(id));
  }

  /** @param {string | null} id */
  isOwn(id) {
    return id !== null && this.side !== null && this.figure(id).side === this.side;
  }

  /** @param {string | null} id */
  isEnemy(id) {
    const { sides } = this.scene;
    return id !== null && sides[this.figure(id).side ?? ""]?.team !== sides[this.side ?? ""]?.team;
  }

  /** Those that can still move, attack or shoot. */
  get ready() {
    return this.own.filter((id) => {
      const left = this.left[id];
      return left && (left.paces.length || left.attack || left.shoots);
    });
  }

  /** Those that are ready and have no standing order. */
  get unordered() {
    return this.ready.filter((id) => !this.taskOf(id));
  }

  /** Those that can strike from where they stand. */
  get strikers() {
    return this.own.filter((id) => this.left[id]?.attack || this.left[id]?.shoots);
  }

  /** @param {string} id */
  taskOf(id) {
    return this.standingOrders.find((it) => it.figures.includes(id))?.task ?? null;
  }

  get movers() {
    return this.ids.filter((id) => this.left[id]?.paces.length);
  }

  /** The paces open to anyone selected. */
  get paces() {
    return [...new Set(this.ids.flatMap((id) => this.left[id]?.paces ?? []))];
  }

  /** The choices of the selected figure, if there is just one. */
  get lone() {
    return (this.ids.length === 1 && this.choices[this.ids[0]]) || null;
  }

  /** The selected figure whose range and sight are shown: the first, if all could shoot. */
  get shooter() {
    const shoots = (/** @type {string} */ id) => this.figure(id).missile && this.left[id]?.acts;
    return this.ids.length && this.ids.every(shoots) ? this.ids[0] : null;
  }
}
