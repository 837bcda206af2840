// What the controls of every chequered board share: the bar under it, and one thing at a time.

import { el, fill, set } from "../../lib/dom.js";

/** @typedef {import("../../lib/dom.js").Children} Children */

/** Ends the work of controls that were shut while it waited for the server. */
export class Shut extends Error {}

/** @template {import("../../lib/types.js").GameTypes} Types */
export class GridOrderBar {
  buttons = el("div", { class: "orders" });
  #prompt = el("p", { class: "prompt", role: "status" });
  #work = Promise.resolve();
  #board;

  /**
   * @param {import("./grid-view.js").GridView} view
   * @param {import("../../lib/types.js").Seat<Types>} seat
   */
  constructor(view, seat) {
    this.#board = view.node;
    this.seat = seat;
  }

  /**
   * @param {string} kind The board's own class.
   * @param {HTMLElement} chips A list, which stands beside the prompt.
   */
  bar(kind, chips) {
    return el("div", { class: `grid-bar ${kind}` }, this.#prompt, chips, this.buttons);
  }

  /**
   * Do some work after all that was asked for before, so that quick clicks keep their order.
   * @param {() => unknown} work
   */
  enqueue(work) {
    set(this.#board, { "aria-busy": true });
    const last = (this.#work = this.#work
      .then(async () => void (await work()))
      .catch((error) => void (error instanceof Shut || reportError(error)))
      .then(() => void set(this.#board, { "aria-busy": last !== this.#work })));
  }

  /**
   * Give an order. It is not waited for, as the next question is asked before it is done.
   * @param {Types["reply"]} order
   */
  give(order) {
    this.seat.answer(order);
  }

  /**
   * @param {string} sentence
   * @param {"" | "refused" | "warning"} tone
   */
  prompt(sentence, tone) {
    set(fill(this.#prompt, sentence), { class: `prompt ${tone}` });
  }
}

/**
 * Put up new buttons, and keep the focus on the one of the same name.
 * @param {HTMLElement} box
 * @param {":focus" | ":focus-visible"} focus Which focus is kept.
 * @param {...Children} buttons
 */
export function refill(box, focus, ...buttons) {
  const name = (/** @type {Element} */ it) => it.ariaLabel ?? it.textContent;
  const focused = box.querySelector(focus);
  fill(box, ...buttons);
  if (!focused) return;
  [...box.querySelectorAll("button")].find((it) => name(it) === name(focused))?.focus();
}
