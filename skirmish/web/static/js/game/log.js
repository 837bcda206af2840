// The log: each event's words, with its dice and modifiers under them.

import { el } from "../lib/dom.js";

/** @typedef {import("../lib/types.js").GameEvent} GameEvent */

const MOST_SHOWN = 600;

export class Log {
  node = el("ol", { class: "log", "aria-label": "Battle log", tabindex: 0 });

  /** @param {GameEvent[]} events */
  show(events) {
    this.node.replaceChildren();
    this.add(...events.filter((event) => event.text).slice(-MOST_SHOWN));
  }

  /** @param {GameEvent[]} events */
  add(...events) {
    this.node.append(...events.filter((event) => event.text).map(entry));
    while (this.node.childElementCount > MOST_SHOWN) this.node.firstElementChild?.remove();
    requestAnimationFrame(() => this.node.scrollTo(0, this.node.scrollHeight));
  }
}

/** @param {GameEvent} event */
function entry(event) {
  const [headline, ...rolls] = (event.text ?? "").split("\n");
  return el(
    "li",
    { "data-type": event.type, class: event.hit && "hit" },
    withDice(headline),
    rolls.map((line) => el("small", {}, withDice(line))),
  );
}

/**
 * Narration writes faces in square brackets; show each as a die.
 * @param {string} line
 */
function withDice(line) {
  /** @param {string} faces */
  const dice = (faces) => faces.split(" ").map((face) => el("b", { class: "die" }, face));
  return line.split(/\[(\d[\d ]*)\]/).map((part, at) => el("span", {}, at % 2 ? dice(part) : part));
}
