// How a person plays a turn. Pointer, keys and buttons all call these commands, which change the
// hand and redraw. Every order goes the same way: an aim, its plan on show, then `confirm`.

import { toast } from "/static/js/lib/dialogs.js";
import { fill, svg } from "/static/js/lib/dom.js";
import { drawBar } from "./bar.js";
import { Hand } from "./selection.js";
import { onKey } from "./keys.js";
import { Latest } from "/static/js/boards/common/latest.js";
import { drawAim } from "./marks.js";
import { drawPanel } from "./panel.js";
import { attackWithAll, dares, give, mayEnd, planFor } from "./planning.js";
import { pointerTool } from "./pointer.js";
import { drawRanges } from "./ranges.js";

/** @typedef {import("./selection.js").Aim} Aim */
/** @typedef {import("/static/js/lib/types.js").Json} Json */

export class Controls {
  hand = new Hand();
  #ranges = svg("g", { class: "orders-marks" });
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
   * @param {import("/static/js/lib/types.js").Seat | null} seat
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
      this.view.under.append(this.#ranges, this.#ground);
      this.view.over.append(this.#marks);
      addEventListener("keydown", this.#onKey, true);
    }
    this.#active = true;
    this.#myTurn = myTurn;
    this.#reopen();
  }

  release() {
    this.#active = this.#myTurn = this.hand.open = false;
    this.#plans.drop();
    this.#surveys.drop();
    removeEventListener("keydown", this.#onKey, true);
    this.view.tool = {};
    for (const layer of [this.#ranges, this.#ground, this.#marks]) layer.remove();
    fill(this.places.panel);
    fill(this.places.bar);
  }

  sceneChanged() {
    const { hand } = this;
    hand.scene = this.view.scene ?? hand.scene;
    hand.side = this.seat?.state.seat ?? null;
    const inTurn = hand.scene.turn === hand.side;
    hand.selection = inTurn ? hand.selection.filter((id) => hand.own.includes(id)) : [];
    if (!inTurn) Object.assign(hand, { left: {}, pace: "walk" });
    if (hand.aim?.id && !hand.standing.includes(hand.aim.id)) hand.aim = null;
    hand.ruler = [];
    hand.choices = {};
    this.#redraw();
  }

  #reopen() {
    const { hand, seat } = this;
    hand.open = this.#myTurn && !this.#busy;
    hand.reach = hand.plan = null;
    this.#plans.drop();
    this.#surveys.drop();
    this.#redraw();
    if (!hand.open || !seat) return;
    const surveyed = seat.preview({ side: hand.side }).then((told) => {
      if (surveyed !== this.#surveyed || !hand.open) return;
      hand.left = told?.figures ?? {};
      this.#study();
    });
    this.#surveyed = surveyed;
  }

  /** Ask what the selection can do, and plan the aim afresh. */
  #study() {
    const { hand, seat } = this;
    if (hand.paces.length && !hand.paces.includes(hand.pace)) hand.pace = hand.paces[0];
    hand.reach = hand.plan = null;
    this.#surveys.drop();
    this.#plans.drop();
    this.#redraw();
    this.point(hand.aim);
    const { selection: figures, pace } = hand;
    if (!seat || !hand.open || !figures.length) return;
    this.#surveys.ask(
      () => Promise.all([seat.preview({ reach: { figures, pace } }), this.#learn(figures[0])]),
      ([reach]) => {
        hand.reach = reach;
        this.#redraw();
      },
    );
  }

  /** @param {string} figure */
  async #learn(figure) {
    const { choices } = this.hand; // A new scene gets a new record, so a late reply is lost.
    const told = choices[figure] ?? (await this.seat?.preview({ figure }));
    if (told) choices[figure] = told;
  }

  #redraw() {
    if (!this.#active) return;
    drawBar(this);
    drawRanges(this.#ranges, this.view, this.hand);
    this.redrawAim();
  }

  redrawAim() {
    if (!this.#active || !this.view.scene) return;
    drawAim(this.#ground, this.#marks, this.view, this.hand);
    drawPanel(this);
  }

  /** @param {string[]} figures */
  select(figures) {
    const selection = [...new Set(figures)];
    Object.assign(this.hand, { selection, pace: "walk", tool: "orders", ability: null, aim: null });
    this.#study();
  }

  /** @param {string[]} [figures] */
  async selectFormation(figures = this.hand.selection) {
    await this.#surveyed;
    this.select(figures.flatMap((id) => this.hand.left[id]?.formation ?? [id]));
  }

  /** @param {number} by 1 for the next figure that is ready, -1 for the one before. */
  async selectNext(by) {
    await this.#surveyed;
    const { own, ready, selection } = this.hand;
    const order = by > 0 ? own : [...own].reverse();
    const after = order.indexOf(selection[0]) + 1;
    const next = [...order.slice(after), ...order.slice(0, after)].find((id) => ready.includes(id));
    if (!next) return toast("Nobody has anything left to do.");
    this.select([next]);
    this.view.reveal(this.hand.figure(next).at);
  }

  /** @param {string} pace */
  setPace(pace) {
    if (!this.hand.paces.includes(pace)) return;
    Object.assign(this.hand, { pace, tool: "orders", ability: null });
    this.#study();
  }

  /**
   * Take up a tool, or put it down if it is in hand.
   * @param {Hand["tool"]} tool
   * @param {Json | null} [ability]
   */
  toggle(tool, ability = null) {
    const { hand } = this;
    const held = hand.tool === tool && hand.ability?.id === ability?.id;
    Object.assign(hand, held ? { tool: "orders", ability: null } : { tool, ability });
    Object.assign(hand, { ruler: [], aim: null });
    if (hand.ability?.target === "self") {
      hand.aim = { at: hand.figure(hand.selection[0]).at, id: hand.selection[0], pinned: true };
    }
    this.#study();
  }

  /** Step back: from the aim, then the tool, then the selection. */
  cancel() {
    const { hand } = this;
    if (hand.tool !== "orders") this.toggle("orders");
    else if (hand.aim?.pinned) this.point(null);
    else this.select([]);
  }

  /** @param {Aim | null} aim */
  point(aim) {
    const { hand, seat } = this;
    const sameGround = aim && hand.aim && aim.id === hand.aim.id;
    hand.aim = aim;
    if (!sameGround) {
      this.#plans.drop();
      hand.plan = null;
    }
    if (!hand.plan) this.redrawAim();
    if (!aim || !seat) return;
    const wantsCard = aim.id && hand.open && hand.standing.includes(aim.id);
    this.#plans.ask(
      async () => {
        const plan = await planFor(hand, seat, aim);
        if (!plan && wantsCard && aim.id) await this.#learn(aim.id);
        return plan;
      },
      (plan) => {
        hand.plan = plan;
        this.redrawAim();
      },
    );
  }

  /**
   * Give the orders of an aim. They are planned anew, since the plan on show may lag behind.
   * @param {Aim | null} [aim]
   */
  async confirm(aim = this.hand.aim) {
    const { hand, seat } = this;
    await this.#surveyed;
    if (!aim || !seat || !hand.open) return;
    const plan = await planFor(hand, seat, aim);
    if (!hand.open) return;
    if (!plan) return aim.id ? this.point({ ...aim, pinned: true }) : this.select([]);
    if (!plan.orders.length) {
      this.point({ ...aim, pinned: plan.kind === "assault" });
      return toast(Object.values(plan.left_out ?? {})[0] ?? "That is out of reach, or no target.");
    }
    if (await dares(plan)) await this.#order(() => give(seat, plan.orders));
  }

  /** Roll the selection's move, and choose the path afterwards (M1). */
  async rollFirst() {
    const { hand, seat } = this;
    const figures = hand.movers.filter((id) => hand.figure(id).allowance === null);
    if (!seat || !figures.length) return;
    const to = hand.figure(figures[0]).at;
    const plan = await seat.preview({ advance: { figures, to, pace: hand.pace } });
    /** @type {Json[]} */
    const moves = (plan?.orders ?? []).flatMap((/** @type {Json} */ it) => it.move ?? []);
    const rolls = moves.map(({ figures, pace }) => ({ move: { figures, pace } }));
    await this.#order(() => give(seat, rolls));
  }

  async disengage() {
    const { lone } = this.hand;
    if (lone?.disengage.why !== null) return;
    await this.#order((seat) => give(seat, [{ disengage: { figure: lone.figure } }]));
  }

  /** @param {string} target The chief whom the selected hero calls out (K8). */
  async challenge(target) {
    const figure = this.hand.lone?.figure;
    if (figure) await this.#order((seat) => give(seat, [{ challenge: { figure, target } }]));
  }

  async attackWithAll() {
    await this.#order(attackWithAll);
  }

  async endTurn() {
    await this.#surveyed;
    if (!this.hand.open || !(await mayEnd(this.hand))) return;
    await this.#order((seat) => give(seat, [{ end_turn: this.hand.side }]));
  }

  /** @param {(seat: import("/static/js/lib/types.js").Seat) => Promise<void>} act */
  async #order(act) {
    if (!this.hand.open || !this.seat) return;
    this.#busy = true;
    Object.assign(this.hand, { tool: "orders", ability: null, aim: null });
    this.#reopen();
    try {
      await act(this.seat);
    } finally {
      this.#busy = false;
      this.#reopen();
    }
  }
}
