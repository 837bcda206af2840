// One battle in hand. The server keeps every call; what is half entered is kept on the phone.

import { call, Refused } from "/static/js/lib/api.js";
import { toast } from "/static/js/lib/dialogs.js";

/** @typedef {Record<string, any>} Json */

export class Desk {
  /**
   * @param {Json} sheet
   * @param {(desk: Desk) => void} draw
   */
  constructor(sheet, draw) {
    this.sheet = sheet;
    this.draw = () => draw(this);
    this.path = `referee/${sheet.id}`;
    this.busy = false;
    /** @type {Json | null} What the pending call is waiting for. */
    this.need = null;
    /** @type {Json} */
    this.draft = { tab: "attack", weapon: "melee", arc: "front", distance: "10", ticks: {} };
    try {
      Object.assign(this.draft, JSON.parse(localStorage.getItem(`skirmish/${this.path}`) ?? "{}"));
    } catch {
      // Storage is switched off, so only a half-entered call can be lost.
    }
  }

  /** Show the page, and go on with a call that a reload cut short. */
  resume() {
    const { pending } = this.draft;
    const cutShort = pending?.stamp === this.sheet.stamp;
    this.keep({ pending: cutShort ? pending : null });
    this.draw();
    if (cutShort) this.#send(pending);
  }

  /** @param {Json} changes */
  keep(changes) {
    Object.assign(this.draft, changes);
    try {
      localStorage.setItem(`skirmish/${this.path}`, JSON.stringify(this.draft));
    } catch {
      // As above.
    }
  }

  /** The last result then makes way, so that the odds fit the screen. @param {Json} changes */
  change(changes) {
    this.keep({ ...changes, news: false });
    this.draw();
  }

  /** @returns {Json[]} */
  get standing() {
    return this.sheet.figures.filter((/** @type {Json} */ it) => it.presence === "standing");
  }

  /** @param {string} id @returns {Json} */
  figure(id) {
    return this.sheet.figures.find((/** @type {Json} */ it) => it.id === id);
  }

  /** @param {string | null} id @returns {string} */
  sideName(id) {
    return this.sheet.sides.find((/** @type {Json} */ it) => it.id === id)?.name ?? "Monsters";
  }

  /** @param {Json} made @param {boolean} [roll] Whether every die is rolled for the referee. */
  make(made, roll = false) {
    return this.#send({ stamp: this.sheet.stamp, call: made, answers: { given: [], roll } });
  }

  /** @param {unknown} answer */
  answer(answer) {
    const { pending } = this.draft;
    const given = [...pending.answers.given, answer];
    return this.#send({ ...pending, answers: { ...pending.answers, given } });
  }

  /** Take back the last answer, or with none the call. */
  back() {
    const { pending } = this.draft;
    if (!pending.answers.given.length) return this.cancel();
    const given = pending.answers.given.slice(0, -1);
    return this.#send({ ...pending, answers: { ...pending.answers, given } });
  }

  cancel() {
    this.need = null;
    this.change({ pending: null, entered: [] });
  }

  undo() {
    return this.#post("undo", { stamp: this.sheet.stamp });
  }

  /** @param {Json} pending */
  #send(pending) {
    return this.#post("calls", pending);
  }

  /** @param {string} verb @param {Json} body */
  async #post(verb, body) {
    if (this.busy) return;
    this.busy = true;
    try {
      const reply = await call(`${this.path}/${verb}`, body);
      this.need = reply.need ?? null;
      const same = body === this.draft.pending;
      this.keep({ pending: reply.need ? body : null, entered: same ? this.draft.entered : [] });
      if (!reply.need) this.#take(reply, verb === "undo" || body.call.call);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 409) this.#take(await call(this.path), true);
      this.draw();
      return toast(error.message);
    } finally {
      this.busy = false;
    }
    this.draw();
  }

  /** @param {Json} sheet @param {string | true} cause A call, or true if anything may have changed. */
  #take(sheet, cause) {
    const ticksTaken = [true, "attack", "disengage", "ticks", "end-turn"].includes(cause);
    if (ticksTaken) this.keep({ ticks: {} });
    if (sheet.turn !== this.sheet.turn || sheet.phase !== this.sheet.phase) {
      const tab = { monsters: "lairs", over: "tally" }[/** @type {string} */ (sheet.phase)];
      this.keep({ tab: tab ?? "attack", figure: null, target: null, ending: null, thieves: {} });
    }
    this.sheet = sheet;
    this.need = null;
    this.keep({ pending: null, entered: [], news: cause !== true });
  }
}
