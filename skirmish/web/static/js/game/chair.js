// The `Seat` that boards and the camp are given: it sends orders, and lets the page follow them.

import { Refused, call, gamePath } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { AwaitedRoll } from "./dice.js";
import { showReplay } from "./replay.js";

/** @typedef {import("../lib/types.js").GameEvent} GameEvent */
/** @typedef {import("../lib/types.js").Json} Json */
/** @typedef {import("../lib/types.js").SeatState} SeatState */

/**
 * @typedef {object} Follower
 * @property {(state: SeatState) => Promise<void>} follow Act out a new state's events.
 * @property {() => Promise<void>} settle Play on until a person is needed, and show that.
 * @property {() => Promise<void>} reload
 * @property {(busy: boolean) => void} setBusy
 */

const STALE = 409;

export class Chair {
  busy = false;
  #roll = new AwaitedRoll();

  /**
   * @param {SeatState} state
   * @param {Follower} page
   */
  constructor(state, page) {
    this.state = state;
    this.page = page;
    this.log = state.events;
  }

  /**
   * @param {string} game
   * @param {string | null} seat
   * @returns {Promise<SeatState>}
   */
  static look(game, seat) {
    return call(seatPath(game, seat));
  }

  /** @param {Json} reply */
  answer(reply) {
    return this.#give("answer", { reply });
  }

  /** @param {string} span */
  finish(span) {
    return this.#give("finish", { span });
  }

  /** @param {boolean} on */
  useRealDice(on) {
    return this.#give("real-dice", { on });
  }

  undo() {
    return this.#give("undo", {});
  }

  /** @param {Json} query */
  preview(query) {
    return call(`${this.#path}/preview`, query).catch(() => null);
  }

  /** @returns {Promise<Json | null>} The computer's order for the question on show, and why. */
  async hint() {
    let hint = null;
    await this.alone(async () => {
      const found = await call(`${this.#path}/hint`);
      if (found.number === this.state.number) hint = found;
      else await this.page.reload();
    });
    return hint;
  }

  /** @param {number} battle */
  async replay(battle) {
    try {
      await showReplay(this.state.ruleset, (await call(`${this.#path}/replay/${battle}`)).events);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
    }
  }

  /** @returns {Promise<SeatState>} */
  advance() {
    return call(`${this.#path}/advance`, { since: this.state.sequence });
  }

  /** @param {SeatState} state */
  take(state) {
    for (const event of state.events) {
      if (event.type === "undo") this.log = this.log.filter((it) => it.sequence <= event.back_to);
      if (event.type !== "frame") this.log.push(event);
    }
    this.state = state;
  }

  /**
   * Do one thing at a time, so that a double click plays one order.
   * @param {() => Promise<unknown>} work
   */
  async alone(work) {
    if (this.busy) return false;
    this.page.setBusy((this.busy = true));
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
      if (error.status === STALE) await this.page.reload();
      return false;
    } finally {
      this.page.setBusy((this.busy = false));
    }
  }

  get #path() {
    return seatPath(this.state.name, this.state.seat);
  }

  /**
   * @param {string} verb
   * @param {Json} body
   */
  async #give(verb, body) {
    const taken = await this.alone(async () => {
      const { number, sequence } = this.state;
      await this.page.follow(
        await call(`${this.#path}/${verb}`, { ...body, number, since: sequence }),
      );
      await this.page.settle();
    });
    return taken && this.#roll.after(body.reply, this.state.question);
  }
}

/**
 * @param {string} game
 * @param {string | null} seat
 */
function seatPath(game, seat) {
  return `${gamePath(game)}/seats/${encodeURIComponent(seat ?? "~")}`;
}
