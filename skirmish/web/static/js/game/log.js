// The log: each event's words, with its dice and modifiers under them.

import { el } from "../lib/dom.js";

/** @typedef {import("../lib/types.js").GameEvent} GameEvent */
/** @typedef {Array<string | number[]>} Line Words, and among them the faces of dice. */

const MOST_SHOWN = 600;

export class Log {
  node = el("ol", { class: "log", "aria-label": "Battle log", tabindex: 0 });

  constructor() {
    // The panel above it opens later, and would push the latest lines out of sight.
    new ResizeObserver(() => this.#showLatest()).observe(this.node);
  }

  /** @param {GameEvent[]} events */
  show(events) {
    this.node.replaceChildren();
    this.add(...events.filter((event) => event.text).slice(-MOST_SHOWN));
  }

  /** @param {GameEvent[]} events */
  add(...events) {
    this.node.append(...events.filter((event) => event.text).map(entry));
    while (this.node.childElementCount > MOST_SHOWN) this.node.firstElementChild?.remove();
    requestAnimationFrame(() => this.#showLatest());
  }

  #showLatest() {
    this.node.scrollTo(0, this.node.scrollHeight);
  }
}

/** @param {GameEvent} event */
function entry(event) {
  const [headline = [], ...rolls] = event.lines ?? [];
  return el(
    "li",
    { "data-type": event.type, class: "hit" in event && Boolean(event.hit) && "hit" },
    withDice(headline),
    rolls.map((line) => el("small", {}, withDice(line))),
  );
}

/** @param {Line} line */
function withDice(line) {
  /** @param {number} face */
  const die = (face) => el("b", { class: "die" }, String(face));
  return line.map((part) => el("span", {}, typeof part === "string" ? part : part.map(die)));
}
