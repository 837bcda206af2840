// Word of what a referee has done from another screen. It stays until it is dismissed.

import { button, el, fill } from "../lib/dom.js";

/** @typedef {import("../lib/types.js").GameEvent} GameEvent */

/** @param {GameEvent} event */
const isRollback = (event) => event.type === "undo" && !event.seat;
/** @param {GameEvent} event */
const isRuling = (event) => isRollback(event) || event.reason === "correction" || event.ruling;

export class Rulings {
  #node = el("section", { class: "card rulings", role: "alert", "aria-label": "Referee" });
  /** @type {string[]} */
  #unread = [];
  /** @type {GameEvent[] | null} The log as it was last seen, and by whom. */
  #known = null;
  /** @type {string | null} */
  #seat = null;

  /**
   * A guest's events have no numbers, so the news is whatever follows the part already known.
   * @param {GameEvent[]} log
   * @param {import("../lib/types.js").SeatState} state
   */
  notice(log, { chapter, fixtures, seat }) {
    /** @param {GameEvent} event */
    const counts = (event) =>
      event.chapter === (fixtures[0]?.number ?? chapter) && (seat === this.#seat || !event.seen_by);
    const [known, now] = [this.#known?.filter(counts), log.filter(counts)];
    [this.#known, this.#seat] = [[...log], seat];
    if (!known) return;
    let same = 0;
    while (same < now.length && now[same].text === known[same]?.text) same++;
    const news = now.slice(same);
    // A second rollback to one battle reads like the first, and shows only by what it removed.
    const again = same < known.length && !news.some((it) => it.type === "undo");
    const rulings = [again && now.findLast(isRollback), ...news.filter(isRuling)];
    const lines = rulings.flatMap((it) => (it && it.text) || []);
    if (lines.length) this.#show(lines);
  }

  /** @param {string[]} lines */
  #show(lines) {
    this.#unread.push(...lines);
    const dismiss = () => {
      this.#unread = [];
      this.#node.remove();
    };
    fill(
      this.#node,
      el("h2", {}, "The referee has stepped in"),
      this.#unread.map((line) => el("p", {}, line)),
      button("Understood", dismiss),
    );
    document.body.append(this.#node);
  }
}
