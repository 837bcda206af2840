// A turn: pick a figure, pick where it goes or what it shoots, and pick that again to confirm.

import { choose, confirmed } from "/static/js/lib/dialogs.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { NO_ANSWER } from "/static/js/boards/common/deployment.js";
import { FACINGS } from "/static/js/boards/grid/cells.js";
import { mark } from "/static/js/boards/grid/marks.js";
import { choiceMarks, inWords, routeMarks } from "./plan-marks.js";
import { attemptOn, endOf, open, orderOf, planFor, walkTo } from "./plan.js";

/** @import { BoardFigure } from "../wire.js" */
/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {() => boolean} Current */

const POINTERS = "↑→↓←";

export class Turn {
  /** @type {Plan | null} */
  #plan = null;
  /** @type {string | null} */
  #hovered = null;

  /**
   * @param {import("./order-bar.js").OrderBar} orderBar
   * @param {string} side
   */
  constructor(orderBar, side) {
    this.orderBar = orderBar;
    this.field = orderBar.field;
    this.side = side;
    this.field.view.tool = {
      pick: (cell) => orderBar.inTurn((current) => this.#pick(cell, current)),
      hover: (cell) => {
        this.#hovered = cell;
        this.#drawPointed();
      },
      keys: {
        Escape: () => orderBar.inTurn(() => this.#adopt(null)),
        Backspace: () => orderBar.inTurn(() => this.#stepBack()),
      },
    };
    this.draw();
    // A figure that has moved and may still shoot stays in hand.
    const { quota, figures } = this.field.scene;
    const last = quota?.gone.at(-1);
    if (last && String(quota?.ready[last]) === "shoot") {
      orderBar.inTurn((current) => this.#select(figures[last].cells[0], current));
    }
  }

  draw() {
    const { field, orderBar } = this;
    const plan = this.#plan;
    const ready = this.#ready.flatMap((it) => it.cells);
    const under = plan
      ? choiceMarks(field, plan).under
      : ready.map((it) => mark(field.layout, it, "corners", "ready"));
    fill(field.view.layers.under, under);
    this.#drawPointed();
    orderBar.offer(plan ? this.#planButtons(plan) : this.#turnButtons());
  }

  /** The figures that may still go. */
  get #ready() {
    return this.field.figures.filter((it) => this.field.scene.quota?.ready[it.id]);
  }

  #drawPointed() {
    const { field, orderBar } = this;
    const [plan, cell] = [this.#plan, this.#hovered];
    if (!plan) {
      fill(field.view.layers.over);
      if (!this.#ready.length) orderBar.say("Nothing is left to do but end the turn.");
      else if (cell && field.figureOn(cell)) orderBar.say(field.describe(cell));
      else orderBar.say(`${field.scene.sides[this.side].name} to play. Pick a marked figure.`);
      return;
    }
    const pointed = cell && cell !== endOf(plan) && !this.#selects(cell) && planFor(plan, cell);
    fill(
      field.view.layers.over,
      pointed ? routeMarks(field, pointed, false) : null,
      routeMarks(field, plan, true),
      choiceMarks(field, plan).over,
    );
    const blocked = cell && !pointed && !this.#selects(cell) && plan.ahead.blocked[cell];
    if (blocked && cell !== endOf(plan)) orderBar.say(blocked, true);
    else orderBar.say(inWords(field, pointed || plan, !pointed));
  }

  /** @param {Plan | null} plan */
  #adopt(plan) {
    this.#plan = plan;
    this.draw();
  }

  /**
   * Whether picking a cell takes up a figure. Where friends may be trampled, one step away is a step.
   * @param {string} cell
   */
  #selects(cell) {
    const [plan, figure] = [this.#plan, this.field.figureOn(cell)];
    if (figure?.side !== this.side) return false;
    if (!plan) return true;
    return figure.id === plan.figure.id
      ? open(plan).path.length === 1
      : !open(plan).ahead.next[cell];
  }

  /**
   * @param {string} cell
   * @param {Current} current
   */
  async #pick(cell, current) {
    const plan = this.#plan;
    if (plan && cell === endOf(plan)) return orderOf(plan) ? this.#confirm() : this.#adopt(null);
    if (this.#selects(cell)) return this.#select(cell, current);
    if (!plan)
      return this.orderBar.say(`${this.field.describe(cell)}. Pick a figure of your own.`, true);
    const next = planFor(plan, cell);
    if (next) return this.#extend(next, current);
    const why = await this.#whyNot(open(plan), cell);
    if (current()) this.orderBar.say(why, true);
  }

  /**
   * @param {string} cell
   * @param {Current} current
   */
  async #select(cell, current) {
    const figure = this.field.figureOn(cell);
    if (!figure) return;
    this.field.view.approach((this.field.view.cursor = cell));
    await this.#lookAhead({ figure, path: [cell], removed: [] }, current);
  }

  /**
   * @param {Plan} plan
   * @param {Current} current
   */
  async #extend(plan, current) {
    if (plan.target || plan.back) this.#adopt(plan);
    else await this.#lookAhead(plan, current);
  }

  /**
   * @param {Omit<Plan, "ahead">} plan
   * @param {Current} current
   */
  async #lookAhead(plan, current) {
    const ahead = await this.orderBar.seat.preview({ path: { path: plan.path } });
    if (!current()) return;
    if (ahead?.why === null) this.#adopt({ ...plan, ahead });
    else this.orderBar.say(ahead?.why ?? NO_ANSWER, true);
  }

  /**
   * @param {Plan} plan
   * @param {string} cell
   */
  async #whyNot(plan, cell) {
    const path = !plan.ahead.blocked[cell] && attemptOn(plan, cell);
    const tried = path ? await this.orderBar.seat.preview({ path: { path } }) : null;
    const why =
      plan.ahead.blocked[cell] ?? tried?.why ?? `${cell} is out of this move's reach (G1)`;
    const noShot = plan.ahead.no_shot[cell];
    return noShot ? `${why}; and ${noShot}` : why;
  }

