// The attack form. The server works out every modifier and chance.

import { call } from "/static/js/lib/api.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { percent, signed } from "/static/js/lib/words.js";
import { harmTerms } from "../harm.js";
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

/** @import { Attack, FigureCard, LabelledBonus, Odds, StandingFigure } from "./wire.js" */
/** @import { Battle, Draft } from "./battle.js" */

/** @type {Record<string, string>} */
const WEAPONS = { melee: "Melee", bow: "Bow", magic: "Magic" };
/** @type {[Draft["arc"], string][]} */
const ARCS = [
  ["front", "Front"],
  ["flank", "Flank"],
  ["rear", "Rear"],
];

// It outlives a redraw, so that the page does not jump while new odds are on their way.
const odds = el("section", { class: "card odds", "aria-label": "Odds" });
let asked = 0;

/** @param {Battle} battle */
export function attackTab(battle) {
  const { draft, standing } = battle;
  const figure =
    standing.find((it) => it.id === draft.figure) ??
    standing.find((it) => it.side === battle.sheet.turn) ??
    standing[0];
  const enemies = standing.filter((it) => figure.enemies.includes(it.id));
  const target = enemies.find((it) => it.id === draft.target) ?? enemies[0];
  if (!target) return card("Attack", el("p", {}, "Nobody has an enemy left. End the turn."));
  const { weapons } = figure;
  const weapon = weapons.find((it) => it.id === draft.weapon) ?? weapons[0];
  const melee = weapon.id === "melee";
  const measured = !melee || weapon.reach > 0;
  const typed = melee ? "gap" : "distance";
  /** @returns {Attack & {distance: number}} */
  const attack = () => ({
    call: "attack",
    figure: figure.id,
    target: target.id,
    weapon: weapon.id,
    distance: measured ? Number(draft[typed].trim().replace(",", ".") || NaN) : 0,
    arc: draft.arc,
    figure_ticks: ticked(battle, figure),
    target_ticks: ticked(battle, target),
  });
  const rolls = el(
    "div",
    { class: "pair rolls" },
    button("Enter dice", () => battle.make(attack()), { kind: "primary" }),
    button("Roll for me", () => battle.make(attack(), true)),
  );
  const distance = el("input", { inputmode: "decimal", value: draft[typed] });
  distance.addEventListener("input", () => {
    battle.keep({ [typed]: distance.value });
    showOdds(battle, attack(), rolls);
  });
  showOdds(battle, attack(), rolls);
  return [
    card(
      "Attack",
      fighter(battle, "Attacker", "figure", standing, figure),
      fighter(battle, "Target", "target", enemies, target),
      weapons.length > 1 &&
        segments(
          "Weapon",
          weapons.map((it) => [it.id, `${WEAPONS[it.id]} ${it.dice}`]),
          weapon.id,
          (id) => battle.change({ weapon: id }),
        ),
      el(
        "div",
        { class: "measures" },
        measured && labelled(`Steps, to ${weapon.reach}`, distance),
        segments("Arc", ARCS, draft.arc, (arc) => battle.change({ arc })),
      ),
    ),
    odds,
    melee &&
      button(`${target.name} tries to disengage (M7)`, () =>
        battle.make({ ...attack(), call: "disengage" }),
      ),
    rolls,
  ];
}

/** @param {Battle} battle @param {StandingFigure} figure @returns {string[]} */
function ticked(battle, figure) {
  const { ticks } = figure;
  const own = battle.draft.ticks[figure.id];
  return ticks.filter((it) => (own ? own.includes(it.id) : it.on)).map((it) => it.id);
}

/** @param {Battle} battle @param {string} name @param {"figure" | "target"} key @param {FigureCard[]} figures @param {StandingFigure} figure */
function fighter(battle, name, key, figures, figure) {
  const select = figureSelect(battle, figures, figure.id);
  select.addEventListener("change", () => battle.change({ [key]: select.value, arc: "front" }));
  const on = ticked(battle, figure);
  const { ticks } = figure;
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
            battle.change({ ticks: { ...battle.draft.ticks, [figure.id]: toggled(on, it.id) } }),
          ),
        ),
    ),
    notes.length > 0 && el("p", { class: "note" }, notes.join(" · ")),
  );
}

/** @param {Battle} battle @param {Attack & {distance: number}} attack @param {HTMLElement} rolls */
async function showOdds(battle, attack, rolls) {
  const mine = ++asked;
  /** @type {Odds} */
  const told =
    attack.distance >= 0
      ? await call(`${battle.path}/odds`, attack).catch((error) => ({ why_not: error.message }))
      : { why_not: "Give the distance in steps, edge to edge." };
  if (mine !== asked) return;
  for (const each of rolls.querySelectorAll("button")) each.disabled = "why_not" in told;
  if ("why_not" in told) return fill(odds, el("p", { class: "hinders" }, told.why_not));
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
      el("td", { class: "terms" }, added.map(term), roll === "damage" && harmTerms(told)),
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

/** @param {LabelledBonus} added */
function term({ label, add, rule }) {
  const amount = el("b", { class: add < 0 ? "hinders" : "helps" }, signed(add));
  return el("span", {}, amount, ` ${label} `, ruleId(rule));
}
