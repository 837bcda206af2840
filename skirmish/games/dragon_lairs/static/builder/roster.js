// The warband so far: its name and budget, and each figure with its name and kit.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { byId, coins, control, figureArt, medal, tag } from "../camp/parts.js";
import { profile } from "./offers.js";

/** @import { Draft } from "./draft.js" */
/** @import { OfferedKit, PlannedFigure } from "./wire.js" */

const LONGEST_NAME = 40;

/** @param {Draft} draft */
export function roster(draft) {
  const { plan, faction } = draft;
  const name = nameField(draft, "warband", plan, "Warband's name");
  name.placeholder = faction.name;
  const budget = el("input", {
    type: "number",
    min: 0,
    value: plan.budget,
    "data-focus": "budget",
  });
  budget.oninput = () => {
    if (!budget.validity.valid) return;
    void draft.change(() => (plan.budget = budget.value ? Number(budget.value) : faction.budget));
  };
  const usual = () => draft.startOver(faction.starting);
  const clear = () => draft.startOver([faction.units[0].id]);
  return el(
    "section",
    { class: "card muster", "aria-label": "Roster" },
    el(
      "header",
      {},
      el("span", { class: "crest" }, art("faction", faction.id)),
      name,
      !draft.league && el("label", {}, el("span", { class: "eyebrow" }, "Budget"), budget),
    ),
    el(
      "ol",
      {},
      plan.figures.map((it, at) => figureRow(draft, it, at)),
    ),
    plan.figures.length > 1
      ? control("start", "Start again", clear, { kind: "quiet" })
      : el(
          "p",
          { class: "flavour" },
          "Add figures, or ",
          control("start", "Begin with the usual warband", usual),
        ),
  );
}

/**
 * @param {Draft} draft
 * @param {string} key
 * @param {{name: string}} named
 * @param {string} label
 */
function nameField(draft, key, named, label) {
  const own = { value: named.name, maxlength: LONGEST_NAME, autocomplete: "off" };
  const field = el("input", { ...own, class: "name", "aria-label": label, "data-focus": key });
  field.oninput = () => draft.change(() => (named.name = field.value));
  return field;
}

/**
 * @param {Draft} draft
 * @param {PlannedFigure} figure
 * @param {number} at
 */
function figureRow(draft, figure, at) {
  const [unit, kit] = [draft.unitOf(figure), draft.kitOf(figure)];
  const open = draft.fitting === at;
  const fit = () => {
    draft.fitting = open ? null : at;
    draft.redraw();
  };
  const name = nameField(draft, `name ${at}`, figure, `Name of figure ${at + 1}`);
  const fitter = control(`kit ${at}`, "Kit", fit, { "aria-expanded": String(open) });
  const drop = control(`drop ${at}`, "×", () => draft.remove(at), {
    kind: "quiet",
    disabled: unit.role === "hero",
  });
  const tags = kit.map((it) => tag([art("item", it.id), it.name]));
  const row = el(
    "li",
    {},
    el(
      "div",
      { class: "figure" },
      medal(figureArt({ unit: unit.id, role: unit.role }, draft.faction.id)),
      el("div", {}, name, el("div", { class: "tags dim" }, unit.name, tags)),
      coins(kit.reduce((sum, it) => sum + it.price, unit.cost)),
      fitter,
      drop,
    ),
    open && armoury(draft, figure, at),
  );
  const label = () => {
    row.ariaLabel = figure.name || unit.name;
    fitter.ariaLabel = `Kit for ${row.ariaLabel}`;
    drop.ariaLabel = `Remove ${row.ariaLabel}`;
  };
  name.addEventListener("input", label);
  label();
  return row;
}

/**
 * @param {Draft} draft
 * @param {PlannedFigure} figure
 * @param {number} at
 */
function armoury(draft, figure, at) {
  const unit = draft.unitOf(figure);
  const shelves = Object.entries(draft.offer.slots).flatMap(([slot, name]) => {
    const kit = draft.faction.kit.filter((it) => it.slots[0] === slot && it.fits.includes(unit.id));
    const wares = el(
      "div",
      { class: "wares" },
      kit.map((it) => ware(draft, figure, it)),
    );
    return kit.length ? [el("h4", { class: "eyebrow" }, name), wares] : [];
  });
  const alike = draft.plan.figures.filter((it) => it.unit === figure.unit);
  const copy = () => draft.change(() => alike.forEach((it) => (it.kit = [...figure.kit])));
  return el(
    "div",
    { class: "armoury" },
    profile(draft.review?.figures[at]?.sheet ?? unit.sheet, unit.sheet),
    alike.length > 1 && control("alike", `The same for every ${unit.name} (${alike.length})`, copy),
    shelves,
  );
}

/**
 * @param {Draft} draft
 * @param {PlannedFigure} figure
 * @param {OfferedKit} item
 */
function ware(draft, figure, item) {
  const { id, name, price, words } = item;
  const worn = Boolean(byId(draft.kitOf(figure), id));
  const face = [
    el("b", {}, art("item", id), el("span", {}, name), coins(price)),
    el("small", {}, words.join(" ")),
  ];
  return control(`ware ${id}`, face, () => draft.dress(figure, item, !worn), {
    kind: "ware",
    "aria-pressed": String(worn),
  });
}
