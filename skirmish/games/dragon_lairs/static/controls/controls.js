// How a person plays a turn. Pointer, keys and buttons all call these commands, which change the
// selection and redraw. Every order goes the same way: an aim, its plan on show, then `confirm`.

import { toast } from "/static/js/lib/dialogs.js";
import { fill, svg } from "/static/js/lib/dom.js";
import { drawBar } from "./bar.js";
import { Selection } from "./selection.js";
import { onKey } from "./keys.js";
import { Latest } from "/static/js/boards/common/latest.js";
import { drawAim } from "./marks.js";
import { drawPanel } from "./panel.js";
import { beforeEnding, dares, planFor } from "./planning.js";
import { pointerTool } from "./pointer.js";
import { drawRanges } from "./ranges.js";
import { rememberReactions } from "./reactions.js";
import { drawStandingOrders } from "./standing-orders.js";
import { Threats } from "./threats.js";

/** @import { Seat } from "../types.js" */
/** @import { AbilityChoice, BattleOrder, Scene, SetReactions } from "../wire.js" */
/** @typedef {import("./selection.js").Aim} Aim */

export class Controls {
  selection = new Selection();
  threats = new Threats(this);
  #ranges = svg("g", { class: "orders-marks" });
  #standing = svg("g", { class: "orders-marks" });
  #ground = svg("g", { class: "orders-marks" });
  #marks = svg("g", { class: "orders-marks" });
  #plans = new Latest();
  #surveys = new Latest();
  #active = false;
  #myTurn = false;
  #busy = false;
  /** @type {Promise<unknown>} Settles once the side's figures have been asked about. */
  #surveyed = Promise.resolve();
  #onKey = (/** @type {KeyboardEvent} */ event) => onKey(this, event);

  /**
   * @param {import("../view/table-view.js").TableView} view
   * @param {import("/static/js/lib/types.js").Places} places
   * @param {Seat | null} seat
   */
  constructor(view, places, seat) {
    this.view = view;
    this.places = places;
    this.seat = seat;
    this.take(false);
  }

