// One battle in hand. The server keeps every call; what is half entered is kept on the phone.

import { call, Refused } from "/static/js/lib/api.js";
import { toast } from "/static/js/lib/dialogs.js";

/** @import { Answers, Attack, Call, CallReply, Need, Sheet, WeaponCard } from "./wire.js" */

/** @typedef {NonNullable<Answers["given"]>[number]} Answer */
/** @typedef {{stamp: string, call: Call, answers: Required<Answers>}} Pending */
/**
 * @typedef {object} Draft What is half entered.
 * @property {string} tab
 * @property {WeaponCard["id"]} weapon
 * @property {NonNullable<Attack["arc"]>} arc
 * @property {string} distance As it was typed.
 * @property {string} gap The same, for a melee weapon with reach.
 * @property {Record<string, string[]>} ticks By figure.
 * @property {string | null} [figure] The attacker.
 * @property {string | null} [target]
 * @property {string | null} [open] The figure whose card is shown.
 * @property {string[] | null} [ending] Who held their ground, while the turn is being ended.
 * @property {Record<string, string>} [thieves] By lair.
 * @property {Pending | null} [pending]
 * @property {(number | string)[]} [entered] Faces or figures, towards the next answer.
 * @property {boolean} [news] Whether the last call's result is shown.
 */

export class Battle {
  /**
   * @param {Sheet} sheet
   * @param {(battle: Battle) => void} draw
   */
  constructor(sheet, draw) {
    this.sheet = sheet;
    this.draw = () => draw(this);
    this.path = `referee/${sheet.id}`;
    this.busy = false;
    /** @type {Need | null} What the pending call is waiting for. */
    this.need = null;
    /** @type {Draft} */
    this.draft = {
      tab: "attack",
      weapon: "melee",
      arc: "front",
      distance: "10",
      gap: "0",
      ticks: {},
    };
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

  /** @param {Partial<Draft>} changes */
  keep(changes) {
    Object.assign(this.draft, changes);
    try {
      localStorage.setItem(`skirmish/${this.path}`, JSON.stringify(this.draft));
    } catch {
      // As above.
    }
  }

  /** The last result then makes way, so that the odds fit the screen. @param {Partial<Draft>} changes */
  change(changes) {
    this.keep({ ...changes, news: false });
    this.draw();
  }

  get standing() {
    return this.sheet.figures.filter((it) => it.presence === "standing");
  }

  /** @param {string | null} id */
  figure(id) {
    return this.sheet.figures.find((it) => it.id === id);
  }

  /** @param {string[]} ids */
  figures(ids) {
    return ids.flatMap((id) => this.figure(id) ?? []);
  }

  /** @param {string | null} id @returns {string} */
  sideName(id) {
    return this.sheet.sides.find((it) => it.id === id)?.name ?? "Monsters";
  }

  /** @param {Call} made @param {boolean} [roll] Whether every die is rolled for the referee. */
  make(made, roll = false) {
    return this.#send({ stamp: this.sheet.stamp, call: made, answers: { given: [], roll } });
  }

  /** @param {Answer} answer */
  answer(answer) {
    const { pending } = this.draft;
    if (!pending) return;
    const given = [...pending.answers.given, answer];
    return this.#send({ ...pending, answers: { ...pending.answers, given } });
  }

  /** Take back the last answer, or with none the call. */
  back() {
    const { pending } = this.draft;
    if (!pending?.answers.given.length) return this.cancel();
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

  /** @param {Pending} pending */
  #send(pending) {
    return this.#post("calls", pending);
  }

  /** @param {string} verb @param {Pending | {stamp: string}} body */
  async #post(verb, body) {
    if (this.busy) return;
    this.busy = true;
    try {
      /** @type {CallReply} */
      const reply = await call(`${this.path}/${verb}`, body);
      const pending = "call" in body ? body : null;
      if ("need" in reply) {
        this.need = reply.need;
        this.keep({ pending, entered: pending === this.draft.pending ? this.draft.entered : [] });
      } else this.#take(reply, pending?.call.call ?? true);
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

  /** @param {Sheet} sheet @param {string | true} cause A call, or true if anything may have changed. */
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
