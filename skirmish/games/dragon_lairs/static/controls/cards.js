// Cards that tell how things stand: one figure, a selection, or the side as a whole.

import { art, hasArt } from "/static/js/lib/art.js";
import { button, el } from "/static/js/lib/dom.js";
import { capital, percent } from "/static/js/lib/words.js";
import { spoken } from "../view/minds.js";
import { monsterArt } from "../view/monster-art.js";
import { mindCard } from "./mind-card.js";
import { steps } from "./plane.js";

/** @import { FigurePreview, FigureShown, ItemShown, KitShown, OpenChallenge, StatusShown } from "../wire.js" */
/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {import("./selection.js").Selection} Selection */

const TARGETS_LISTED = 4;
/** @type {[state: keyof FigureShown, name: string][]} */
const STATES = [
  ["veteran", "Veteran"],
  ["favoured", "Favoured"],
  ["airborne", "In the air"],
  ["braced", "Braced"],
  ["marched", "Marched"],
  ["winded", "Winded"],
  ["slowed", "Slowed"],
  ["moved", "Moved"],
  ["acted", "Acted"],
];

/**
 * @param {Selection} selection
 * @param {string} id
 */
function emblem(selection, id) {
  const { unit, faction, role, side } = selection.figure(id);
  const seat = selection.scene.sides[side ?? ""]?.seat;
  const wild = selection.scene.lairs[id] || hasArt("monster", unit) ? "#a9b87c" : "var(--ink)";
  const style = { background: seat === undefined ? wild : `var(--side-${seat})` };
  const monster = selection.scene.lairs[id]?.monster;
  const picture =
    monster || hasArt("monster", unit)
      ? art(...monsterArt(monster ?? unit))
      : art("figure", unit, `${faction}-${role}`, role);
  return el("span", { class: "emblem", style }, picture);
}

/**
 * @param {Selection} selection
 * @param {string} id
 */
export function figureHead(selection, id) {
  const { name, unit_name: unit, health, full_health: full, mana, role } = selection.figure(id);
  return el(
    "header",
    {},
    emblem(selection, id),
    el("div", {}, el("h3", {}, name), unit !== name && el("small", {}, unit)),
    el(
      "div",
      { class: "vitals" },
      el("span", { title: "Health" }, art("icon", "heart"), ` ${health}/${full}`),
      (mana > 0 || role === "hero") && el("small", {}, `${mana} mana`),
    ),
  );
}

/**
 * @param {Selection} selection
 * @param {string} id
 */
export function figureCard(selection, id) {
  const figure = selection.figure(id);
  const lair = selection.scene.lairs[id];
  const hoards = Object.values(selection.scene.lairs).filter((it) => it.carrier === id);
  return [
    figureHead(selection, id),
    tags([
      ...(lair ? [[capital(spoken(lair.state))]] : []),
      ...(figure.seen_within === undefined ? [] : [[`Hidden beyond ${figure.seen_within}`]]),
      ...(figure.rank ? [[art("icon", "laurel"), `Rank ${figure.rank}`]] : []),
      ...hoards.map((it) => [art("icon", "hoard"), `The ${it.name}'s hoard`]),
      ...belongings(figure.carries, figure.statuses),
      ...STATES.flatMap(([key, name]) => (figure[key] ? [[name]] : [])),
      ...(figure.allowance === null ? [] : [[`May go ${steps(figure.allowance)}`]]),
      ...(figure.kills ? [[art("icon", "skull"), `${figure.kills} felled`]] : []),
    ]),
    lair && mindCard(selection.scene, lair),
    el("p", { class: "dim" }, selection.choices[id]?.profile.join(" ")),
    outfit(figure, selection.choices[id]?.outfit ?? []),
  ];
}

/**
 * Its kit, skills and injuries. Each opens to say what it does.
 * @param {FigureShown} figure
 * @param {FigurePreview["outfit"]} told
 */
function outfit({ kit = [], skills = [], injuries = [] }, told) {
  /** @param {string} kind @param {string} picture @param {KitShown} it */
  const line = (kind, picture, { id, name, uses }) => {
    const words = told.find((it) => it.kind === kind && it.id === id)?.words;
    const head = [art(picture, id), name, uses !== undefined && el("small", {}, `${uses} left`)];
    const body = words ? el("details", {}, el("summary", {}, head), el("p", {}, words)) : head;
    return el("li", { class: kind, title: words }, body);
  };
  const lines = [
    ...kit.map((it) => line("items", "item", it)),
    ...skills.map((it) => line("skills", "skill", it)),
    ...injuries.map((it) => line("injuries", "injury", it)),
  ];
  const label = "Kit, skills and injuries";
  return lines.length > 0 && el("ul", { class: "outfit", "aria-label": label }, lines);
}

/** @param {import("/static/js/lib/dom.js").Child[][]} list */
function tags(list) {
  const tag = (/** @type {typeof list[0]} */ it) => el("li", {}, it);
  return list.length > 0 && el("ul", { class: "tags" }, list.map(tag));
}

/**
 * @param {ItemShown[]} items
 * @param {StatusShown[]} statuses
 */
function belongings(items, statuses) {
  return [
    ...items.map((it) => [art("item", it.id), it.name]),
    ...statuses.map((it) => [art("status", it.id), it.name + (it.turns ? ` (${it.turns})` : "")]),
  ];
}

