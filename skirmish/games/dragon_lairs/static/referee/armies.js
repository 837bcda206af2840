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

/** @typedef {import("./battle.js").Json} Json */
/** @typedef {import("./battle.js").Desk} Desk */

/** @param {Desk} desk */
export function armiesTab(desk) {
  const { sheet } = desk;
  const open = !sheet.verdict && desk.standing.find((it) => it.id === desk.draft.open);
  if (open) return figureCards(desk, open);
  /** @type {Json[]} */
  const sides = [...sheet.sides, { id: null, name: "Monsters", gear: [], statuses: [] }];
  return sides.map((side) => {
    const figures = sheet.figures.filter((/** @type {Json} */ it) => it.side === side.id);
    const notes = [side.out, side.level && `Level ${side.level}`, ...side.gear].filter(Boolean);
    return (
      figures.length > 0 &&
      card(
        side.name,
        el("h2", {}, side.name),
        notes.length > 0 && el("p", { class: "note" }, notes.join(" · ")),
        statuses(desk, side, true),
        figures.map((/** @type {Json} */ it) => row(desk, it)),
      )
    );
  });
}

/** @param {Json} figure */
function particulars(figure) {
  return [
    figure.mana !== null && `${figure.mana} mana`,
    figure.veteran && "veteran",
    figure.ticks?.some((/** @type {Json} */ it) => it.id === "braced" && it.on) && "braced",
    ...figure.carries,
  ].filter(Boolean);
}

/** @param {Desk} desk @param {Json} figure */
function row(desk, figure) {
  const here = figure.presence === "standing";
  const notes = [figure.unit, ...particulars(figure), ...figure.statuses.map(statusWords)];
  return button(
    [
      el("span", {}, figure.name, el("small", {}, notes.join(" · "))),
      el("b", {}, here ? `${figure.health}/${figure.full}` : figure.presence),
      el("i", { style: { "--share": here ? figure.health / figure.full : 0 } }),
    ],
    () => {
      desk.change({ open: figure.id });
      scrollTo(0, 0);
    },
    { kind: "figure", disabled: !here || Boolean(desk.sheet.verdict) },
  );
}

/** @param {Desk} desk @param {Json} holder @param {boolean} army */
function statuses(desk, holder, army) {
  return holder.statuses.map((/** @type {Json} */ it) =>
    line(statusWords(it), "Remove", () =>
      desk.make({ call: "status", holder: holder.id, army, status: it.id, clear: true }),
    ),
  );
}

/** @param {string} words @param {string} verb @param {() => unknown} press */
function line(words, verb, press) {
  return el("div", { class: "line" }, el("span", {}, words), button(verb, press));
}

/** @param {Desk} desk @param {Json} figure */
function figureCards(desk, figure) {
  const own = { figure: figure.id };
  return [
    button("‹ All figures", () => desk.change({ open: null })),
    card(
      figure.name,
      el("h2", {}, title(figure)),
      el("p", { class: "note" }, [desk.sideName(figure.side), ...particulars(figure)].join(" · ")),
      healthForm(desk, figure),
      position(desk, figure),
      figure.abilities.map((/** @type {Json} */ it) => abilityForm(desk, figure, it)),
      figure.challenges.map((/** @type {string} */ target) =>
        line(desk.figure(target).name, "Challenge", () =>
          desk.make({ call: "challenge", ...own, target }),
        ),
      ),
      (figure.monster ? [] : desk.sheet.dropped).map((/** @type {Json} */ it) =>
        line(it.name, "Pick up", () => desk.make({ call: "pick-up", ...own, item: it.id })),
      ),
      figure.may_escape &&
        line("It has reached its edge", "Leave", () => desk.make({ call: "escape", ...own })),
    ),
    card(
      "Statuses",
      el("h3", {}, "Statuses"),
      statuses(desk, figure, false),
      statusForm(desk, figure),
    ),
  ];
}

/** @param {Desk} desk @param {Json} figure */
function position(desk, figure) {
  /** @type {Json[]} */
  const ticks = figure.ticks;
  const on = ticks.filter((it) => it.on).map((it) => it.id);
  /** @param {string} id */
  const flip = (id) => desk.make({ call: "ticks", figure: figure.id, ticks: toggled(on, id) });
  return el(
    "div",
    { class: "chips" },
    ticks.map((it) => chip(it.label, it.on, () => flip(it.id))),
  );
}

/** @param {Desk} desk @param {Json} figure */
function healthForm(desk, figure) {
  const limits = { min: 0, max: figure.full, required: true };
  const health = el("input", { type: "number", value: figure.health, ...limits });
  const by = figureSelect(
    desk,
    figure.enemies.map((/** @type {string} */ id) => desk.figure(id)),
  );
  by.prepend(el("option", { value: "" }, "Nobody"));
  by.value = "";
  const credit = labelled("Felled by", by);
  credit.hidden = true;
  health.addEventListener("input", () => (credit.hidden = health.value !== "0"));
  return form(
    () =>
      desk.make({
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

/** @param {Desk} desk @param {Json} figure @param {Json} ability */
function abilityForm(desk, figure, ability) {
  const targets = ability.targets?.map((/** @type {string} */ id) => desk.figure(id));
  const whyNot = ability.why_not ?? (targets?.length === 0 && "There is nobody to use it on.");
  const target = targets && !whyNot && figureSelect(desk, targets);
  /** @param {boolean} free */
  const use = (free) => () =>
    desk.make({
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

/** @param {Desk} desk @param {Json} figure */
function statusForm(desk, figure) {
  const status = el("select", {}, options(desk.sheet.statuses));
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
    const timing = { turns: turns.value ? Number(turns.value) : null, starts: starts.value };
    const holder = army ? figure.side : figure.id;
    return desk.make({ call: "status", holder, army, status: status.value, ...timing });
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
