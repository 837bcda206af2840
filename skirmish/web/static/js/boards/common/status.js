// The header's summary of a battle: the round, and a chip for each side.

import { el, fill } from "../../lib/dom.js";

/** @typedef {import("../../lib/dom.js").Children} Children */

/**
 * @param {HTMLElement} element
 * @param {{kind?: string, crowded?: boolean}} look `kind` is the board's own class.
 * @param {...Children} chips
 */
export function showStatus(element, { kind = "", crowded = false }, ...chips) {
  const classes = `battle-status ${kind} ${crowded ? "crowded" : ""}`;
  fill(element, el("div", { class: classes }, ...chips));
}

/**
 * @param {string} phase
 * @param {Children} words
 */
export function roundChip(phase, words) {
  return el("div", { class: "round" }, el("span", { class: "eyebrow" }, phase), words);
}

/**
 * "2 of 6", or "2" in a game with no last round.
 * @param {{round?: number, rounds?: number | null}} scene
 * @param {string} [before]
 */
export function roundCount({ round, rounds }, before) {
  return el("span", {}, before, el("b", {}, round || "–"), rounds ? ` of ${rounds}` : null);
}

/**
 * @param {object} side
 * @param {string} side.name
 * @param {Children} side.badge
 * @param {string} side.title
 * @param {Record<string, string>} side.style
 * @param {boolean} side.toPlay
 * @param {unknown} [side.out]
 * @param {...Children} measures
 */
export function sideChip({ name, badge, title, style, toPlay, out }, ...measures) {
  const look = { class: out ? "side out" : "side", "aria-current": toPlay && "true", title, style };
  return el("div", look, badge, el("span", { class: "name" }, name), ...measures);
}
