// The parchment beside the table: a form for whatever is selected, or for the scenario itself.

import { spoken } from "/static/js/home/sheet.js";
import { art } from "/static/js/lib/art.js";
import { button, el } from "/static/js/lib/dom.js";
import { fieldsOf, labelled, named, picker, row, ticks } from "./fields.js";
import { sideForm } from "./side.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Json} Json */
/** @import { Palette, TerrainKind } from "./wire.js" */
/** @typedef {import("./draft.js").Path} Path */

const POSTS = ["south", "north", "west", "east"];

/**
 * A new side, along the first edge that no side is named after.
 * @param {Json} scenario
 * @param {Palette} palette
 */
export function addSide({ sides, table: [width, height] }, palette) {
  const id = POSTS.find((it) => !(it in sides)) ?? POSTS[0];
  const [x, y] = [width, height].map((it) => Math.round(it / 4));
  // prettier-ignore
  const zones = [
    [[x, 2], [width - x, 12]], [[x, height - 12], [width - x, height - 2]],
    [[2, y], [12, height - y]], [[width - 12, y], [width - 2, height - y]],
  ];
  const factions = Object.keys(palette.factions);
  const faction = factions[Object.keys(sides).length % factions.length];
  sides[id] = { faction, zone: zones[POSTS.indexOf(id)] };
  return id;
}

/**
 * What a thing is called.
 * @param {Draft} draft
 * @param {Path} path
 */
export function nameOf(draft, path) {
  const { terrain, monsters } = draft.palette;
  const [kind, key] = path;
  const thing = draft.at(path);
  if (kind === "sides") return draft.sideName(String(key));
  if (kind === "terrain") return `${terrain[thing?.kind]?.name ?? "Terrain"} ${Number(key) + 1}`;
  if (kind === "lairs") return `Lair: ${monsters[thing?.monster]?.name ?? key}`;
  return kind ? "Prize ground" : "Scenario";
}

/** @param {import("./tools.js").Tools} tools */
export function tabs(tools) {
  const { draft } = tools;
  const ids = Object.keys(draft.scenario.sides);
  /** @type {(label: import("/static/js/lib/dom.js").Children, path: Path, more?: {style: {color: string}, title: string, "aria-label": string}) => HTMLElement} */
  const tab = (label, path, more) =>
    button(label, () => tools.use("select", "", path), {
      name: `tab.${path}`,
      "aria-pressed": String(String(path) === String(draft.selected)),
      ...more,
    });
  const add = () =>
    draft.edit((scenario) => (draft.selected = ["sides", addSide(scenario, draft.palette)]));
  return [
    tab("Scenario", []),
    ...ids.map((id, seat) =>
      tab(art("side", String(seat)), ["sides", id], {
        style: { color: `color-mix(in srgb, var(--side-${seat}) 75%, white)` },
        title: draft.sideName(id),
        "aria-label": `Side: ${draft.sideName(id)}`,
      }),
    ),
    ids.length < POSTS.length && button("+ Side", add, { "aria-label": "Add a side" }),
  ];
}

/** @param {import("./tools.js").Tools} tools */
export function form(tools) {
  const { draft } = tools;
  const { number, pick } = fieldsOf(draft);
  const { selected: path, palette } = draft;
  const [kind] = path;
  const place = () =>
    ["From west", "From south"].map((it, axis) => number(it, [...path, "at", axis], { step: 0.5 }));
  /** @type {Record<string, () => (HTMLElement | false)[]>} */
  const forms = {
    sides: () => sideForm(draft, path),
    terrain: () => [
      pick("Kind", [...path, "kind"], named(palette.terrain)),
      el("p", { class: "flavour" }, effects(palette.terrain[draft.at(path).kind])),
      button("Remove the corner", () => tools.remove(), { disabled: tools.corner === null }),
    ],
    lairs: () => [pick("Monster", [...path, "monster"], named(palette.monsters)), row(place())],
    prize_ground: () => [
      row(place(), number("Radius", [...path, "radius"], { min: 0, step: 0.5, placeholder: "0" })),
    ],
  };
  if (!kind) return scenarioForm(draft);
  const disabled = kind === "sides" && Object.keys(draft.scenario.sides).length === 1;
  const remove = button("Delete", () => draft.removeSelected(), { kind: "danger", disabled });
  return [el("header", {}, el("h2", {}, nameOf(draft, path)), remove), ...forms[kind]()];
}

/** @param {Partial<TerrainKind>} [kind] */
function effects({ blocks_bases, blocks_sight, cost = 1 } = {}) {
  const told = [
    blocks_bases && "Nobody can enter it.",
    blocks_sight && "It blocks shots.",
    cost > 1 && `A step in it costs ${cost}.`,
  ];
  return told.filter(Boolean).join(" ");
}

/** @param {Draft} draft */
function scenarioForm(draft) {
  const { text, number, pick } = fieldsOf(draft);
  const { palette, scenario, now } = draft;
  const options = palette.options.map(({ name, text: title, values = [] }) => {
    const put = (/** @type {string} */ it) =>
      draft.put(["options", name], it === values[0] ? undefined : it);
    const choices = values.map((/** @type {string} */ it) => [
      it,
      { true: "Yes", false: "No" }[it] ?? it,
    ]);
    const chosen = String(scenario.options[name] ?? values[0]);
    const select = picker(choices, chosen, put, `options.${name}`);
    return labelled(spoken(name), Object.assign(select, { title }));
  });
  const useMods = (/** @type {string[]} */ ids) => draft.edit((_, sketch) => (sketch.mods = ids));
  return [
    text("Name", ["name"], { blank: "" }),
    text("Text", ["text"], { rows: 4, blank: "", placeholder: "What is at stake?" }),
    row(
      number("Width", ["table", 0], { min: 10 }),
      number("Height", ["table", 1], { min: 10 }),
      number("Rounds", ["rounds"], { min: 1 }),
    ),
    pick(
      "Fallback, if its monster is dead",
      ["fallback"],
      [["", "None"], ...named(palette.scenarios)],
    ),
    el("h3", {}, "Options"),
    el("div", { class: "options" }, options),
    el("h3", {}, "Mods"),
    Object.keys(palette.mods).length + now.mods.length
      ? ticks(palette.mods, now.mods, useMods, "mods")
      : el("p", { class: "flavour" }, "No mods are installed."),
    Boolean(scenario.lessons) &&
      button("Remove its lessons", () => draft.put(["lessons"], undefined)),
  ];
}