  #confirm() {
    const order = this.#plan && orderOf(this.#plan);
    if (order) this.orderBar.give(order);
  }

  #stepBack() {
    this.#adopt(this.#plan?.before ?? null);
  }

  /** @param {BoardFigure["facing"]} facing */
  #face(facing) {
    const plan = this.#plan;
    if (!plan?.ahead.faces.includes(facing)) return;
    const face = facing === plan.ahead.facing ? undefined : facing;
    this.#adopt({ ...plan, face, before: plan.face ? plan.before : plan });
  }

  #nextButton() {
    const next = (/** @type {Current} */ current) => {
      const ready = this.#ready;
      const at = ready.findIndex((it) => it.id === this.#plan?.figure.id);
      return this.#select(ready[(at + 1) % ready.length].cells[0], current);
    };
    return this.#ready.length > 0 && this.orderBar.button("Next figure", "N", next);
  }

  #turnButtons() {
    const { orderBar, side } = this;
    const saved = this.field.scene.sides[side].saved_turns;
    return [
      this.#nextButton(),
      button("More…", () => this.#more()),
      el("span", { class: "gap" }),
      saved > 0 &&
        orderBar.button(`Play a saved turn (${saved})`, "", () =>
          orderBar.give({ saved_turn: side }),
        ),
      this.#endButton(),
    ];
  }

  #endButton() {
    const { options, quota } = this.field.scene;
    const label = options.save_turns && !quota?.gone.length ? "Save this turn" : "End turn";
    const kind = this.#ready.length ? "" : "primary";
    return this.orderBar.button(label, "E", () => this.orderBar.give({ end_turn: this.side }), {
      kind,
    });
  }

  /** @param {Plan} plan */
  #planButtons(plan) {
    const { orderBar } = this;
    const begun = Boolean(orderOf(plan));
    const closed = open(plan) !== plan;
    const instead = closed && walkTo(open(plan), endOf(plan));
    const verb = plan.target ? "Shoot" : plan.back ? "Back up" : "Move";
    return [
      orderBar.button(begun ? "Step back" : "Cancel", "", () => this.#stepBack(), {
        title: "Backspace",
      }),
      !begun && this.#nextButton(),
      instead &&
        orderBar.button("Walk there instead", "W", (current) => this.#extend(instead, current)),
      !closed && this.field.scene.fronts === "facing" && this.#compass(plan),
      el("span", { class: "gap" }),
      begun
        ? orderBar.button(verb, "M", () => this.#confirm(), { kind: "primary" })
        : this.#endButton(),
    ];
  }

  /**
   * The way to face at the end. The number keys go clockwise from straight up the screen.
   * @param {Plan} plan
   */
  #compass({ ahead, face }) {
    const buttons = [...POINTERS].map((pointer, at) => {
      const facing = FACINGS[(at + this.field.layout.turns) % 4];
      return this.orderBar.button(pointer, "", () => this.#face(facing), {
        "aria-label": `Face ${facing}`,
        "aria-pressed": String(facing === (face ?? ahead.facing)),
        "data-key": at + 1,
        title: `Face ${facing} (${at + 1})`,
        disabled: !ahead.faces.includes(facing),
      });
    });
    return el("span", { class: "compass" }, el("small", {}, "Face"), buttons);
  }

  async #more() {
    const { withdrawal } = this.field.scene.options;
    const choices = [
      ...(withdrawal ? [{ value: "withdraw", label: "Withdraw", kind: "danger" }] : []),
      { value: "offer_draw", label: "Offer a draw" },
      { value: "", label: "Play on", kind: "primary" },
    ];
    const body = el("p", {}, "A draw needs everyone's consent. To resign, concede in the menu.");
    const order = await choose("End the game early?", body, choices);
    const warning = "You give up the board, and keep the survivors.";
    if (order === "withdraw" && !(await confirmed("Withdraw?", warning, "Withdraw"))) return;
    if (order) this.orderBar.give({ [order]: this.side });
  }
}
