// An attack's odds: the headline chances, the chart of damage, and every modifier by name.

import { el } from "/static/js/lib/dom.js";
import { percent, signed } from "/static/js/lib/words.js";
import { harmTerms } from "../harm.js";

/** @import { AttackOdds, LabelledBonus } from "../wire.js" */

const MOST_LABELS = 9;

/** @param {[value: string, name: string][]} figures */
export function headline(figures) {
  const cell = (/** @type {string[]} */ [value, name]) =>
    el("div", {}, el("strong", {}, value), " ", el("span", {}, name));
  return el("div", { class: "headline" }, figures.map(cell));
}

/**
 * The chance of each amount of damage. All that would kill is one bar.
 * @param {[amount: number, chance: number][]} damage
 * @param {number} health
 */
export function damageChart(damage, health) {
  const most = Math.min(health, damage.at(-1)?.[0] ?? 0);
  const chances = Array.from({ length: most }, () => 0);
  for (const [amount, chance] of damage) chances[Math.min(amount, health) - 1] += chance;
  const tallest = Math.max(...chances);
  const every = Math.ceil(most / MOST_LABELS);
  const told = chances.map(
    (chance, i) => `${i + 1}${i + 1 === health ? " or more" : ""}: ${(chance * 100).toFixed(1)}%`,
  );
  const bars = chances.map((chance, i) =>
    el(
      "div",
      { class: i + 1 === health && "kills", title: told[i] },
      el("i", { style: { "--share": chance / tallest } }),
      el("span", {}, (most - i - 1) % every === 0 && `${i + 1}${i + 1 === health ? "+" : ""}`),
    ),
  );
  const name = `Chance of each amount of damage. ${told.join(", ")}`;
  return el(
    "div",
    { class: "chart", role: "img", "aria-label": name },
    el("small", {}, percent(tallest), el("br"), "damage"),
    bars,
  );
}

/** @param {AttackOdds} odds */
export function modifiers(odds) {
  const { rolls, dice } = odds;
  const rows = Object.entries(rolls).map(([roll, { total, added }]) => {
    const theirs = roll === "evasion" || roll === "armour";
    const term = (/** @type {LabelledBonus} */ { label, add, rule }) =>
      el(
        "span",
        { class: label !== "Profile" && (add > 0 !== theirs ? "helps" : "hinders"), title: rule },
        `${label} ${signed(add)}`,
      );
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, roll),
      el("td", { class: "sum" }, roll === "damage" ? dice : "d20", total ? signed(total) : ""),
      el("td", { class: "terms" }, added.map(term), roll === "damage" && harmTerms(odds)),
    );
  });
  return el("table", { class: "modifiers" }, el("tbody", {}, rows));
}
