// Controls that are big enough for a thumb.

import { button, el } from "/static/js/lib/dom.js";

/** @import { FigureCard, Named, TimedStatus } from "./wire.js" */
/** @import { Battle } from "./battle.js" */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */

/** @param {Children} label @param {boolean} on @param {() => unknown} press */
export function chip(label, on, press) {
  return button(label, press, { kind: "chip", "aria-pressed": String(on) });
}

/**
 * A row of buttons of which one is down.
 * @template T
 * @param {string} name
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(name, choices, chosen, choose) {
  return el(
    "div",
    { class: "segments", role: "group", "aria-label": name },
    choices.map(([value, label]) => chip(label, value === chosen, () => choose(value))),
  );
}

/** @param {string} name @param {HTMLElement} control */
export function labelled(name, control) {
  control.setAttribute("aria-label", name);
  return el("label", { class: "labelled" }, el("span", { class: "eyebrow" }, name), control);
}

/** @param {Named[]} entries @param {string | null} [chosen] */
export function options(entries, chosen) {
  return entries.map((it) => el("option", { value: it.id, selected: it.id === chosen }, it.name));
}

/** @param {Battle} battle @param {FigureCard[]} figures @param {string} [chosen] */
export function figureSelect(battle, figures, chosen) {
  const groups = [...new Set(figures.map((it) => it.side))].map((side) => {
    const entries = figures
      .filter((it) => it.side === side)
      .map((it) => ({ id: it.id, name: `${title(it)} · ${it.health}/${it.full}` }));
    return el("optgroup", { label: battle.sideName(side) }, options(entries, chosen));
  });
  return el("select", {}, groups);
}

/** @param {FigureCard} figure */
export function title(figure) {
  return figure.name.includes(figure.unit) ? figure.name : `${figure.name}, ${figure.unit}`;
}

/** @param {string} rule */
export function ruleId(rule) {
  return rule ? el("small", { class: "rule" }, rule) : null;
}

/** @param {TimedStatus} timed */
export function statusWords(timed) {
  const turns = timed.turns ? `, ${timed.turns} turn${timed.turns > 1 ? "s" : ""}` : "";
  return `${timed.name}${turns}${timed.active ? "" : ", from its next turn"}`;
}

/** The lines of a call: what happened, and under it the dice. @param {string[]} lines */
export function told(lines) {
  return lines.map((line) => {
    const [words, ...sums] = line.split("\n");
    return el(
      "p",
      { class: "told" },
      words,
      sums.map((sum) => el("small", {}, sum)),
    );
  });
}

/** @param {string[]} list @param {string} item */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((it) => it !== item) : [...list, item];
}

/** @param {string} name @param {...Children} children */
export function card(name, ...children) {
  return el("section", { class: "card", "aria-label": name }, ...children);
}
