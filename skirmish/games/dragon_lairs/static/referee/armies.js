// Health and timed effects, and a figure's own card: spells, abilities, statuses and corrections.

import { button, el } from "/static/js/lib/dom.js";
import {
  card,
  chip,
  figureSelect,
  labelled,
  options,
  statusWords,
  title,
  toggled,
} from "./parts.js";

/** @import { AbilityCard, AbsentFigure, FigureCard, SetStatus, SideCard, StandingFigure } from "./wire.js" */
/** @import { Battle } from "./battle.js" */

/** @param {Battle} battle */
export function armiesTab(battle) {
  const { sheet } = battle;
  const open = !sheet.verdict && battle.standing.find((it) => it.id === battle.draft.open);
  if (open) return figureCards(battle, open);
  const monsters = { id: null, name: "Monsters", out: null, level: 0, gear: [] };
  const sides = [...sheet.sides, monsters];
  return sides.map((side) => {
    const figures = sheet.figures.filter((it) => it.side === side.id);
    const notes = [side.out, side.level && `Level ${side.level}`, ...side.gear].filter(Boolean);
    return (
      figures.length > 0 &&
      card(
        side.name,
        el("h2", {}, side.name),
        notes.length > 0 && el("p", { class: "note" }, notes.join(" · ")),
        side.id !== null && statuses(battle, side, true),
        figures.map((it) => row(battle, it)),
      )
    );
  });
}

/** @param {StandingFigure | AbsentFigure} figure */
function particulars(figure) {
  return [
    figure.mana !== null && `${figure.mana} mana`,
    figure.veteran && "veteran",
    figure.rank > 0 && `rank ${figure.rank}`,
    figure.presence === "standing" &&
      figure.ticks.some((it) => it.id === "braced" && it.on) &&
      "braced",
    ...figure.carries,
    ...(figure.presence === "standing" ? figure.notes : []),
  ].filter(Boolean);
}

/** @param {Battle} battle @param {StandingFigure | AbsentFigure} figure */
function row(battle, figure) {
  const here = figure.presence === "standing";
  const notes = [
    figure.unit,
    ...particulars(figure),
    ...figure.outfit.map((it) => it.name),
    ...figure.statuses.map(statusWords),
  ];
  return button(
    [
      el("span", {}, figure.name, el("small", {}, notes.join(" · "))),
      el("b", {}, here ? `${figure.health}/${figure.full}` : figure.presence),
      el("i", { style: { "--share": here ? figure.health / figure.full : 0 } }),
    ],
    () => {
      battle.change({ open: figure.id });
      scrollTo(0, 0);
    },
    { kind: "figure", disabled: !here || Boolean(battle.sheet.verdict) },
  );
}

/** @param {Battle} battle @param {SideCard | FigureCard} holder @param {boolean} army */
function statuses(battle, holder, army) {
  return holder.statuses.map((it) =>
    line(statusWords(it), "Remove", () =>
      battle.make({ call: "status", holder: holder.id, army, status: it.id, clear: true }),
    ),
  );
}

/** @param {string} words @param {string} verb @param {() => unknown} press */
function line(words, verb, press) {
  return el("div", { class: "line" }, el("span", {}, words), button(verb, press));
}

/** @param {Battle} battle @param {StandingFigure} figure */
function figureCards(battle, figure) {
  const own = { figure: figure.id };
  return [
    button("‹ All figures", () => battle.change({ open: null })),
    card(
      figure.name,
      el("h2", {}, title(figure)),
      el(
        "p",
        { class: "note" },
        [battle.sideName(figure.side), ...particulars(figure)].join(" · "),
      ),
      figure.outfit.map((it) => el("p", { class: "note" }, el("b", {}, `${it.name}: `), it.words)),
      healthForm(battle, figure),
      position(battle, figure),
      figure.reports.map(({ label, into }) =>
        line(label, "Report", () => battle.make({ call: "moved", ...own, into })),
      ),
      figure.abilities.map((it) => abilityForm(battle, figure, it)),
      battle
        .figures(figure.challenges)
        .map(({ id: target, name }) =>
          line(name, "Challenge", () => battle.make({ call: "challenge", ...own, target })),
        ),
      (figure.monster ? [] : battle.sheet.dropped).map((it) =>
        line(it.name, "Pick up", () => battle.make({ call: "pick-up", ...own, item: it.id })),
      ),
      figure.may_escape &&
        line("It has reached its edge", "Leave", () => battle.make({ call: "escape", ...own })),
    ),
    card(
      "Statuses",
      el("h3", {}, "Statuses"),
      statuses(battle, figure, false),
      statusForm(battle, figure),
    ),
  ];
}

