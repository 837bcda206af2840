// Cards that tell how things stand: one figure, a selection, or the side as a whole.

import { art } from "/static/js/lib/art.js";
import { button, el } from "/static/js/lib/dom.js";
import { capital, percent } from "/static/js/lib/words.js";
import { steps } from "./plane.js";

/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {import("./selection.js").Hand} Hand */
/** @typedef {import("/static/js/lib/types.js").Json} Json */

const TARGETS_LISTED = 4;
const STATES = {
  veteran: "Veteran",
  favoured: "Favoured",
  airborne: "In the air",
  braced: "Braced",
  marched: "Marched",
  winded: "Winded",
  slowed: "Slowed",
  moved: "Moved",
  acted: "Acted",
};

/**
 * @param {Hand} hand
 * @param {string} id
 */
function emblem(hand, id) {
  const { unit, faction, role, side } = hand.figure(id);
  const seat = hand.scene.sides[side]?.seat;
  const style = { background: seat === undefined ? "var(--ink)" : `var(--side-${seat})` };
  return el("span", { class: "emblem", style }, art("figure", unit, `${faction}-${role}`, role));
}

/**
 * @param {Hand} hand
 * @param {string} id
 */
export function figureHead(hand, id) {
  const { name, unit_name: unit, health, full_health: full, mana, role } = hand.figure(id);
  return el(
    "header",
    {},
    emblem(hand, id),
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
 * @param {Hand} hand
 * @param {string} id
 */
export function figureCard(hand, id) {
  const figure = hand.figure(id);
  const lair = hand.scene.lairs[id];
  const hoards = Object.values(hand.scene.lairs).filter((it) => it.carrier === id);
  return [
    figureHead(hand, id),
    tags([
      ...(lair ? [[capital(lair.state)]] : []),
      ...hoards.map((it) => [art("icon", "hoard"), `The ${it.name}'s hoard`]),
      ...belongings(figure.carries, figure.statuses),
      ...Object.entries(STATES).flatMap(([key, name]) => (figure[key] ? [[name]] : [])),
      ...(figure.allowance === null ? [] : [[`May go ${steps(figure.allowance)}`]]),
      ...(figure.kills ? [[art("icon", "skull"), `${figure.kills} felled`]] : []),
    ]),
    el("p", { class: "dim" }, hand.choices[id]?.profile.join(" ")),
  ];
}

/** @param {import("/static/js/lib/dom.js").Child[][]} list */
function tags(list) {
  const tag = (/** @type {typeof list[0]} */ it) => el("li", {}, it);
  return list.length > 0 && el("ul", { class: "tags" }, list.map(tag));
}

/**
 * @param {Json[]} items
 * @param {Json[]} statuses
 */
function belongings(items, statuses) {
  return [
    ...items.map((it) => [art("item", it.id), it.name]),
    ...statuses.map((it) => [art("status", it.id), it.name + (it.turns ? ` (${it.turns})` : "")]),
  ];
}

/** @param {Controls} controls */
export function selectionCard(controls) {
  const { hand } = controls;
  const { selection, lone } = hand;
  if (selection.length > 1) {
    const acting = selection.filter((id) => hand.left[id]?.acts).length;
    return [
      el("h3", {}, `${selection.length} figures`),
      el("p", {}, `${hand.movers.length} can move, and ${acting} can act.`),
      roster(controls, selection),
      el("p", { class: "flavour" }, "Choose the ground for their middle, or an enemy."),
    ];
  }
  const stuck = lone && !hand.movers.length && lone.paces.walk.why;
  const caught = lone?.disengage.why === null ? Object.entries(lone.disengage.caught) : [];
  return [
    ...figureCard(hand, selection[0]),
    stuck && el("p", { class: "flavour" }, capital(stuck)),
    ...caught.map(([id, chance]) =>
      el("p", {}, `${hand.figure(id).name} would catch it leaving: ${percent(chance)}.`),
    ),
    ...(lone && hand.open
      ? [abilities(controls, lone), challenges(controls, lone), targets(controls, lone)]
      : []),
  ];
}

/**
 * @param {Controls} controls
 * @param {Json} choices
 */
function abilities(controls, choices) {
  /** @type {Json[]} */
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
      () => controls.toggle("ability", controls.hand.lone?.abilities[i]),
      { kind: "row", disabled: Boolean(it.why), title: it.text, "data-order": it.id },
    ),
  );
  return el("div", { class: "rows" }, rows);
}

/**
 * The chiefs whom a hero may call out, with the duel's exact odds (K8).
 * @param {Controls} controls
 * @param {Json} choices
 */
function challenges(controls, choices) {
  const { hand } = controls;
  const exact = (/** @type {number} */ chance) => `${(chance * 100).toFixed(1)}%`;
  const row = (/** @type {Json} */ { target, why, odds }) => {
    const told = why
      ? capital(why)
      : `If he accepts: he dies ${exact(odds.defender)}, your hero ${exact(odds.challenger)}, ` +
        `both ${exact(odds.both)}, neither ${exact(odds.neither)}.`;
    const name = el("b", {}, `Challenge ${hand.figure(target).name}`);
    return button(
      [emblem(hand, target), el("span", {}, name, el("br"), told)],
      () => controls.challenge(target),
      { kind: "row", disabled: Boolean(why), "data-order": `challenge-${target}` },
    );
  };
  return choices.challenges.length > 0 && el("div", { class: "rows" }, choices.challenges.map(row));
}

/**
 * @param {Controls} controls
 * @param {Json} choices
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
  const { hand } = controls;
  const label = [emblem(hand, id), el("span", {}, hand.figure(id).name), el("small", {}, note)];
  const pin = () => controls.point({ at: hand.figure(id).at, id, pinned: true });
  return button(label, pin, { kind: "row", "data-order": id });
}

/**
 * @param {Controls} controls
 * @param {string[]} figures
 */
function roster(controls, figures) {
  const { hand, view } = controls;
  const chip = (/** @type {string} */ id) => {
    const { name } = hand.figure(id);
    const pick = () => {
      controls.select([id]);
      view.reveal(hand.figure(id).at);
    };
    return button(emblem(hand, id), pick, {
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
  const { hand } = controls;
  const side = hand.scene.sides[hand.side ?? ""];
  if (!side) return [el("h3", {}, hand.scene.name), el("p", { class: "flavour" }, hand.scene.text)];
  const { ready } = hand;
  const objective = (/** @type {string} */ it) => el("li", {}, art("icon", "flag"), " ", it);
  return [
    el("h3", {}, side.name),
    el("ul", { class: "objectives" }, side.objectives.map(objective)),
    tags([...belongings(side.gear, side.statuses), ...(side.disgraced ? [["Lost respect"]] : [])]),
    ...(hand.scene.omens?.in_force ?? []).map((/** @type {Json} */ it) =>
      el(
        "p",
        { title: it.text },
        el("b", {}, `${hand.scene.sides[it.drawer].name} drew ${it.name}. `),
        it.words,
      ),
    ),
    ...(hand.open && Object.keys(hand.left).length
      ? [
          el("p", { class: "eyebrow" }, ready.length ? `${ready.length} ready` : "All have acted"),
          roster(controls, ready),
          ready.length > 0 &&
            el("p", { class: "flavour" }, "Pick a figure, or pick it twice for its formation."),
        ]
      : []),
  ];
}