  /**
   * Take the pointer, the keys, the panel and the bar.
   * @param {boolean} myTurn
   */
  take(myTurn) {
    if (!this.#active) {
      this.view.tool = pointerTool(this);
      this.view.under.append(this.#ranges, this.#standing, this.#ground);
      this.view.over.append(this.#marks);
      addEventListener("keydown", this.#onKey, true);
    }
    this.#active = true;
    this.#myTurn = myTurn;
    this.#reopen();
  }

  release() {
    this.#active = this.#myTurn = this.selection.open = false;
    this.#plans.drop();
    this.#surveys.drop();
    removeEventListener("keydown", this.#onKey, true);
    this.view.tool = {};
    this.threats.clear();
    for (const layer of [this.#ranges, this.#standing, this.#ground, this.#marks]) layer.remove();
    fill(this.places.panel);
    fill(this.places.bar);
  }

  /** @param {Scene} scene */
  sceneChanged(scene) {
    const { selection } = this;
    selection.scene = scene;
    selection.side = this.seat?.state.seat ?? null;
    const inTurn = selection.scene.turn === selection.side;
    selection.ids = inTurn ? selection.ids.filter((id) => selection.own.includes(id)) : [];
    if (!inTurn) Object.assign(selection, { left: {}, standingOrders: [], pace: "walk" });
    if (selection.aim?.id && !selection.standing.includes(selection.aim.id)) selection.aim = null;
    selection.ruler = [];
    selection.choices = {};
    this.#redraw();
  }

  #reopen() {
    const { selection, seat } = this;
    selection.open = this.#myTurn && !this.#busy;
    selection.reach = selection.plan = null;
    this.#plans.drop();
    this.#surveys.drop();
    this.#redraw();
    if (!selection.open || !seat) return;
    const surveyed = seat.preview({ side: selection.side }).then((told) => {
      if (surveyed !== this.#surveyed || !selection.open) return;
      selection.left = told?.figures ?? {};
      selection.standingOrders = told?.standing_orders ?? [];
      selection.reactions = told?.reactions ?? null;
      this.#study();
    });
    this.#surveyed = surveyed;
  }

  /** Ask what the selection can do, and plan the aim afresh. */
  #study() {
    const { selection, seat } = this;
    if (selection.paces.length && !selection.paces.includes(selection.pace))
      selection.pace = selection.paces[0];
    selection.reach = selection.plan = null;
    this.#surveys.drop();
    this.#plans.drop();
    this.#redraw();
    this.point(selection.aim);
    const { ids: figures, pace } = selection;
    if (!seat || !selection.open || !figures.length) return;
    this.#surveys.ask(
      () => Promise.all([seat.preview({ reach: { figures, pace } }), this.#learn(figures[0])]),
      ([reach]) => {
        selection.reach = reach;
        this.#redraw();
      },
    );
  }

  /** @param {string} figure */
  async #learn(figure) {
    const { choices } = this.selection; // A new scene gets a new record, so a late reply is lost.
    const told = choices[figure] ?? (await this.seat?.preview({ figure }));
    if (told) choices[figure] = told;
  }

  #redraw() {
    if (!this.#active) return;
    drawBar(this);
    drawRanges(this.#ranges, this.view, this.selection);
    drawStandingOrders(this.#standing, this.selection);
    this.redrawAim();
  }

  redrawAim() {
    if (!this.#active || !this.view.scene) return;
    drawAim(this.#ground, this.#marks, this.view, this.selection);
    this.threats.draw();
    drawPanel(this);
  }

  toggleThreats() {
    this.threats.shown = !this.threats.shown;
    this.#redraw();
  }

  /** @param {string[]} figures */
  select(figures) {
    const ids = [...new Set(figures)];
    Object.assign(this.selection, { ids, pace: "walk", tool: "orders", ability: null, aim: null });
    this.#study();
  }

  /** @param {string[]} [figures] */
  async selectFormation(figures = this.selection.ids) {
    await this.#surveyed;
    this.select(figures.flatMap((id) => this.selection.left[id]?.formation ?? [id]));
  }

  /** @param {number} by 1 for the next figure that is ready, -1 for the one before. */
  async selectNext(by) {
    await this.#surveyed;
    const { own, unordered: ready, ids } = this.selection;
    const order = by > 0 ? own : [...own].reverse();
    const after = order.indexOf(ids[0]) + 1;
    const next = [...order.slice(after), ...order.slice(0, after)].find((id) => ready.includes(id));
    if (!next) return toast("Nobody has anything left to do.");
    this.select([next]);
    this.view.reveal(this.selection.figure(next).at);
  }

  /** @param {import("./selection.js").Pace} pace */
  setPace(pace) {
    if (!this.selection.paces.includes(pace)) return;
    Object.assign(this.selection, { pace, tool: "orders", ability: null });
    this.#study();
  }

  /**
   * Take up a tool, or put it down if it is in hand.
   * @param {Selection["tool"]} tool
   * @param {AbilityChoice | null} [ability]
   */
  toggle(tool, ability = null) {
    const { selection } = this;
    const held = selection.tool === tool && selection.ability?.id === ability?.id;
    Object.assign(selection, held ? { tool: "orders", ability: null } : { tool, ability });
    Object.assign(selection, { ruler: [], aim: null });
    if (selection.ability?.target === "self") {
      selection.aim = {
        at: selection.figure(selection.ids[0]).at,
        id: selection.ids[0],
        pinned: true,
      };
    }
    this.#study();
  }

  /** Step back: from the aim, then the tool, then the selection. */
  cancel() {
    const { selection } = this;
    if (selection.tool !== "orders") this.toggle("orders");
    else if (selection.aim?.pinned) this.point(null);
    else this.select([]);
  }

  /** @param {Aim | null} aim */
  point(aim) {
    const { selection, seat } = this;
    const sameGround = aim && selection.aim && aim.id === selection.aim.id;
    selection.aim = aim;
    if (!sameGround) {
      this.#plans.drop();
      selection.plan = null;
    }
    if (!selection.plan) this.redrawAim();
    if (!aim || !seat) return;
    const wantsCard = aim.id && selection.open && selection.standing.includes(aim.id);
    this.#plans.ask(
      async () => {
        const plan = await planFor(selection, seat, aim);
        if (!plan && wantsCard && aim.id) await this.#learn(aim.id);
        return plan;
      },
      (plan) => {
        selection.plan = plan;
        this.redrawAim();
      },
    );
  }

  /**
   * Give the order of an aim. It is planned anew, since the plan on show may lag behind.
   * @param {Aim | null} [aim]
   */
  async confirm(aim = this.selection.aim) {
    const { selection, seat } = this;
    await this.#surveyed;
    if (!aim || !seat || !selection.open) return;
    const plan = await planFor(selection, seat, aim);
    if (!selection.open) return;
    if (!plan) return aim.id ? this.point({ ...aim, pinned: true }) : this.select([]);
    if (!plan.order) {
      this.point({ ...aim, pinned: plan.kind === "assault" });
      return toast(Object.values(plan.left_out)[0] ?? "That is out of reach, or no target.");
    }
    if (await dares(plan)) await this.#give(plan.order);
  }

  /** Roll the selection's move, and choose the path afterwards (M1). */
  async rollFirst() {
    const { selection } = this;
    const figures = selection.movers.filter((id) => selection.figure(id).allowance === null);
    if (figures.length) await this.#give({ advance: { figures, pace: selection.pace } });
  }

  async disengage() {
    const { lone } = this.selection;
    if (lone?.disengage.why === null) await this.#give({ disengage: { figure: lone.figure } });
  }

  /** @param {string} target The chief whom the selected hero calls out (K8). */
  async challenge(target) {
    const figure = this.selection.lone?.figure;
    if (figure) await this.#give({ challenge: { figure, target } });
  }

  async attackWithAll() {
    await this.#surveyed;
    if (this.selection.strikers.length) await this.#give({ all_attack: {} });
  }

  /**
   * Give the selection a standing order (T8), or withdraw it if they all have it.
   * @param {"hold" | "shoot" | null} wanted
   */
  async stand(wanted) {
    const { selection } = this;
    const figures = selection.ids.filter(
      (id) => wanted !== "shoot" || selection.figure(id).missile,
    );
    if (!figures.length) return;
    const task = figures.every((id) => selection.taskOf(id) === wanted) ? null : wanted;
    await this.#give({ standing: { figures, task } });
  }

  /** @param {SetReactions} reactions */
  async setReactions(reactions) {
    rememberReactions(reactions);
    await this.#give({ reactions });
  }

  async endTurn() {
    await this.#surveyed;
    const choice = this.selection.open && (await beforeEnding(this.selection));
    if (choice === "attack") await this.attackWithAll();
    else if (choice) await this.#give({ end_turn: this.selection.side });
  }

  /** @param {BattleOrder} order */
  async #give(order) {
    if (!this.selection.open || !this.seat) return;
    this.#busy = true;
    Object.assign(this.selection, { tool: "orders", ability: null, aim: null });
    this.#reopen();
    try {
      await this.seat.answer(order);
    } finally {
      this.#busy = false;
      this.#reopen();
    }
  }
}
