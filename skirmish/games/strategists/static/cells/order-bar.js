// What arranging and a turn share: the bar under the board, and doing one thing at a time.

import { el, fill } from "/static/js/lib/dom.js";
import { keyed } from "/static/js/lib/keys.js";
import { capital } from "/static/js/lib/words.js";
import { GridOrderBar, refill } from "/static/js/boards/grid/order-bar.js";
import { quotaChips } from "./cards.js";

/** @import { BoardTypes } from "../types.js" */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */

/** @extends {GridOrderBar<BoardTypes>} */
export class OrderBar extends GridOrderBar {
  #quota = el("ul", { class: "quota", "aria-label": "Left this turn" });
  /** Goes up whenever the controls are shut, so that what they began is dropped. */
  #era = 0;

  /**
   * @param {import("./field.js").Field} field
   * @param {import("/static/js/lib/types.js").Seat<BoardTypes>} seat
   * @param {HTMLElement} bar
   */
  constructor(field, seat, bar) {
    super(field.view, seat);
    this.field = field;
    fill(bar, this.bar("strategists-bar", this.#quota));
  }

  clear() {
    const { view, scene } = this.field;
    this.#era += 1;
    view.tool = null;
    fill(view.layers.under);
    fill(view.layers.over);
    this.say(scene.phase === "turn" ? `${scene.sides[scene.turn ?? ""].name} to play.` : "");
    this.offer();
  }

  /**
   * Queue some work, which is dropped if the controls are shut before its turn.
   * @param {(current: () => boolean) => unknown} work `current` is false once it is too late.
   */
  inTurn(work) {
    const era = this.#era;
    const current = () => era === this.#era;
    this.enqueue(() => current() && work(current));
  }

  /**
   * @param {string} text
   * @param {boolean} [refused]
   */
  say(text, refused = false) {
    this.prompt(capital(text), refused ? "refused" : "");
  }

  /** @param {...Children} buttons */
  offer(...buttons) {
    fill(this.#quota, quotaChips(this.field.scene));
    refill(this.buttons, ":focus", ...buttons);
  }

  /**
   * @param {string} label
   * @param {string} letter The key that presses it, if any.
   * @param {Parameters<OrderBar["inTurn"]>[0]} work
   * @param {import("/static/js/lib/dom.js").Attributes} [attributes]
   */
  button(label, letter, work, attributes = {}) {
    return keyed(label, letter, () => this.inTurn(work), attributes);
  }
}
