// Events acted out on the field. A step's scene comes only after all its events, so each leaves
// the field showing where it has put the troops.

import { set } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { Animations } from "/static/js/boards/common/animations.js";
import { between, pointAlong, turnBetween } from "/static/js/boards/common/shapes.js";
import { Effects } from "./effects.js";
import { amended, restationed } from "./scenes.js";
import { placed } from "./signs.js";
import { counter, crowd, Troops } from "./troops.js";

/** @import { Facing } from "./types.js" */
/** @import { AnyEvent, BombardEvent, FlightEvent, GunshotEvent, MeleeEvent, MoveEvent, SceneUnit, SentEvent, ShiftEvent, VolleyEvent } from "./wire.js" */
/** @typedef {import("/static/js/boards/grid/cells.js").Point} Point */

const MS = { march: 230, ride: 140, lunge: 380, fade: 380, read: 320, herald: 750 };

/** @extends {Animations<AnyEvent>} */
export class WarAnimations extends Animations {
  /** @param {import("./field.js").Field} field */
  constructor(field) {
    super();
    this.field = field;
    this.effects = new Effects(field, this);
  }

  /** @type {import("/static/js/boards/common/animations.js").Sounds<AnyEvent>} */
  sounds = {
    move: "steps",
    "falls-back": "steps",
    flight: "steps",
    volley: "gun",
    gunshot: "cannon",
    bombard: "cannon",
    melee: "critical",
    destroyed: "fall",
    broken: "fall",
    rally: "horn",
    toss: "dice",
  };

  /** @type {import("/static/js/boards/common/animations.js").Acts<AnyEvent>} */
  acts = {
    toss: (it) => this.#proclaim(it),
    "battle-began": (it) => this.#proclaim(it),
    turn: (it) =>
      this.#proclaim({ text: `Round ${it.round}: ${this.field.shown.sides[it.side].name}` }),
    move: (it) => this.#march(it),
    "falls-back": (it) => this.#march(it),
    "takes-cell": (it) => this.#march(it),
    flight: (it) => this.#march(it),
    straggle: (it) => this.#march(it),
    sent: (it) => this.#send(it),
    volley: (it) => this.#fire(it),
    gunshot: (it) => this.#fire(it),
    bombard: (it) => (it.manned ? this.#batterToo(it) : this.#fire(it)),
    melee: (it) => this.#melee(it),
    charges: (it) => this.#tell(it, counted(it.faces[0], "charge")),
    reload: (it) => this.#tell(it, "Reloads"),
    formation: (it) => this.#tell(it, `Forms ${it.formation}`),
    order: (it) => this.#tell(it, `Order: ${it.order}`),
    supplied: (it) => this.#tell(it, `+${it.charges} charges`, "good"),
    "extra-cell": (it) => this.#tell(it, it.reached ? "Charges home!" : "Falls short"),
    "counter-attack": (it) => this.#tell(it, it.met ? "Counter-attacks!" : "Too slow to meet them"),
    cornered: (it) => this.#tell(it, `Cornered −${it.lost}`, "loss"),
    destroyed: (it) => this.#tell(it, "Destroyed", "loss", { at: null }),
    broken: (it) =>
      it.panic
        ? this.#tell(it, "Panic!", "loss", { state: "fugitives" })
        : this.#tell(it, "Broken", "loss", { state: "stragglers" }),
    filled: (it) => this.#tell(it, `+${it.men}`, "good"),
    rally: (it) => (it.calmed ? this.#tell(it, "Rallied", "good") : this.#tell(it, "They run on")),
    infected: (it) => this.#tell(it, "The panic spreads!", "loss", { state: "fugitives" }),
    captured: (it) => this.#tell(it, `Takes ${it.what}`),
    "made-up": (it) => this.#tell(it, "Made up", "good"),
    reformed: (it) => this.#tell(it, "Formed anew", "good"),
  };

  /**
   * @param {AnyEvent} event
   * @param {number} pace
   */
  async play(event, pace) {
    if (this.field.shown.units) await super.play(event, pace);
  }

  /** @param {{type?: string, text?: string}} news */
  async #proclaim({ text }) {
    if (text) await this.proclaim(this.field.view.node, text, MS.herald);
  }

  #read() {
    return this.pause(MS.read);
  }

