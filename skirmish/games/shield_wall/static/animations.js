// Events acted out: moves, shots and losses on the field; omens and duels on cards above it.

import { art } from "/static/js/lib/art.js";
import { el, fill, svg } from "/static/js/lib/dom.js";
import { fly, pause, tween } from "/static/js/boards/common/motion.js";
import { between, label, sideColour, turnBetween } from "/static/js/boards/common/shapes.js";
import { hearts, omenCard } from "./cards.js";

/** @typedef {import("/static/js/lib/types.js").Json} Json */

const PROCLAIMED = ["command", "challenge", "refusal", "fortune", "destroyed"];

export class Theatre {
  node = el("div", { class: "wall-theatre" });
  /** @type {Json[]} The exchanges seen of the duel at hand. */
  #exchanges = [];

  /**
   * @param {import("./field.js").Field} field
   * @param {HTMLElement} stage
   */
  constructor(field, stage) {
    this.field = field;
    stage.append(this.node);
  }

  /** @param {Json} scene */
  draw({ duel }) {
    this.#exchanges = this.#exchanges.slice(0, duel?.exchanges ?? 0);
    fill(this.node, duel && this.#duelCard(duel.fighters));
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async play(event, pace) {
    const { type } = event;
    const { scene } = this.field;
    if (!scene.units) return;
    if (type === "move") await this.#move(event, pace);
    else if (type === "blow") await this.#blow(event, pace);
    else if (type === "omen") {
      const card = omenCard(event, `${scene.sides[event.side].name} call on the gods`);
      await this.#show(el("div", { class: "card" }, card), 1200 * pace);
    } else if (type === "duel" || type === "exchange") {
      this.#exchanges = type === "duel" ? [] : [...this.#exchanges, event];
      fill(this.node, this.#duelCard(event.fighters));
      await pause((event.over ? 2400 : 1200) * pace);
    } else if (PROCLAIMED.includes(type) && !scene.duel) {
      await this.#show(el("div", { class: "card" }, event.text?.split("\n")[0]), 900 * pace);
    }
  }

  /**
   * @param {HTMLElement} card
   * @param {number} duration
   */
  async #show(card, duration) {
    fill(this.node, card);
    await pause(duration);
    card.remove();
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  #move({ unit: id, path, facing }, pace) {
    const unit = this.field.scene.units[id];
    const wheel = turnBetween(unit.facing, facing);
    return tween(260 * pace, (share) => {
      const at = between(path[0], path[1], share);
      this.field.shift({ ...unit, at, facing: unit.facing + wheel * Math.min(1, 2 * share) });
    }).done;
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async #blow(event, pace) {
    const { effects, scene } = this.field;
    const [from, target] = [scene.units[event.unit].at, scene.units[event.target]];
    const shaft = svg("path", { class: "shaft", d: "M-1.2 0H0l-.3 .15v-.3L0 0" });
    fill(effects, shaft);
    await fly(shaft, from, target.at, (event.melee ? 180 : 300) * pace);
    this.field.shift({ ...target, figures: event.left });
    const word = event.lost ? `−${event.lost}` : event.saves.length ? "Held" : "Miss";
    await tween((event.lost ? 650 : 300) * pace, (share) => {
      const at = [target.at[0], target.at[1] + share];
      fill(effects, label(at, word, event.lost ? "loss" : "caption"));
    }).done;
    fill(effects);
  }

  /** @param {Json[]} fighters */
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