/** @param {Controls} controls */
export function selectionCard(controls) {
  const { selection } = controls;
  const { ids, lone } = selection;
  if (ids.length > 1) {
    const acting = ids.filter((id) => selection.left[id]?.acts).length;
    return [
      el("h3", {}, `${ids.length} figures`),
      el("p", {}, `${selection.movers.length} can move, and ${acting} can act.`),
      roster(controls, ids),
      el("p", { class: "flavour" }, "Choose the ground for their middle, or an enemy."),
    ];
  }
  const stuck = lone && !selection.movers.length && lone.paces.walk.why;
  const caught = lone?.disengage.why === null ? Object.entries(lone.disengage.caught) : [];
  return [
    ...figureCard(selection, ids[0]),
    stuck && el("p", { class: "flavour" }, capital(stuck)),
    ...caught.map(([id, chance]) =>
      el("p", {}, `${selection.figure(id).name} would catch it leaving: ${percent(chance)}.`),
    ),
    ...(lone && selection.open
      ? [abilities(controls, lone), challenges(controls, lone), targets(controls, lone)]
      : []),
  ];
}

/**
 * @param {Controls} controls
 * @param {FigurePreview} choices
 */
function abilities(controls, choices) {
  const known = choices.abilities;
  const rows = known.map((it, i) =>
    button(
      [
        art("spell", it.id),
        el(
          "span",
          {},
          el("b", {}, it.name),
          it.free && " (free)",
          " ",
          el("small", {}, it.why ? capital(it.why) : it.text),
        ),
        el("kbd", { "aria-hidden": true }, i + 1),
      ],
      () => controls.toggle("ability", controls.selection.lone?.abilities[i]),
      { kind: "row", disabled: Boolean(it.why), title: it.text, "data-order": it.id },
    ),
  );
  return el("div", { class: "rows" }, rows);
}

/**
 * The chiefs whom a hero may call out, with the duel's exact odds (K8).
 * @param {Controls} controls
 * @param {FigurePreview} choices
 */
function challenges(controls, choices) {
  const { selection } = controls;
  const exact = (/** @type {number} */ chance) => `${(chance * 100).toFixed(1)}%`;
  const row = (/** @type {OpenChallenge} */ { target, why, odds }) => {
    const told = why
      ? capital(why)
      : `If he accepts: he dies ${exact(odds.defender)}, your hero ${exact(odds.challenger)}, ` +
        `both ${exact(odds.both)}, neither ${exact(odds.neither)}.`;
    const name = el("b", {}, `Challenge ${selection.figure(target).name}`);
    return button(
      [emblem(selection, target), el("span", {}, name, el("br"), told)],
      () => controls.challenge(target),
      { kind: "row", disabled: Boolean(why), "data-order": `challenge-${target}` },
    );
  };
  return choices.challenges.length > 0 && el("div", { class: "rows" }, choices.challenges.map(row));
}

/**
 * @param {Controls} controls
 * @param {FigurePreview} choices
 */
function targets(controls, choices) {
  const nearest = Object.entries(choices.targets)
    .filter(([, it]) => !choices.action.why && !(it.attack.why && it.shoot.why && it.charge.why))
    .sort(([, a], [, b]) => a.distance - b.distance);
  return el(
    "div",
    { class: "rows" },
    nearest
      .slice(0, TARGETS_LISTED)
      .map(([id, { odds, distance }]) =>
        targetRow(controls, id, odds.possible ? `${percent(odds.hit)} to hit` : steps(distance)),
      ),
  );
}

/**
 * A button that pins the aim on a figure.
 * @param {Controls} controls
 * @param {string} id
 * @param {string} note
 */
export function targetRow(controls, id, note) {
  const { selection } = controls;
  const label = [
    emblem(selection, id),
    el("span", {}, selection.figure(id).name),
    el("small", {}, note),
  ];
  const pin = () => controls.point({ at: selection.figure(id).at, id, pinned: true });
  return button(label, pin, { kind: "row", "data-order": id });
}

/**
 * @param {Controls} controls
 * @param {string[]} figures
 */
function roster(controls, figures) {
  const { selection, view } = controls;
  const chip = (/** @type {string} */ id) => {
    const { name } = selection.figure(id);
    const pick = () => {
      controls.select([id]);
      view.reveal(selection.figure(id).at);
    };
    return button(emblem(selection, id), pick, {
      kind: "quiet",
      title: name,
      "aria-label": name,
      "data-order": id,
    });
  };
  return el("div", { class: "roster" }, figures.map(chip));
}

/** @param {Controls} controls */
export function sideCard(controls) {
  const { selection } = controls;
  const side = selection.scene.sides[selection.side ?? ""];
  if (!side)
    return [
      el("h3", {}, selection.scene.name),
      el("p", { class: "flavour" }, selection.scene.text),
    ];
  const { unordered: ready } = selection;
  const done = selection.ready.length ? "All have orders" : "All have acted";
  const objective = (/** @type {string} */ it) => el("li", {}, art("icon", "flag"), " ", it);
  return [
    el("h3", {}, side.name),
    el("ul", { class: "objectives" }, side.objectives.map(objective)),
    tags([...belongings(side.gear, side.statuses), ...(side.disgraced ? [["Lost respect"]] : [])]),
    ...(selection.scene.omens?.in_force ?? []).map((it) =>
      el(
        "p",
        { title: it.text },
        el("b", {}, `${selection.scene.sides[it.drawer].name} drew ${it.name}. `),
        it.words,
      ),
    ),
    ...(selection.open && Object.keys(selection.left).length
      ? [
          el("p", { class: "eyebrow" }, ready.length ? `${ready.length} ready` : done),
          roster(controls, ready),
          ready.length > 0 &&
            el("p", { class: "flavour" }, "Pick a figure, or pick it twice for its formation."),
        ]
      : []),
  ];
}
