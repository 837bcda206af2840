// Events acted out: moves, shots and losses on the field; omens and duels on cards above it.

import { art } from "/static/js/lib/art.js";
import { el, fill, svg } from "/static/js/lib/dom.js";
import { Animations } from "/static/js/boards/common/animations.js";
import { between, label, sideColour, turnBetween } from "/static/js/boards/common/shapes.js";
import { hearts, omenCard } from "./cards.js";

/** @import { AnyEvent, BlowEvent, Duellist, ExchangeEvent, MoveEvent, Scene } from "./wire.js" */

/** @extends {Animations<AnyEvent>} */
export class WallAnimations extends Animations {
  node = el("div", { class: "wall-cards" });
  /** @type {ExchangeEvent[]} The exchanges seen of the duel at hand. */
  #exchanges = [];

  /**
   * @param {import("./field.js").Field} field
   * @param {HTMLElement} stage
   */
  constructor(field, stage) {
    super();
    this.field = field;
    stage.append(this.node);
  }

  /** @param {Scene} scene */
  draw({ duel }) {
    this.#exchanges = this.#exchanges.slice(0, duel?.exchanges ?? 0);
    fill(this.node, duel && this.#duelCard(duel.fighters));
  }

  /** @type {import("/static/js/boards/common/animations.js").Sounds<AnyEvent>} */
  sounds = {
    move: "steps",
    blow: "hit",
    omen: "spell",
    challenge: "horn",
    command: "horn",
    exchange: "parry",
    destroyed: "fall",
  };

  /** @type {import("/static/js/boards/common/animations.js").Acts<AnyEvent>} */
  acts = {
    move: (it) => this.#move(it),
    blow: (it) => this.#blow(it),
    omen: (it) =>
      this.#show(omenCard(it, `${this.field.scene.sides[it.side].name} call on the gods`), 1200),
    duel: (it) => this.#duel(it.fighters, [], 1200),
    exchange: (it) => this.#duel(it.fighters, [...this.#exchanges, it], it.over ? 2400 : 1200),
    command: (it) => this.#tell(it),
    challenge: (it) => this.#tell(it),
    refusal: (it) => this.#tell(it),
    fortune: (it) => this.#tell(it),
    destroyed: (it) => this.#tell(it),
  };

  /**
   * @param {AnyEvent} event
   * @param {number} pace
   */
  async play(event, pace) {
    if (this.field.scene.units) await super.play(event, pace);
  }

  /**
   * @param {import("/static/js/lib/dom.js").Children} news
   * @param {number} duration
   */
  #show(news, duration) {
    return this.proclaim(fill(this.node), news, duration, "card");
  }

  /** @param {AnyEvent} event */
  async #tell({ text }) {
    if (!this.field.scene.duel) await this.#show(text?.split("\n")[0], 900);
  }

  /**
   * @param {Duellist[]} fighters
   * @param {ExchangeEvent[]} exchanges
   * @param {number} duration
   */
  #duel(fighters, exchanges, duration) {
    this.#exchanges = exchanges;
    fill(this.node, this.#duelCard(fighters));
    return this.pause(duration);
  }

  /** @param {MoveEvent} event */
  #move({ unit: id, path, facing }) {
    const unit = this.field.scene.units[id];
    const wheel = turnBetween(unit.facing, facing);
    return this.tween(260, (share) => {
      const [x, y] = between(path[0], path[1], share);
      this.field.shift({
        ...unit,
        at: [x, y],
        facing: unit.facing + wheel * Math.min(1, 2 * share),
      });
    }).done;
  }

  /** @param {BlowEvent} event */
  async #blow(event) {
    const { effects, scene } = this.field;
    const [from, target] = [scene.units[event.unit].at, scene.units[event.target]];
    const shaft = svg("path", { class: "shaft", d: "M-1.2 0H0l-.3 .15v-.3L0 0" });
    fill(effects);
    await this.shoot(effects, shaft, from, target.at, event.melee ? 180 : 300);
    this.field.shift({ ...target, figures: event.left });
    const word = event.lost ? `−${event.lost}` : event.saves.length ? "Held" : "Miss";
    await this.tween(event.lost ? 650 : 300, (share) => {
      const at = [target.at[0], target.at[1] + share];
      fill(effects, label(at, word, event.lost ? "loss" : "caption"));
    }).done;
    fill(effects);
  }

  /** @param {Duellist[]} fighters */
  #duelCard(fighters) {
    const columns = fighters.map((fighter, at) => {
      const side = this.field.scene.sides[fighter.side];
      const dead = fighter.wounds >= fighter.dies_at;
      const rolls = this.#exchanges.map(({ number, faces, needs, hits }) =>
        el(
          "p",
          { class: hits[at] ? "landed" : "dim" },
          el("span", { class: "die" }, faces[at]),
          ` ${number > 1 ? "Blow" : "Spear"}, needing ${needs[at]}: ${hits[at] ? "a wound" : "a miss"}`,
        ),
      );
      const crest = dead ? art("icon", "skull") : art("faction", side.faction);
      const style = { "--side": sideColour(side.seat) };
      return el("div", { style }, crest, el("h3", {}, fighter.name), hearts(fighter), rolls);
    });
    const attributes = { class: "card duel", "aria-label": "Duel" };
    return el("section", attributes, el("h2", {}, "Single combat"), columns);
  }
}
