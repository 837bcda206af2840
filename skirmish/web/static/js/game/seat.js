// The `Seat` that boards and the camp are given: it sends orders, and lets the page follow them,
// and in a shared game follow everyone else's.

import { Refused } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { AwaitedRoll } from "./dice.js";
import { handsOff } from "./busy_controls.js";
import { pause } from "./connection.js";
import { showReplay } from "./replay.js";
import { Seating } from "./seating.js";

/** @import { Hint, Replay } from "../lib/wire.js" */
/** @typedef {import("../lib/types.js").SeatState} SeatState */

/**
 * @typedef {object} Follower
 * @property {(state: SeatState) => Promise<void>} follow Act out a new state's events.
 * @property {(state: SeatState) => Promise<void>} hear The same, for what others have done.
 * @property {() => Promise<void>} settle Play on until a person is needed, and show that.
 * @property {() => Promise<void>} reload
 * @property {(seat: string) => Promise<void>} handTo Give the screen to another person here.
 * @property {(busy: boolean) => void} setBusy
 * @property {(reason: string) => void} shut The link has stopped working.
 */

const REFUSED = 400;
/** A link that has been replaced, and a league's fixture that is no longer to be fought. */
const SHUT_OUT = [403, 410];
const STALE = 409;

export class SeatClient {
  busy = false;
  seating = new Seating(this);
  /** @type {Promise<unknown>} Orders and news change the page one at a time. */
  #queue = Promise.resolve();
  /** @type {AbortController | null} The open wait for news. */
  #waiting = null;
  #shut = false;
  #roll = new AwaitedRoll();

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {SeatState} state
   * @param {Follower} page
   */
  constructor(connection, state, page) {
    this.connection = connection;
    this.state = state;
    this.page = page;
    this.log = state.events;
    // A phone that has slept may hold a dead connection.
    addEventListener("online", () => this.#waiting?.abort());
    document.addEventListener("visibilitychange", () => this.#waiting?.abort());
  }

  /** @param {string | null} seat If the computer has been given it meanwhile, watch instead. */
  async sit(seat) {
    try {
      /** @type {SeatState} */
      const state = await this.#call(this.connection.seatPath(seat));
      [this.state, this.log] = [state, state.events];
    } catch (error) {
      if (!seat || !(error instanceof Refused) || error.status !== REFUSED) throw error;
      await this.sit(null);
    }
  }

  /** @param {object} reply */
  answer(reply) {
    return this.#give("answer", { reply });
  }

  /**
   * An order that waits for those on their way, and lapses if they change who is asked, or what.
   * @param {object} reply
   */
  async answerNext(reply) {
    const asked = () => [this.state.seat, this.state.question?.kind, this.state.chapter].join();
    const meant = asked();
    while (this.busy) await this.#queue.then(() => pause(0));
    return asked() === meant && this.answer(reply);
  }

  /**
   * Act for any seat at this screen, and show only what the present one may see of it.
   * @param {string} seat
   * @param {string} verb
   * @param {object} body
   */
  async actFor(seat, verb, body) {
    if (seat === this.state.seat) return this.#send(verb, body, this.state.number);
    const path = this.connection.seatPath(seat);
    /** @type {SeatState} */
    const { number, sequence } = await this.#call(path);
    await this.#call(`${path}/${verb}`, { ...body, number, since: sequence });
    await this.page.follow(await this.#call(`${this.#path}?since=${this.state.sequence}`));
  }

  /** @param {string} span */
  finish(span) {
    return this.#give("finish", { span });
  }

  undo() {
    return this.#give("undo", {});
  }

  /** @param {boolean} on */
  useRealDice(on) {
    return this.#give("real-dice", { on });
  }

  /** @param {object} query */
  async preview(query) {
    if (this.#shut || (this.state.guest && !this.state.seat)) return null;
    return this.#call(`${this.#path}/preview`, query).catch(() => null);
  }

  /** @returns {Promise<Hint | null>} The computer's order for the question on show, and why. */
  async hint() {
    let hint = null;
    await this.alone(async () => {
      /** @type {Hint} */
      const found = await this.#call(`${this.#path}/hint`);
      if (found.number === this.state.number) hint = found;
      else await this.page.reload();
    });
    return hint;
  }

  /** @param {number} battle */
  async replay(battle) {
    try {
      await showReplay(this.state.ruleset, await this.eventsOf(battle));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
    }
  }

  /**
   * @param {number} battle
   * @returns {Promise<import("../lib/types.js").GameEvent[]>} Its whole log, with frames.
   */
  async eventsOf(battle) {
    /** @type {Pick<SeatState, keyof Replay>} */
    const { events } = await this.#call(`${this.#path}/replay/${battle}`);
    return events;
  }

  /** @param {number} battle */
  async story(battle) {
    /** @type {Promise<import("../lib/wire.js").Story>} */
    const told = this.#call(`${this.#path}/story/${battle}`);
    return (await told.catch(() => null))?.story ?? null;
  }

  /** @returns {Promise<SeatState>} */
  advance() {
    return this.#call(`${this.#path}/advance`, { since: this.state.sequence });
  }

  /** @param {SeatState} state */
  take(state) {
    if (state.reset) this.log = [];
    for (const event of state.events) {
      if (event.type === "undo" && !state.reset) {
        this.log = this.log.filter((it) => (it.sequence ?? 0) <= (event.back_to ?? 0));
      }
      if (event.type !== "frame") this.log.push(event);
    }
    this.state = state;
  }

  /**
   * Do one thing at a time, so that a double click plays one order.
   * @param {() => Promise<unknown>} work
   */
  async alone(work) {
    if (this.busy || this.#shut) return false;
    this.page.setBusy((this.busy = true));
    this.#waiting?.abort();
    try {
      return await this.#inTurn(work);
    } finally {
      this.page.setBusy((this.busy = false));
      if (!this.#waiting) void this.#listen();
    }
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    const done = this.#queue.then(work).then(
      () => true,
      (error) => this.#refused(error),
    );
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {unknown} error
   * @returns {Promise<false>}
   */
  async #refused(error) {
    if (!(error instanceof Refused)) throw error;
    if (SHUT_OUT.includes(error.status) && this.state.shared) {
      // A seat that has just gone to the computer is forbidden to act, but may still watch.
      await this.page.reload().then(
        () => toast(error.message),
        () => this.#close(error.message),
      );
      return false;
    }
    toast(error.message);
    // A seat that the computer cannot play would otherwise be refused again at every reload.
    const stuck =
      error.status === REFUSED &&
      this.seating.lent.some((it) => this.state.waiting_for.includes(it));
    if (stuck) this.seating.lent = [];
    if (stuck || error.status === STALE) await this.page.reload();
    return false;
  }

  /** @param {string} reason */
  #close(reason) {
    this.#shut = true;
    this.page.shut(reason);
  }

  /** Follow the other screens for as long as the game is shared. */
  async #listen() {
    while (this.state.shared && !this.#shut) {
      const { signal } = (this.#waiting = new AbortController());
      await this.#queue;
      try {
        const news = await (document.hidden ? this.#doze(signal) : this.#news(signal));
        if (news) await handsOff();
        if (news && !signal.aborted) await this.#inTurn(() => this.page.hear(news));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (SHUT_OUT.includes(error.status)) return this.#close(error.message);
        // The sharing has stopped, or the seat has changed hands.
        await this.#inTurn(() => this.page.reload());
        await pause();
      }
    }
    this.#waiting = null;
  }

  /**
   * A browser has six connections for all its tabs, so a hidden one holds none open. It looks now
   * and then only while the computer needs it to play a lent seat.
   * @param {AbortSignal} woken
   * @returns {Promise<SeatState | null>}
   */
  async #doze(woken) {
    if (woken.aborted) return null;
    const waking = new Promise((resolve) => woken.addEventListener("abort", resolve));
    await Promise.race(this.seating.lent.length ? [waking, pause()] : [waking]);
    return this.connection.insist(
      () => `${this.#path}?since=${this.state.sequence}`,
      undefined,
      woken,
    );
  }

  /**
   * After a failure it asks without waiting, to learn at once that the connection is back.
   * @param {AbortSignal} unwanted
   * @returns {Promise<SeatState | null>}
   */
  async #news(unwanted) {
    const { sequence, version, shared } = this.state;
    const query = new URLSearchParams({ since: `${sequence}`, version });
    const path = (/** @type {boolean} */ again) => `${this.#path}${again ? "" : "/wait"}?${query}`;
    return shared ? this.connection.insist(path, undefined, unwanted) : null;
  }

  get #path() {
    return this.connection.seatPath(this.state.seat);
  }

  /**
   * @template {{}} Reply
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<Reply>}
   */
  #call(path, body) {
    // With no signal to end it, the trying goes on until there is a reply.
    return /** @type {Promise<Reply>} */ (this.connection.insist(() => path, body));
  }

  /**
   * @param {string} verb
   * @param {{reply?: object, span?: string, on?: boolean}} body
   */
  async #give(verb, body) {
    // The order answers the question on show now, whatever news is ahead of it in the queue.
    const { seat, number } = this.state;
    const taken = await this.alone(async () => {
      if (seat !== this.state.seat) return;
      await this.#send(verb, body, number);
      await this.page.settle();
    });
    const done = taken && (await this.#roll.after(body.reply, this.state.question));
    return done && seat === this.state.seat;
  }

  /**
   * @param {string} verb
   * @param {object} body
   * @param {number} number
   */
  async #send(verb, body, number) {
    const order = { ...body, number, since: this.state.sequence };
    let resent = false;
    const where = (/** @type {boolean} */ again) => {
      resent = again;
      return `${this.#path}/${verb}`;
    };
    const sent = /** @type {Promise<SeatState>} */ (this.connection.insist(where, order));
    /** @type {SeatState} */
    const state = await sent.catch((error) => {
      if (!resent || !(error instanceof Refused) || error.status !== STALE) throw error;
      // The first try arrived after all, and only its answer was lost.
      return this.#call(`${this.#path}?since=${order.since}`);
    });
    // The camp is drawn afresh, which would take a button from under the next click.
    if (!this.state.scene) await handsOff();
    await this.page.follow(state);
  }
}
