// Events acted out on the field. A step's scene comes only after all its events, so each leaves
// the field showing where it has put the troops.

import { set } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { pause, tween } from "/static/js/boards/common/motion.js";
import { between, turnBetween } from "/static/js/boards/common/shapes.js";
import { Effects } from "./effects.js";
import { amended, restationed } from "./scenes.js";
import { placed } from "./signs.js";
import { counter, crowd, Troops } from "./troops.js";

/** @typedef {import("/static/js/lib/types.js").Json} Json */
/** @typedef {import("/static/js/boards/grid/cells.js").Point} Point */

const MS = { march: 230, ride: 140, lunge: 380, fade: 380, read: 320 };
const PROCLAIMED = ["toss", "battle-began"];
const MARCHES = ["move", "falls-back", "takes-cell", "flight", "straggle"];
/** @type {Record<string, (event: Json) => [string, ("loss" | "good")?]>} Told over their cell. */
const NEWS = {
  charges: (it) => [counted(it.faces[0], "charge")],
  reload: () => ["Reloads"],
  formation: (it) => [`Forms ${it.formation}`],
  order: (it) => [`Order: ${it.order}`],
  supplied: (it) => [`+${it.charges} charges`, "good"],
  "extra-cell": (it) => [it.reached ? "Charges home!" : "Falls short"],
  "counter-attack": (it) => [it.met ? "Counter-attacks!" : "Too slow to meet them"],
  cornered: (it) => [`Cornered −${it.lost}`, "loss"],
  destroyed: () => ["Destroyed", "loss"],
  broken: (it) => [it.panic ? "Panic!" : "Broken", "loss"],
  filled: (it) => [`+${it.men}`, "good"],
  rally: (it) => (it.calmed ? ["Rallied", "good"] : ["They run on"]),
  infected: () => ["The panic spreads!", "loss"],
  captured: (it) => [`Takes ${it.what}`],
  "made-up": () => ["Made up", "good"],
  reformed: () => ["Formed anew", "good"],
};

export class Theatre {
  /** @param {import("./field.js").Field} field */
  constructor(field) {
    this.field = field;
    this.effects = new Effects(field);
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async play(event, pace) {
    const { type } = event;
    if (!this.field.shown.units) return;
    this.effects.pace = pace;
    if (MARCHES.includes(type)) await this.#march(event);
    else if (type === "sent") await this.#send(event);
    else if (type === "bombard" && event.manned) await this.#batterToo(event);
    else if (["volley", "gunshot", "bombard"].includes(type)) await this.#fire(event);
    else if (type === "melee") await this.#melee(event);
    else if (type in NEWS) await this.#tell(event);
    else if (type === "turn") {
      await this.effects.proclaim(
        `Round ${event.round}: ${this.field.shown.sides[event.side].name}`,
      );
    } else if (PROCLAIMED.includes(type) && event.text) await this.effects.proclaim(event.text);
  }

  /**
   * @param {number} duration
   * @param {(share: number) => void} show
   */
  #tween(duration, show) {
    return tween(duration * this.effects.pace, show).done;
  }

  #read() {
    return pause(MS.read * this.effects.pace);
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
    return this.#tween(duration * Math.max(legs, 1), (share) => {
      const leg = Math.floor(share * legs);
      show(between(points[leg], points[leg + 1] ?? points[leg], share * legs - leg), share);
    });
  }

  /** @param {Json} event */
  async #march({ units: ids, path, facing, deserted }) {
    const { field } = this;
    const { layout, shown: scene } = field;
    /** @type {Json[]} */
    const units = ids.map((/** @type {string} */ id) => scene.units[id]).filter(Boolean);
    if (!units.length) return;
    const [front, to] = [units[0], path.at(-1)];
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

  /** @param {Json} event */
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

  /** @param {Json} event */
  async #fire(event) {
    const { effects, field } = this;
    const { type, cell, target } = event;
    const [from, to] = [cell, target].map((it) => field.layout.centre(it));
    const round = type === "bombard" || event.shot === "ball";
    field.view.reveal(target);
    effects.smoke(from, to, type === "volley" ? 5 : 3);
    await effects.shot(from, to, round);
    if (type !== "volley") effects.burst(to, "burst", 80);
    if (type === "bombard") this.#batter(event);
    else this.#losses(target, event.lost, event.key_figures);
    await this.#read();
  }

  /** @param {Json} event What the shot just shown did to the walls. */
  async #batterToo(event) {
    if (!event.hits) return;
    this.#batter(event);
    await this.#read();
  }

  /** @param {Json} event */
  #batter({ target, hits, hits_left }) {
    const { effects, field } = this;
    field.show(amended(field.shown, "works", [target], { hits_left }));
    if (!hits_left) effects.burst(field.layout.centre(target), "breach", 170);
    const told = hits ? counted(hits, "hit") : "Misses";
    effects.float(target, hits_left ? told : "Breached!", hits ? "loss" : "news");
  }

  /** @param {Json} event */
  async #melee({ cell, target, lost, key_figures: keys }) {
    const { effects, field } = this;
    const [from, to] = [cell, target].map((it) => field.layout.centre(it));
    const [ours, theirs] = [cell, target].map((it) => field.drawn(it));
    field.view.reveal(target);
    effects.burst(between(from, to, 0.5), "attack", 90);
    await this.#tween(MS.lunge, (share) => {
      const thrust = Math.sin(Math.PI * share);
      const by = (/** @type {number} */ far) => to.map((it, axis) => (it - from[axis]) * far);
      if (ours) set(ours, { transform: `translate(${by(0.35 * thrust)})` });
      if (theirs) set(theirs, { transform: `translate(${by(0.1 * thrust)})` });
    });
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

  /** @param {Json} event */
  async #tell(event) {
    const { field } = this;
    const { type, unit, panic } = event;
    const cell = event.cell ?? field.shown.units[unit]?.at;
    if (!cell) return;
    const [text, kind] = NEWS[type](event);
    if (type === "destroyed") field.show(restationed(field.shown, [unit], { at: null }));
    else if (type === "broken" || type === "infected") {
      const state = type === "infected" || panic ? "fugitives" : "stragglers";
      field.show(restationed(field.shown, [unit], { state }));
    }
    field.view.reveal(cell);
    this.effects.float(cell, text, kind);
    await this.#read();
  }
}
