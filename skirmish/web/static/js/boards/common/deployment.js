// Setting an army out. The draft is the page's alone until it is given as an order: it is kept so
// that a reload does not lose it, and the server judges it. A game's own class draws and changes it.

import { recall, remember } from "../../lib/memory.js";
import { Latest } from "./latest.js";

export const NO_ANSWER = "The game did not answer. Try again.";

/**
 * @template Draft
 * @template Order What a draft is sent as, to be judged or given.
 * @template {{why?: string | null}} Verdict
 */
export class Deployment {
  /** False once the question is gone, when a late reply must change nothing. */
  open = true;
  /** @type {string | null} What the server has against a draft that was proposed. */
  why = null;
  #latest = new Latest();
  #seat;
  #topic;

  /**
   * @param {{
   *   state: {name: string},
   *   preview: (order: Order) => Promise<Verdict | null>,
   *   answer: (order: Order) => Promise<boolean>,
   * }} seat
   * @param {string} side
   * @param {Draft} draft What stands until the first is taken.
   * @param {string} [kind] Of the question, where a side is asked more than one.
   */
  constructor(seat, side, draft, kind = "deploy") {
    this.#seat = seat;
    this.#topic = `draft/${side}/${kind}`;
    this.draft = draft;
    /** @type {Draft | null} What was kept before this page asked. It should be judged afresh. */
    this.earlier = recall(seat.state.name, this.#topic);
  }

  /**
   * @abstract
   * @param {Draft} _draft
   * @returns {Order}
   */
  order(_draft) {
    throw new Error("A deployment must say how its draft is sent.");
  }

  /** @abstract */
  draw() {}

  /**
   * Tell the player why a draft was not taken.
   * @param {string} _why
   */
  refuse(_why) {}

  /**
   * Take up a draft that needs no judging.
   * @param {Draft} draft
   */
  take(draft) {
    this.draft = draft;
    remember(this.#seat.state.name, this.#topic, draft);
    this.draw();
  }

  /**
   * Take up a draft at once, as under a moving pointer, and draw it again when `why` is known.
   * @param {Draft} draft
   */
  propose(draft) {
    this.take(draft);
    this.ask(this.order(draft), (verdict) => {
      this.why = verdict?.why ?? null;
      this.draw();
    });
  }

  /**
   * One request at a time, however fast they come, and always ending on the latest.
   * @param {Order} order
   * @param {(verdict: Verdict | null) => void} use
   */
  ask(order, use) {
    void this.#latest.ask(() => this.#seat.preview(order), use);
  }

  /**
   * Have a draft judged before it is taken. Null if it was refused, or if it is too late.
   * @param {Draft} draft
   */
  approve(draft) {
    return this.approveOrder(this.order(draft));
  }

  /** @param {Order} order */
  async approveOrder(order) {
    const verdict = await this.#seat.preview(order);
    if (!this.open) return null;
    if (verdict && !verdict.why) return /** @type {Exclude<Verdict, {why: string}>} */ (verdict);
    this.refuse(verdict?.why ?? NO_ANSWER);
    return null;
  }

  submit(draft = this.draft) {
    return this.#seat.answer(this.order(draft));
  }

  destroy() {
    this.open = false;
    this.#latest.drop();
  }
}