/** @param {Battle} battle @param {StandingFigure} figure */
function position(battle, figure) {
  const { ticks } = figure;
  const on = ticks.filter((it) => it.on).map((it) => it.id);
  /** @param {string} id */
  const flip = (id) => battle.make({ call: "ticks", figure: figure.id, ticks: toggled(on, id) });
  return el(
    "div",
    { class: "chips" },
    ticks.map((it) => chip(it.label, it.on, () => flip(it.id))),
  );
}

/** @param {Battle} battle @param {StandingFigure} figure */
function healthForm(battle, figure) {
  const limits = { min: 0, max: figure.full, required: true };
  const health = el("input", { type: "number", value: figure.health, ...limits });
  const by = figureSelect(battle, battle.figures(figure.enemies));
  by.prepend(el("option", { value: "" }, "Nobody"));
  by.value = "";
  const credit = labelled("Felled by", by);
  credit.hidden = true;
  health.addEventListener("input", () => (credit.hidden = health.value !== "0"));
  return form(
    () =>
      battle.make({
        call: "health",
        figure: figure.id,
        health: Number(health.value),
        by: by.value || null,
      }),
    "Set",
    labelled(`Health, of ${figure.full}`, health),
    credit,
  );
}

/** @param {Battle} battle @param {StandingFigure} figure @param {AbilityCard} ability */
function abilityForm(battle, figure, ability) {
  const targets = ability.targets && battle.figures(ability.targets);
  const whyNot = ability.why_not ?? (targets?.length === 0 && "There is nobody to use it on.");
  const target = targets && !whyNot && figureSelect(battle, targets);
  /** @param {boolean} free */
  const use = (free) => () =>
    battle.make({
      call: "use",
      figure: figure.id,
      ability: ability.id,
      target: target ? target.value : null,
      free,
    });
  return el(
    "div",
    { class: "ability", role: "group", "aria-label": ability.name },
    el("h3", {}, ability.name),
    el("p", { class: "note" }, ability.text),
    whyNot
      ? el("p", { class: "note hinders" }, whyNot)
      : el(
          "div",
          { class: "line" },
          target && labelled("On", target),
          ability.free && button("Use free", use(true)),
          button(`Use ${ability.name}`, use(false)),
        ),
  );
}

/** @param {Battle} battle @param {StandingFigure} figure */
function statusForm(battle, figure) {
  const status = el("select", {}, options(battle.sheet.statuses));
  const turns = el("input", { type: "number", min: 1, max: 100, value: 1, placeholder: "All" });
  const starts = el(
    "select",
    {},
    options([
      { id: "now", name: "Now" },
      { id: "next-turn", name: "Its next turn" },
    ]),
  );
  const holders = [
    { id: "figure", name: "This figure" },
    { id: "army", name: "Its army" },
  ];
  const on = el("select", {}, options(holders.slice(0, figure.monster ? 1 : 2)));
  const add = () => {
    const army = on.value === "army";
    const from = /** @type {SetStatus["starts"]} */ (starts.value);
    const timing = { turns: turns.value ? Number(turns.value) : null, starts: from };
    const holder = (army && figure.side) || figure.id;
    return battle.make({ call: "status", holder, army, status: status.value, ...timing });
  };
  const fields = [
    labelled("Status", status),
    labelled("On", on),
    labelled("Turns", turns),
    labelled("From", starts),
  ];
  return form(add, "Add", el("div", { class: "picker" }, fields));
}

/** @param {() => unknown} send @param {string} verb @param {...HTMLElement} fields */
function form(send, verb, ...fields) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  return el("form", { class: "line", onsubmit }, fields, el("button", { class: "button" }, verb));
}