  /**
   * @param {string[]} path
   * @param {number} duration For each cell.
   * @param {(at: Point, share: number) => void} show
   */
  #along(path, duration, show) {
    const points = path.map((it) => this.field.layout.centre(it));
    const legs = points.length - 1;
    this.field.view.reveal(path[legs]);
    return this.tween(duration * Math.max(legs, 1), (share) =>
      show(pointAlong(points, share * legs), share),
    ).done;
  }

  /** @param {MoveEvent | ShiftEvent | FlightEvent} event */
  async #march(event) {
    const { units: ids, path } = event;
    const facing = event.type === "move" ? /** @type {Facing} */ (event.facing) : null;
    const deserted = event.type === "flight" ? event.deserted : 0;
    const { field } = this;
    const { layout, shown: scene } = field;
    const units = ids.map((id) => scene.units[id]).filter(Boolean);
    if (!units.length) return;
    const [front, to] = [units[0], path[path.length - 1]];
    const troops = front.state === "ranks" ? new Troops(scene, units) : null;
    const node = troops?.node ?? crowd(scene, units, false);
    const angle = layout.angle(front.facing);
    const wheel = turnBetween(angle, layout.angle(facing ?? front.facing));
    /** @param {Point} at @param {number} share */
    const show = (at, share) => {
      troops?.place(at, angle + wheel * share);
      set(node, { transform: placed(at), opacity: deserted ? 1 - share : null });
    };
    // The marchers are lifted off the map, as they may leave some lines behind or join others.
    field.show(restationed(scene, ids, { at: null }));
    show(layout.centre(path[0]), 0);
    field.marchers.append(node);
    if (deserted) this.effects.float(to, `${deserted} desert`, "loss");
    const speed = deserted ? MS.fade : front.arm === "horse" ? MS.ride : MS.march;
    await this.#along(path, speed, show);
    // A scene drawn meanwhile, as when a replay is wound on, is newer than this one.
    if (!node.isConnected) return;
    const next = scene.next === path[0] ? to : scene.next;
    const changes = { at: deserted ? null : to, facing: facing ?? front.facing };
    field.show({ ...restationed(scene, ids, changes), next });
  }

  /** @param {SentEvent} event */
  async #send({ piece, path }) {
    const { field } = this;
    const scene = field.shown;
    if (!scene.pieces[piece]) return;
    const node = counter(scene, scene.pieces[piece], 0, 1, false);
    field.show(amended(scene, "pieces", [piece], { at: null }));
    field.marchers.append(set(node, { transform: placed(field.layout.centre(path[0])) }));
    await this.#along(path, MS.ride, (at) => set(node, { transform: placed(at) }));
    if (node.isConnected) field.show(amended(scene, "pieces", [piece], { at: path.at(-1) }));
  }

  /** @param {VolleyEvent | GunshotEvent | BombardEvent} event */
  async #fire(event) {
    const { effects, field } = this;
    const { type, cell, target } = event;
    const [from, to] = [cell, target].map((it) => field.layout.centre(it));
    const round = type === "bombard" || (type === "gunshot" && event.shot === "ball");
    field.view.reveal(target);
    effects.smoke(from, to, type === "volley" ? 5 : 3);
    await effects.shot(from, to, round);
    if (type !== "volley") effects.burst(to, "burst", 80);
    if (type === "bombard") this.#batter(event);
    else this.#losses(target, event.lost, event.key_figures);
    await this.#read();
  }

  /** @param {BombardEvent} event What the shot just shown did to the walls. */
  async #batterToo(event) {
    if (!event.hits) return;
    this.#batter(event);
    await this.#read();
  }

  /** @param {BombardEvent} event */
  #batter({ target, hits, hits_left }) {
    const { effects, field } = this;
    field.show(amended(field.shown, "works", [target], { hits_left }));
    if (!hits_left) effects.burst(field.layout.centre(target), "breach", 170);
    const told = hits ? counted(hits, "hit") : "Misses";
    effects.float(target, hits_left ? told : "Breached!", hits ? "loss" : "news");
  }

  /** @param {MeleeEvent} event */
  async #melee({ cell, target, lost, key_figures: keys }) {
    const { effects, field } = this;
    const [from, to] = [cell, target].map((it) => field.layout.centre(it));
    const [ours, theirs] = [cell, target].map((it) => field.drawn(it));
    field.view.reveal(target);
    effects.burst(between(from, to, 0.5), "attack", 90);
    await this.tween(MS.lunge, (share) => {
      const thrust = Math.sin(Math.PI * share);
      const by = (/** @type {number} */ far) => to.map((it, axis) => (it - from[axis]) * far);
      if (ours) set(ours, { transform: `translate(${by(0.35 * thrust)})` });
      if (theirs) set(theirs, { transform: `translate(${by(0.1 * thrust)})` });
    }).done;
    [cell, target].forEach((it, at) => this.#losses(it, lost[at], keys?.[at]));
    await this.#read();
  }

  /**
   * @param {string} cell
   * @param {number} lost
   * @param {string[]} [keys] The key figures among them.
   */
  #losses(cell, lost, keys = []) {
    this.effects.float(cell, lost ? `−${lost}` : "No loss", lost ? "loss" : "news");
    if (keys.length) this.effects.float(cell, keys.join(", "), "news", 1);
  }

  /**
   * Tell news over its cell.
   * @param {{cell?: string | null, unit?: string}} event
   * @param {string} text
   * @param {"loss" | "good"} [kind]
   * @param {Partial<SceneUnit>} [change] What becomes of the unit.
   */
  async #tell({ cell: named, unit = "" }, text, kind, change) {
    const { field } = this;
    const cell = named ?? field.shown.units[unit]?.at;
    if (!cell) return;
    if (change) field.show(restationed(field.shown, [unit], change));
    field.view.reveal(cell);
    this.effects.float(cell, text, kind);
    await this.#read();
  }
}
