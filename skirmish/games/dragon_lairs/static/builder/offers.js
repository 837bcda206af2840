// What can be taken: a people, its hero and its units.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { coins, control, effects, figureArt, heading, medal, note, shelf } from "../camp/parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { FigureSheet, OfferedUnit } from "./wire.js" */

/** @param {Draft} draft */
export function offers(draft) {
  const { faction } = draft;
  const peoples = draft.offer.factions.map(({ id, name }) =>
    control(`faction ${id}`, [art("faction", id), name], () => draft.choose(id), {
      "aria-pressed": String(id === faction.id),
    }),
  );
  const cards = (/** @type {boolean} */ heroes) =>
    faction.units.filter((it) => (it.role === "hero") === heroes).map((it) => unitCard(draft, it));
  return el(
    "div",
    { class: "offers" },
    el("div", { class: "peoples", role: "group", "aria-label": "Faction" }, peoples),
    el("p", { class: "flavour" }, faction.text),
    faction.customs.map((it) =>
      note("laurel", [el("b", {}, it.name), `, in a campaign: ${it.words.join(" ")}`]),
    ),
    shelf("One hero", cards(true), "heroes"),
    shelf(`The rank and file`, cards(false)),
  );
}

/**
 * A figure's numbers and weapons. Those that differ from its unit's own are marked.
 * @param {FigureSheet} sheet
 * @param {FigureSheet} [bare]
 */
export function profile({ numbers, weapons }, bare) {
  const cell = (/** @type {string} */ name, /** @type {unknown} */ value, kind = "") =>
    el("div", { class: kind }, el("dt", {}, name), el("dd", {}, String(value)));
  const shown = numbers.filter(({ id, value }) => id !== "mana" || value);
  return el(
    "dl",
    { class: "profile" },
    shown.map(({ id, name, value }) => {
      const usual = bare?.numbers.find((it) => it.id === id)?.value ?? value;
      return cell(name, value, value > usual ? "good" : value < usual ? "bad" : "");
    }),
    weapons.map((it) => cell(it.use, it.strikes > 1 ? `${it.strikes} × ${it.dice}` : it.dice)),
  );
}

/**
 * @param {Draft} draft
 * @param {OfferedUnit} unit
 */
function unitCard(draft, unit) {
  const { id, name, text, role, cost, sheet } = unit;
  const taken = draft.plan.figures.some((it) => it.unit === id);
  const lead = control(
    `lead ${id}`,
    taken ? "Leads the warband" : "Choose",
    () => draft.add(unit),
    {
      name: taken ? `${name} leads the warband` : `Choose ${name}`,
      "aria-pressed": String(taken),
    },
  );
  const spells = sheet.spells.length ? [`Spells: ${sheet.spells.join(", ")}.`] : [];
  return el(
    "article",
    { class: `card unit ${taken ? "taken" : ""}`, "aria-label": name },
    heading(medal(figureArt({ unit: id, role }, draft.faction.id)), name, text, coins(cost)),
    profile(sheet),
    effects([...unit.words, ...spells]),
    el("footer", {}, role === "hero" ? lead : counter(draft, unit)),
  );
}

/**
 * @param {Draft} draft
 * @param {OfferedUnit} unit
 */
function counter(draft, unit) {
  const { id, name, most } = unit;
  const units = draft.plan.figures.map((it) => it.unit);
  const count = units.filter((it) => it === id).length;
  const full = count >= (most ?? Infinity) || units.length >= draft.faction.most;
  const fewer = () => draft.remove(units.lastIndexOf(id));
  return [
    el("span", { class: "dim" }, most === null ? "Any number" : `At most ${most}`),
    control(`fewer ${id}`, "−", fewer, {
      name: `One ${name} fewer`,
      repeats: true,
      disabled: !count,
    }),
    el("b", { class: "count" }, count),
    control(`more ${id}`, "+", () => draft.add(unit), {
      name: `One more ${name}`,
      repeats: true,
      disabled: full,
    }),
  ];
}
