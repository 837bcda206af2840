// Who has the screen, when it serves several people, and whose seats are lent to the computer.
// A reload keeps both.

import { recall, remember } from "../lib/memory.js";
import { seatsHere } from "./players.js";

/** @typedef {import("../lib/types.js").SeatState} SeatState */

/** Questions that show a seat its secrets. */
const SECRET = ["camp", "deploy", "trade", "event", "march"];
/** Questions that several seats have at once, and take their time over. */
const LEISURELY = ["camp", "deploy", "event", "march"];

export class Seating {
  /** @type {string | null} Who last lifted the curtain. */
  present = null;
  /** @type {{seat: string, number: number} | null} Who asked for the screen, and at what question. */
  #visitor = null;

  /** @param {{state: SeatState}} client */
  constructor(client) {
    this.client = client;
  }

  /** The seats that the computer plays until this battle is over. */
  get lent() {
    const { state } = this.client;
    /** @type {string[]} */
    const seats = (state.scene && !state.over && this.#recall("lent")) || [];
    return seatsHere(state).filter((it) => seats.includes(it));
  }

  set lent(seats) {
    this.#remember("lent", seats);
  }

  /** The people who take turns at this screen. */
  get people() {
    const { lent } = this;
    return seatsHere(this.client.state).filter((it) => !lent.includes(it));
  }

  /** The seat that should have the screen, if any has a claim to it. */
  get next() {
    const { seat, number, waiting_for: waiting, scene } = this.client.state;
    const asked = this.people.filter((it) => waiting.includes(it));
    if (this.#visitor?.seat === seat && this.#visitor.number === number && !scene) return seat;
    this.#visitor = null;
    // Whoever was busy gets the screen back after a trade or a reload.
    const claims = [this.#recall("busy"), seat, ...asked];
    return claims.find((it) => asked.includes(it)) ?? null;
  }

  /** Whether the seat's secrets must wait until its player says that they have the screen. */
  get needsCurtain() {
    const { seat, question } = this.client.state;
    const secret = question ? SECRET.includes(question.kind) : Boolean(this.#visitor);
    return secret && seatsHere(this.client.state).length > 1 && this.present !== seat;
  }

  /** The present seat keeps the screen until it gives an order, even if it is asked nothing. */
  visit() {
    const { seat, number } = this.client.state;
    this.#visitor = seat ? { seat, number } : null;
    this.#remember("busy", seat);
  }

  /** Note where play has come to rest. */
  rest() {
    const { seat, question, scene } = this.client.state;
    if (!scene) this.lent = [];
    if (question && LEISURELY.includes(question.kind)) this.#remember("busy", seat);
  }

  /** @param {string} topic */
  #recall(topic) {
    const { name, chapter } = this.client.state;
    return recall(name, `${topic}/${chapter}`);
  }

  /**
   * @param {string} topic
   * @param {unknown} value
   */
  #remember(topic, value) {
    const { name, chapter } = this.client.state;
    remember(name, `${topic}/${chapter}`, value);
  }
}
