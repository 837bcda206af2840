// Where the controls put themselves: the bar under the board, and their boxes in the panel.

import { el, fill } from "/static/js/lib/dom.js";
import { keyed } from "/static/js/lib/keys.js";
import { capital } from "/static/js/lib/words.js";
import { NO_ANSWER } from "/static/js/boards/common/deployment.js";
import { GridOrderBar, Shut, refill } from "/static/js/boards/grid/order-bar.js";

/** @import { Previews, Types } from "../types.js" */
/** @import { Query, Refused } from "../wire.js" */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */
/**
 * @typedef {object} Controls
 * @property {import("/static/js/boards/grid/grid-view.js").CellTool} tool
 * @property {string | null} cell The one whose card shows while nothing else is pointed at.
 * @property {() => unknown} begin
 * @property {() => void} draw
 * @property {() => void} [destroy]
 */

/** @extends {GridOrderBar<Types>} */
export class OrderBar extends GridOrderBar {
  /** @type {Controls | null} */
  controls = null;
  /** @type {string | null} It outlives a question, as the pointer stays where it is. */
  pointed = null;
  /** A finger cannot point first, so its first tap only shows a choice. */
  byFinger = false;
  odds = el("div", { class: "war-odds" });
  tools = el("div", { class: "war-tools" });
  train = el("div", { class: "war-tools" });
  queue = el("ol", { class: "queue", "aria-label": "Still to act, from the left" });
  #showCard;

  /**
   * @param {import("../field.js").Field} field
   * @param {import("/static/js/lib/types.js").Seat<Types>} seat
   * @param {HTMLElement} bar
   * @param {(cell: string | null) => unknown} showCard
   */
  constructor(field, seat, bar, showCard) {
    super(field.view, seat);
    this.field = field;
    this.#showCard = showCard;
    field.view.node.addEventListener("pointerdown", (event) => {
      this.byFinger = event.pointerType === "touch";
    });
    fill(bar, this.bar("war-bar", this.queue));
  }

  /** @param {Controls} controls */
  open(controls) {
    this.controls = controls;
    this.field.tool = controls.tool;
    this.run(() => controls.begin());
  }

  close() {
    const { field } = this;
    this.controls?.destroy?.();
    this.controls = field.tool = null;
    field.mark();
    for (const box of [this.odds, this.tools, this.train, this.queue, this.buttons]) fill(box);
    const playing = field.scene && !field.scene.result && field.scene.sides[field.scene.turn ?? ""];
    this.say(playing ? `${playing.name} to play.` : "");
  }

  /** @param {string | null} cell */
  point(cell) {
    this.pointed = cell;
    const { units, pieces, works, terrain } = this.field.shown;
    const things = [...Object.values(units), ...Object.values(pieces)];
    const tells = cell && (works[cell] || terrain[cell] || things.some((it) => it.at === cell));
    this.#showCard(tells ? cell : (this.controls?.cell ?? cell));
  }

  /**
   * Queue some work, which is dropped if the controls are shut before its turn.
   * @param {() => unknown} work
   */
  run(work) {
    const { controls } = this;
    this.enqueue(() => controls === this.controls && work());
  }

  /**
   * For work under `run`, which ends here if the controls are shut meanwhile.
   * @template {keyof Previews} Key
   * @param {Pick<Query, Key>} query
   * @returns {Promise<Previews[Key] | Refused>}
   */
  async preview(query) {
    const { controls } = this;
    const reply = await this.seat.preview(query);
    if (controls !== this.controls) throw new Shut();
    return reply ?? { why: NO_ANSWER };
  }

  /**
   * @param {string} text
   * @param {"" | "refused" | "warning"} [tone]
   */
  say(text, tone = "") {
    this.prompt(sentence(text), tone);
  }

  /**
   * @param {Children} orders
   * @param {Children} tools
   * @param {Children} train
   */
  offer(orders, tools, train) {
    refill(this.buttons, ":focus-visible", orders);
    refill(this.tools, ":focus-visible", tools);
    refill(this.train, ":focus-visible", train);
    this.point(this.pointed);
  }

  /**
   * A button with a `why` looks shut, and says why when it is pressed.
   * @param {Children} label
   * @param {string} letter The key that presses it, if any.
   * @param {() => unknown} work
   * @param {import("/static/js/lib/dom.js").Attributes & {why?: string | null}} [attributes]
   */
  button(label, letter, work, { why, ...attributes } = {}) {
    const press = () => this.run(why ? () => this.say(why, "refused") : work);
    return keyed(label, letter, press, {
      ...attributes,
      ...(why ? { "data-shut": true, title: sentence(why) } : {}),
    });
  }
}

/**
 * A cell's name keeps its small letter.
 * @param {string} text
 */
export function sentence(text) {
  return /^[a-z]+\d/.test(text) ? text : capital(text);
}
