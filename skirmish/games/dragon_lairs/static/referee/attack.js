// The attack form. The server works out every modifier and chance.

import { call } from "/static/js/lib/api.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { percent, signed } from "/static/js/lib/words.js";
import {
  card,
  chip,
  figureSelect,
  labelled,
  ruleId,
  segments,
  statusWords,
  toggled,
} from "./parts.js";

/** @typedef {import("./battle.js").Json} Json */
/** @typedef {import("./battle.js").Desk} Desk */

/** @type {Record<string, string>} */
const WEAPONS = { melee: "Melee", bow: "Bow", magic: "Magic" };
/** @type {[string, string][]} */
const ARCS = [
  ["front", "Front"],
  ["flank", "Flank"],
  ["rear", "Rear"],
];

// It outlives a redraw, so that the page does not jump while new odds are on their way.
const odds = el("section", { class: "card odds", "aria-label": "Odds" });
let asked = 0;

/** @param {Desk} desk */
export function attackTab(desk) {
  const { draft, standing } = desk;
  const figure =
    standing.find((it) => it.id === draft.figure) ??
    standing.find((it) => it.side === desk.sheet.turn) ??
    standing[0];
  const enemies = standing.filter((it) => figure.enemies.includes(it.id));
  const target = enemies.find((it) => it.id === draft.target) ?? enemies[0];
  if (!target) return card("Attack", el("p", {}, "Nobody has an enemy left. End the turn."));
  /** @type {Json[]} */
  const weapons = figure.weapons;
  const weapon = weapons.find((it) => it.id === draft.weapon) ?? weapons[0];
  const melee = weapon.id === "melee";
  const attack = () => ({
    call: "attack",
    figure: figure.id,
    target: target.id,
    weapon: weapon.id,
    distance: melee ? 0 : Number(draft.distance.trim().replace(",", ".") || NaN),
    arc: draft.arc,
    figure_ticks: ticked(desk, figure),
    target_ticks: ticked(desk, target),
  });
  const rolls = el(
    "div",
    { class: "pair rolls" },
    button("Enter dice", () => desk.make(attack()), { kind: "primary" }),
    button("Roll for me", () => desk.make(attack(), true)),
  );
  const distance = el("input", { inputmode: "decimal", value: draft.distance });
  distance.addEventListener("input", () => {
    desk.keep({ distance: distance.value });
    showOdds(desk, attack(), rolls);
  });
  showOdds(desk, attack(), rolls);
  return [
    card(
      "Attack",
      fighter(desk, "Attacker", "figure", standing, figure),
      fighter(desk, "Target", "target", enemies, target),
      weapons.length > 1 &&
        segments(
          "Weapon",
          weapons.map((it) => [it.id, `${WEAPONS[it.id]} ${it.dice}`]),
          weapon.id,
          (id) => desk.change({ weapon: id }),
        ),
      el(
        "div",
        { class: "measures" },
        !melee && labelled(`Steps, to ${weapon.reach}`, distance),
        segments("Arc", ARCS, draft.arc, (arc) => desk.change({ arc })),
      ),
    ),
    odds,
    melee &&
      button(`${target.name} tries to disengage (M7)`, () =>
        desk.make({ ...attack(), call: "disengage" }),
      ),
    rolls,
  ];
}

/** @param {Desk} desk @param {Json} figure @returns {string[]} */
function ticked(desk, figure) {
  /** @type {Json[]} */
  const ticks = figure.ticks;
  const own = desk.draft.ticks[figure.id];
  return ticks.filter((it) => (own ? own.includes(it.id) : it.on)).map((it) => it.id);
}

/** @param {Desk} desk @param {string} name @param {string} key @param {Json[]} figures @param {Json} figure */
function fighter(desk, name, key, figures, figure) {
  const select = figureSelect(desk, figures, figure.id);
  select.addEventListener("change", () => desk.change({ [key]: select.value, arc: "front" }));
  const on = ticked(desk, figure);
  /** @type {Json[]} */
  const ticks = figure.ticks;
  const acted = key === "figure" && figure.acted && "Has acted this turn";
  const notes = [acted, ...figure.statuses.map(statusWords)].filter(Boolean);
  return el(
    "div",
    { role: "group", "aria-label": `${name}'s position` },
    labelled(name, select),
    el(
      "div",
      { class: "chips" },
      ticks
        .filter((it) => ["", name.toLowerCase()].includes(it.role))
        .map((it) =>
          chip(it.label, on.includes(it.id), () =>
            desk.change({ ticks: { ...desk.draft.ticks, [figure.id]: toggled(on, it.id) } }),
          ),
        ),
    ),
    notes.length > 0 && el("p", { class: "note" }, notes.join(" · ")),
  );
}

/** @param {Desk} desk @param {Json} attack @param {HTMLElement} rolls */
async function showOdds(desk, attack, rolls) {
  const mine = ++asked;
  /** @type {Json} */
  const told =
    attack.distance >= 0
      ? await call(`${desk.path}/odds`, attack).catch((error) => ({ why_not: error.message }))
      : { why_not: "Give the distance in steps, edge to edge." };
  if (mine !== asked) return;
  for (const each of rolls.querySelectorAll("button")) each.disabled = Boolean(told.why_not);
  if (told.why_not) return fill(odds, el("p", { class: "hinders" }, told.why_not));
  const headline = [
    [percent(told.hit), "to hit"],
    [percent(told.critical), "critical"],
    [told.mean.toFixed(1), "damage"],
    [percent(told.kill), "to fell"],
  ];
  const rows = Object.entries(told.rolls).map(([roll, { total, added }]) =>
    el(
      "tr",
      {},
      el("th", {}, roll),
      el("td", { class: "sum" }, roll === "damage" ? told.dice : "d20", total ? signed(total) : ""),
      el("td", { class: "terms" }, added.map(term)),
    ),
  );
  fill(
    odds,
    el(
      "div",
      { class: "headline" },
      headline.map(([value, name]) => el("div", {}, el("strong", {}, value), name)),
    ),
    el("table", {}, el("tbody", {}, rows)),
  );
}

/** @param {Json} added */
function term({ label, add, rule }) {
  const amount = el("b", { class: add < 0 ? "hinders" : "helps" }, signed(add));
  return el("span", {}, amount, ` ${label} `, ruleId(rule));
}
