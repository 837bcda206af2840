// What arranging and a turn share: the bar under the board, and doing one thing at a time.

import { key } from "../../../game/commands.js";
import { button, el, fill, set } from "../../../lib/dom.js";
import { quotaChips } from "./cards.js";

/** @typedef {import("../../../lib/dom.js").Children} Children */

export class Desk {
  #prompt = el("p", { class: "prompt", role: "status" });
  #quota = el("ul", { class: "quota", "aria-label": "Left this turn" });
  #buttons = el("div", { class: "orders" });
  #queue = Promise.resolve();
  /** Goes up whenever the controls are shut, so that what they began is dropped. */
  #era = 0;

  /**
   * @param {import("./field.js").Field} field
   * @param {import("../../../lib/types.js").Seat} seat
   * @param {HTMLElement} bar
   */
  constructor(field, seat, bar) {
    this.field = field;
    this.seat = seat;
    fill(bar, el("div", { class: "strategists-bar" }, this.#prompt, this.#quota, this.#buttons));
  }

  clear() {
    const { view, scene } = this.field;
    this.#era += 1;
    view.tool = null;
    fill(view.layers.under);
    fill(view.layers.over);
    this.say(scene.phase === "turn" ? `${scene.sides[scene.turn].name} to play.` : "");
    this.offer();
  }

  /**
   * Run some work after all that was asked for before, so that quick clicks keep their order.
   * @param {(current: () => boolean) => unknown} work `current` is false once it is too late.
   */
  inTurn(work) {
    const era = this.#era;
    const current = () => era === this.#era;
    const { node } = this.field.view;
    set(node, { "aria-busy": true });
    const queue = (this.#queue = this.#queue
      .then(async () => void (current() && (await work(current))))
      .catch(reportError)
      .then(() => void set(node, { "aria-busy": queue !== this.#queue })));
  }

  /**
   * Give an order. It is not waited for, as the next question is asked before it is done.
   * @param {import("../../../lib/types.js").Json} order
   */
  give(order) {
    this.seat.answer(order);
  }

  /**
   * @param {string} text
   * @param {boolean} [refused]
   */
  say(text, refused = false) {
    const sentence = text.charAt(0).toUpperCase() + text.slice(1);
    fill(this.#prompt, sentence).classList.toggle("refused", refused);
  }

  /** @param {...Children} buttons */
  offer(...buttons) {
    const focused = this.#buttons.querySelector(":focus")?.textContent;
    fill(this.#quota, quotaChips(this.field.scene));
    fill(this.#buttons, ...buttons);
    [...this.#buttons.querySelectorAll("button")].find((it) => it.textContent === focused)?.focus();
  }

  /**
   * @param {string} label
   * @param {string} letter The key that presses it, if any.
   * @param {Parameters<Desk["inTurn"]>[0]} work
   * @param {import("../../../lib/dom.js").Attributes} [attributes]
   */
  button(label, letter, work, attributes = {}) {
    const keyed = { "data-key": letter.toLowerCase() || null, ...attributes };
    return button([label, letter && key(letter)], () => this.inTurn(work), keyed);
  }
}
