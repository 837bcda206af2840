// Secret deployment: the ready line, rearranged at will. The server judges every arrangement.

import { el, fill } from "/static/js/lib/dom.js";
import { keyed } from "/static/js/lib/keys.js";
import { Deployment } from "/static/js/boards/common/deployment.js";
import { listenToKeys } from "/static/js/boards/common/nudging.js";
import { leadersOf, unitCard } from "./cards.js";
import { after } from "./controls.js";

/** @import { Deploy, DeployPreview, Refused, SceneLeader } from "./wire.js" */

const TURN_BY = 15;

/** @typedef {Pick<DeployPreview, "places" | "leaders">} Draft */

/** @extends {Deployment<Draft, {deploy: Deploy}, DeployPreview | Refused>} */
export class WallDeployment extends Deployment {
  #chosen = "";

  /** @param {import("./controls.js").ControlContext} context */
  constructor(context) {
    super(context.seat, context.side, { places: {}, leaders: {} });
    this.context = context;
    this.scene = context.field.scene;
    context.field.view.tool = { tap: (at) => this.#tap(at), drag: (from) => this.#drag(from) };
    this.deafen = listenToKeys((by) => this.#nudge(by), { Escape: () => this.#choose("") });
    const placed = Object.keys(this.earlier?.places ?? {});
    const fits = placed.length > 0 && placed.every((id) => id in this.scene.units);
    if (this.earlier && fits) this.propose(this.earlier);
    else this.#readyLine();
  }

  /** @param {Draft} draft */
  order(draft) {
    return { deploy: draft };
  }

  destroy() {
    super.destroy();
    this.deafen();
  }

  draw() {
    const { scene, draft, why } = this;
    const { field, panel, bar, side } = this.context;
    const shown = structuredClone(scene);
    for (const [id, it] of Object.entries(draft.places)) Object.assign(shown.units[id], it);
    for (const it of leadersOf(shown, side)) it.unit = draft.leaders[it.rank];
    field.draw(shown);
    const unit = shown.units[this.#chosen];
    /** @type {(name: string, letter: string, by: number) => HTMLElement} */
    const turner = (name, letter, by) =>
      keyed(name, letter, () => this.#place({ facing: (unit.facing + by + 360) % 360 }), {
        disabled: !unit,
      });
    fill(field.marks, unit && field.outline(unit, why ? "target" : "chosen"));
    fill(
      panel,
      el("h2", {}, `Deploy ${scene.sides[side].name}`),
      el(
        "p",
        { class: why ? "objection" : "dim", role: "status" },
        why || "Drag a unit, or pick it and then its place. The enemy cannot see you.",
      ),
      leadersOf(scene, side).map((it) => this.#leaderPicker(it)),
      unit && unitCard(shown, unit),
    );
    fill(
      bar,
      keyed("Ready line", "l", () => this.#readyLine()),
      keyed("Next unit", "n", () => this.#choose(after(Object.keys(draft.places), this.#chosen))),
      turner("Turn left", "q", TURN_BY),
      turner("Turn right", "r", -TURN_BY),
      keyed("Deploy", "e", () => this.submit(), { kind: "primary", disabled: Boolean(why) }),
    );
  }

  #readyLine() {
    this.ask({ deploy: {} }, (reply) => {
      if (reply?.why !== null) return;
      this.why = null;
      this.take({ places: reply.places, leaders: reply.leaders });
    });
  }

  /** @param {string} id */
  #choose(id) {
    this.#chosen = id;
    this.draw();
  }

  /** @param {Partial<Draft["places"][string]>} change */
  #place(change) {
    if (!this.#chosen) return;
    Object.assign(this.draft.places[this.#chosen], change);
    this.propose(this.draft);
  }

  /** @param {number[]} at */
  #moveTo([x, y]) {
    this.#place({ at: [Math.round(x * 4) / 4, Math.round(y * 4) / 4] });
  }

  /** @param {number[]} by */
  #nudge(by) {
    const at = this.draft.places[this.#chosen]?.at;
    if (at) this.#place({ at: [at[0] + by[0], at[1] + by[1]] });
  }

  /** @param {number[]} at */
  #tap(at) {
    const unit = this.context.field.unitAt(at);
    if (unit?.side === this.context.side) this.#choose(unit.id === this.#chosen ? "" : unit.id);
    else this.#moveTo(at);
  }

  /** @param {number[]} from */
  #drag(from) {
    const unit = this.context.field.unitAt(from);
    if (unit?.side !== this.context.side) return null;
    this.#chosen = unit.id;
    /** @param {number[]} at */
    const move = (at) => this.#moveTo(at.map((it, axis) => it + unit.at[axis] - from[axis]));
    return { move, end: move };
  }

  /** @param {SceneLeader} leader */
  #leaderPicker({ name, rank }) {
    const { scene, draft } = this;
    const options = Object.keys(draft.places)
      .filter((id) => !scene.units[id].archer)
      .map((id) =>
        el("option", { value: id, selected: draft.leaders[rank] === id }, scene.units[id].name),
      );
    const picker = el("select", { "data-rank": rank }, options);
    picker.addEventListener("change", () => {
      this.take({ ...draft, leaders: { ...draft.leaders, [rank]: picker.value } });
      const drawn = this.context.panel.querySelector(`[data-rank=${rank}]`);
      if (drawn instanceof HTMLElement) drawn.focus();
    });
    return el("label", {}, `${name} stands with`, picker);
  }
}
