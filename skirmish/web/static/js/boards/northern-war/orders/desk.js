// Where the controls put themselves: the bar under the board, and their boxes in the panel.

import { key } from "../../../game/commands.js";
import { button, el, fill, set } from "../../../lib/dom.js";

/** @typedef {import("../../../lib/dom.js").Children} Children */
/** @typedef {import("../../../lib/types.js").Json} Json */
/**
 * @typedef {object} Controls
 * @property {import("../../grid/grid-view.js").CellTool} tool
 * @property {string | null} cell The one whose card shows while nothing else is pointed at.
 * @property {() => unknown} begin
 * @property {() => void} draw
 */

/** Ends the work of controls that were shut while it waited for the server. */
class Shut extends Error {}

export class Desk {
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
  #prompt = el("p", { class: "prompt", role: "status" });
  #buttons = el("div", { class: "orders" });
  #work = Promise.resolve();
  #showCard;

  /**
   * @param {import("../field.js").Field} field
   * @param {import("../../../lib/types.js").Seat} seat
   * @param {HTMLElement} bar
   * @param {(cell: string | null) => unknown} showCard
   */
  constructor(field, seat, bar, showCard) {
    this.field = field;
    this.seat = seat;
    this.#showCard = showCard;
    field.view.node.addEventListener("pointerdown", (event) => {
      this.byFinger = event.pointerType === "touch";
    });
    fill(bar, el("div", { class: "war-bar" }, this.#prompt, this.queue, this.#buttons));
  }

  /** @param {Controls} controls */
  open(controls) {
    this.controls = controls;
    this.field.tool = controls.tool;
    this.run(() => controls.begin());
  }

  close() {
    const { field } = this;
    this.controls = field.tool = null;
    field.mark();
    for (const box of [this.odds, this.tools, this.train, this.queue, this.#buttons]) fill(box);
    const playing = field.scene && !field.scene.result && field.scene.sides[field.scene.turn];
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
   * Do some work after all that was asked for before, so that quick clicks keep their order.
   * @param {() => unknown} work
   */
  run(work) {
    const { controls } = this;
    const { node } = this.field.view;
    set(node, { "aria-busy": true });
    const last = (this.#work = this.#work
      .then(async () => void (controls === this.controls && (await work())))
      .catch((error) => void (error instanceof Shut || reportError(error)))
      .then(() => void set(node, { "aria-busy": last !== this.#work })));
  }

  /**
   * For work under `run`, which ends here if the controls are shut meanwhile.
   * @param {Json} query
   * @returns {Promise<Json>}
   */
  async preview(query) {
    const { controls } = this;
    const reply = await this.seat.preview(query);
    if (controls !== this.controls) throw new Shut();
    return reply ?? { why: "The game did not answer. Try again." };
  }

  /**
   * It is not waited for, as the next question is asked before it is done.
   * @param {Json} order
   */
  give(order) {
    this.seat.answer(order);
  }

  /**
   * @param {string} text
   * @param {"" | "refused" | "warning"} [tone]
   */
  say(text, tone = "") {
    set(fill(this.#prompt, capital(text)), { class: `prompt ${tone}` });
  }

  /**
   * Put up new buttons, and keep the keyboard's focus on the one of the same name.
   * @param {Children} orders
   * @param {Children} tools
   * @param {Children} train
   */
  offer(orders, tools, train) {
    const name = (/** @type {Element} */ it) => it.ariaLabel ?? it.textContent;
    const boxes = [this.#buttons, this.tools, this.train];
    for (const [at, box] of boxes.entries()) {
      const focused = box.querySelector(":focus-visible");
      fill(box, [orders, tools, train][at]);
      if (focused)
        [...box.querySelectorAll("button")].find((it) => name(it) === name(focused))?.focus();
    }
    this.point(this.pointed);
  }

  /**
   * A button with a `why` looks shut, and says why when it is pressed.
   * @param {Children} label
   * @param {string} letter The key that presses it, if any.
   * @param {() => unknown} work
   * @param {import("../../../lib/dom.js").Attributes & {why?: string | null}} [attributes]
   */
  button(label, letter, work, { why, ...attributes } = {}) {
    const press = () => this.run(why ? () => this.say(why, "refused") : work);
    return button([label, letter && key(letter)].flat(2), press, {
      "data-key": letter.toLowerCase() || null,
      ...attributes,
      ...(why ? { "data-shut": true, title: capital(why) } : {}),
    });
  }
}

/**
 * A cell's name keeps its small letter.
 * @param {string} text
 */
export function capital(text) {
  return /^[a-z]+\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
