// The form for one side: who it is, its army, its gear and its ways to win.

import { button, el } from "/static/js/lib/dom.js";
import { fieldsOf, labelled, named, picker, row, ticks } from "./fields.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{rounds?: number, edge?: string, figures?: number}} Terms Of an objective. */
/** @typedef {import("./draft.js").Path} Path */

/** @type {Record<string, {name: string, starts?: Terms}>} */
const GOALS = {
  hold: { name: "Hold the prize ground", starts: { rounds: 3 } },
  plunder: { name: "Plunder a lair" },
  slay: { name: "Slay a monster" },
  escape: { name: "Escape by an edge", starts: { edge: "north", figures: 5 } },
  survive: { name: "Survive", starts: { rounds: 10 } },
  rout: { name: "Rout the enemy" },
};
const EDGES = ["North", "South", "East", "West"].map((it) => [it.toLowerCase(), it]);

/**
 * @param {Draft} draft
 * @param {Path} path
 */
export function sideForm(draft, path) {
  const { text, number } = fieldsOf(draft);
  const { factions, items } = draft.palette;
  const side = draft.at(path);
  const name = path.join(".");
  const { objectives = [], gear = [] } = side;
  const enlist = (/** @type {string} */ faction) =>
    draft.put(path, { ...side, faction, army: undefined, reinforcements: undefined });
  const aim = () =>
    draft.put([...path, "objectives"], [...objectives, { goal: "hold", ...GOALS.hold.starts }]);
  return [
    row(
      labelled("Faction", picker(named(factions), side.faction, enlist, `${name}.faction`)),
      text("Side's name", [...path, "name"], { placeholder: factions[side.faction]?.name }),
    ),
    row(
      text("Alliance", [...path, "alliance"], { placeholder: "None" }),
      number("Facing (90 is north)", [...path, "facing"], { placeholder: "Inward", step: 45 }),
    ),
    el("h3", {}, "Army"),
    army(draft, path),
    el("h3", {}, "Objectives"),
    ...objectives.map((/** @type {Terms} */ _, /** @type {number} */ index) =>
      objective(draft, [...path, "objectives", index]),
    ),
    button("Add an objective", aim, { name: `${name}.objectives` }),
    el("h3", {}, "Gear"),
    ticks(items, gear, (it) => draft.put([...path, "gear"], it), `${name}.gear`),
    el("h3", {}, "Zone"),
    row(
      ["West", "South", "East", "North"].map((edge, at) =>
        number(edge, [...path, "zone", at >> 1, at % 2], { step: 0.5 }),
      ),
    ),
  ];
}

/**
 * @param {Draft} draft
 * @param {Path} path
 */
function army(draft, path) {
  const { factions, units } = draft.palette;
  const side = draft.at(path);
  const warband = factions[side.faction]?.warband ?? {};
  /** @type {(key: string) => Record<string, number>} */
  const counts = (key) => draft.at([...path, key]) ?? (key === "army" ? warband : {});
  const own = Object.keys(units).filter((id) => units[id].faction === side.faction);
  const ids = new Set([...own, ...Object.keys({ ...counts("army"), ...side.reinforcements })]);
  /** @type {(key: string, id: string, number: number, run?: Element) => void} */
  const count = (key, id, number, run) => {
    const kept = Object.entries({ ...counts(key), [id]: number }).filter(([, it]) => it);
    const isUsual = JSON.stringify(kept) === JSON.stringify(Object.entries(warband));
    // An empty army would mean the starting warband, so a count of none is kept.
    const next = kept.length || key !== "army" ? Object.fromEntries(kept) : { [id]: 0 };
    draft.put([...path, key], key === "army" && isUsual ? undefined : next, run);
  };
  const rows = [...ids].map((id) => {
    const name = units[id]?.name ?? id;
    const cells = ["army", "reinforcements"].map((key) => {
      const input = el("input", {
        type: "number",
        min: 0,
        value: counts(key)[id] ?? 0,
        name: [...path, key, id].join("."),
        "aria-label": key === "army" ? name : `Extra ${name}`,
      });
      input.oninput = () => count(key, id, Number(input.value), input);
      return el("td", {}, input);
    });
    return el("tr", {}, el("td", {}, name), cells);
  });
  const others = named(units).filter(([id]) => !ids.has(id));
  const add = picker([["", "Choose…"], ...others], "", (id) => count("army", id, 1));
  const extra = { title: "Reinforcements: they also join a campaign's warband on this side." };
  const head = el("tr", {}, el("th", {}, "Unit"), el("th", {}, "Army"), el("th", extra, "Extra"));
  return el("div", {}, el("table", {}, head, rows), labelled("Add another unit", add));
}

/**
 * @param {Draft} draft
 * @param {Path} path
 */
function objective(draft, path) {
  const { number, pick } = fieldsOf(draft);
  const { goal } = draft.at(path);
  const lairs = [["", "Any"], ...Object.keys(draft.scenario.lairs).map((id) => [id, id])];
  const change = (/** @type {string} */ it) => draft.put(path, { goal: it, ...GOALS[it].starts });
  return el(
    "div",
    { class: "objective" },
    row(
      labelled("Goal", picker(named(GOALS), goal, change, [...path, "goal"].join("."))),
      button("×", () => draft.put(path, undefined), {
        kind: "quiet",
        "aria-label": "Remove the objective",
      }),
    ),
    row(
      ["plunder", "slay"].includes(goal) && pick("Lair", [...path, "lair"], lairs),
      ["hold", "survive"].includes(goal) && number("For rounds", [...path, "rounds"], { min: 1 }),
      goal === "escape" && pick("Edge", [...path, "edge"], EDGES),
      goal === "escape" && number("Figures", [...path, "figures"], { min: 1 }),
    ),
  );
}
