// The controls of the set-up forms. Each is a real input, named so that the focus can find it
// again after a redraw.

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";

/** @import { MenuEntry } from "./wire.js" */
/** @typedef {import("../lib/dom.js").Children} Children */
/** @typedef {{names: string[], levels: string[], temperaments: MenuEntry[]}} Players */

/** @typedef {{player: string, realDice?: boolean}} Seating */

/** @type {Record<string, string>} */
const PLAYERS = { human: "A person at this screen", random: "Computer, at random" };
/** Another name for the normal level. */
const ALIAS = "ai";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  const words = el("span", {}, el("b", {}, label), help && el("small", {}, help));
  return el("label", { class: "field" }, words, control);
}

/**
 * @template T
 * @param {string} name
 * @param {[T, string][]} choices Each value, and its words.
 * @param {unknown} chosen
 * @param {(value: T) => void} choose
 */
export function dropdown(name, choices, chosen, choose) {
  const options = choices.map(([value, words]) =>
    el("option", { selected: value === chosen }, words),
  );
  const menu = el("select", { name }, options);
  menu.onchange = () => choose(choices[menu.selectedIndex][0]);
  return menu;
}

/**
 * One choice among entries, each drawn by `face`.
 * @template {{id: string, name: string}} T
 * @param {{name: string, label: string, kind: string, chosen: string | null}} group
 * @param {T[]} entries
 * @param {(entry: T) => Children} face
 * @param {(id: string) => void} choose
 */
export function radios({ name, label, kind, chosen }, entries, face, choose) {
  const items = entries.map((entry) => {
    const { id: value } = entry;
    const attributes = { type: "radio", name, value, "aria-label": entry.name };
    const onchange = () => choose(value);
    const input = el("input", { ...attributes, checked: value === chosen, onchange });
    return el("label", {}, input, face(entry));
  });
  return el("div", { class: `radios ${kind}`, role: "radiogroup", "aria-label": label }, items);
}

/**
 * Any number of entries. `chosen` is changed in place.
 * @param {string} name
 * @param {MenuEntry[]} entries
 * @param {Set<string>} chosen
 * @param {() => void} changed
 */
export function checkboxes(name, entries, chosen, changed) {
  const items = entries.map(({ id: value, name: title, text }) => {
    const onchange = () => {
      if (!chosen.delete(value)) chosen.add(value);
      changed();
    };
    return el(
      "label",
      {},
      el("input", { type: "checkbox", name, value, checked: chosen.has(value), onchange }),
      el("span", {}, el("b", {}, title), " ", el("small", {}, text)),
    );
  });
  return el("div", { class: "checkboxes" }, items);
}

/**
 * @param {string} name
 * @param {MenuEntry[]} factions
 * @param {string} chosen
 * @param {(id: string) => void} choose
 */
export function crests(name, factions, chosen, choose) {
  const group = { name: `${name}-faction`, label: "Faction", kind: "crests", chosen };
  return [
    radios(group, factions, (it) => [art("faction", it.id), el("span", {}, it.name)], choose),
    el("p", { class: "flavour" }, factions.find((it) => it.id === chosen)?.text),
  ];
}

/**
 * The first seat is a person's, and the rest are the computer's.
 * @param {number} seat
 */
export function usualPlayer(seat) {
  return seat ? "normal" : "human";
}

/**
 * A seat's box, with its badge and its choice of player.
 * @param {{seat: number, title: string, players: Players, choice: Seating}} seating
 * @param {...Children} children
 */
export function seatBox({ seat, title, players, choice }, ...children) {
  const [menu, temperament] = playerMenus(seat, players, choice);
  const dice = diceTick(seat, choice);
  menu.addEventListener("change", () => (dice.hidden = !isPerson(choice)));
  const style = { "--side": `var(--side-${seat})` };
  return el(
    "div",
    { class: "seat", role: "group", "aria-label": title, style },
    el("header", {}, art("side", seat), el("h3", {}, title), menu),
    temperament,
    dice,
    ...children,
  );
}

/** @param {Seating} choice */
function isPerson({ player }) {
  return player === "human";
}

/**
 * A tick outlasts a change of player, but counts only for a person.
 * @param {Seating} choice
 */
export function rollsRealDice(choice) {
  return isPerson(choice) && Boolean(choice.realDice);
}

/**
 * @param {number} seat
 * @param {Seating} choice Changed in place.
 */
function diceTick(seat, choice) {
  const tick = el("input", { type: "checkbox", name: `${seat}-dice`, checked: choice.realDice });
  tick.onchange = () => (choice.realDice = tick.checked);
  const words = [el("b", {}, "Real dice"), el("small", {}, "Roll your own, and enter the faces.")];
  return el("label", { class: "dice-tick", hidden: !isPerson(choice) }, tick, words);
}

/**
 * Who plays a seat and, for a computer that thinks, with what temperament.
 * @param {number} seat
 * @param {Players} players
 * @param {{player: string}} choice Changed in place.
 */
function playerMenus(seat, { names, levels, temperaments }, choice) {
  let [name, leaning] = choice.player.split("+");
  const row = el("div");
  const draw = () => {
    const chosen = temperaments.find((it) => it.id === leaning);
    const thinks = levels.includes(name) && temperaments.length > 0;
    choice.player = thinks && chosen ? `${name}+${leaning}` : name;
    row.hidden = !thinks;
    about.textContent = chosen?.text ?? "Weighs each chance as it comes.";
  };
  /** @type {[string, string][]} */
  const choices = names
    .filter((it) => it !== ALIAS)
    .map((it) => [it, PLAYERS[it] ?? `Computer, ${it}`]);
  const menu = dropdown(`${seat}-player`, choices, name, (it) => {
    name = it;
    draw();
  });
  menu.ariaLabel = "Played by";
  /** @type {[string, string][]} */
  const leanings = temperaments.map((it) => [it.id, it.name]);
  const second = dropdown(`${seat}-temperament`, [["", "Balanced"], ...leanings], leaning, (it) => {
    leaning = it;
    draw();
  });
  const about = el("small");
  row.append(field("Temperament", second));
  row.querySelector("span")?.append(about);
  draw();
  return [menu, row];
}
