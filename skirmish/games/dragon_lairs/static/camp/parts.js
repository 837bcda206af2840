// Small pieces that every part of the camp is made of.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { pipsOn } from "/static/js/lib/pips.js";

/** @import { Attributes } from "/static/js/lib/dom.js" */
/** @import { Seat } from "../types.js" */
/** @import { CampOffers, CampOrder, CampaignReport, WarbandReport } from "../wire.js" */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */

/**
 * All that one drawing of the camp is made from.
 * @typedef {object} Camp
 * @property {Seat} seat
 * @property {CampaignReport} report Where the campaign stands.
 * @property {CampOffers | null} offers The seat's shop and roster. A spectator has none.
 * @property {WarbandReport | null} mine The seat's warband.
 * @property {boolean} open Whether a camp order can be given now.
 * @property {Record<string, string>} drafts What has been typed and not yet sent, by field.
 * @property {() => void} redraw
 */

const SIDE_COLOURS = 6;

/**
 * A button that keeps the focus across redraws by its `key`. The second click of a double click
 * would land on whatever was drawn in its place, so it is ignored, unless the button `repeats`.
 * @param {string} key
 * @param {Children} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes] `kind` is a class, and `name` the accessible name.
 */
export function control(key, label, action, { kind = "", name, repeats, ...attributes } = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => (event.detail > 1 && !repeats) || action();
  const own = { type: "button", class: `button ${kind}`, "data-focus": key, "aria-label": name };
  return el("button", { ...own, onclick, ...attributes }, label);
}

/**
 * A button that gives a camp order.
 * @param {Camp} camp
 * @param {string} key
 * @param {string} label
 * @param {CampOrder} reply
 * @param {Attributes} [attributes]
 */
export function order(camp, key, label, reply, attributes = {}) {
  const disabled = !camp.open || attributes.disabled;
  return control(key, label, () => camp.seat.answerNext(reply), { ...attributes, disabled });
}

/**
 * A field for a number of coins, which keeps what is typed across redraws.
 * @param {Camp} camp
 * @param {string} key
 * @param {Attributes} attributes
 */
export function coinField(camp, key, attributes) {
  const value = camp.drafts[key] ?? attributes.value;
  const field = el("input", { type: "number", min: 0, ...attributes, value, "data-focus": key });
  field.addEventListener("input", () => (camp.drafts[key] = field.value));
  return field;
}

/** @param {number | string} amount */
export function coins(amount) {
  const unit = el("span", { class: "unseen" }, " coins");
  return el("span", { class: "coins" }, art("icon", "coins"), amount, unit);
}

/**
 * @param {Children} text
 * @param {string} [kind] `good`, `bad` or `brass`.
 */
export function tag(text, kind = "") {
  return el("span", { class: `tag ${kind}` }, text);
}

/**
 * A line with an icon before it.
 * @param {string} icon
 * @param {Children} text
 * @param {string} [kind]
 */
export function note(icon, text, kind = "") {
  return el("p", { class: `note ${kind}` }, art("icon", icon), el("span", {}, text));
}

/** @param {SVGElement} emblem */
export function medal(emblem) {
  return el("span", { class: "medal" }, emblem);
}

/**
 * An emblem beside a name and a lesser line.
 * @param {Element} emblem
 * @param {Children} name
 * @param {Children} [under]
 * @param {Children} [beside]
 */
export function heading(emblem, name, under, beside) {
  const words = el("div", {}, el("h3", {}, name), el("div", { class: "dim" }, under));
  return el("header", { class: "heading" }, emblem, words, beside);
}

/**
 * A side's arms in its seat's colour. A scenario's own army has no seat, and is grey.
 * @param {CampaignReport} report
 * @param {string} id
 * @param {string} [faction]
 */
export function crest(report, id, faction = "") {
  const warband = byId(report.warbands, id);
  const style = warband ? sideColour(report, id) : {};
  return el("span", { class: "crest", style }, art("faction", warband?.faction ?? faction));
}

/**
 * The style that gives an element a warband's colour, as `--side`.
 * @param {CampaignReport} report
 * @param {string} id
 */
export function sideColour(report, id) {
  const seat = report.warbands.findIndex((it) => it.id === id) % SIDE_COLOURS;
  return { "--side": `var(--side-${seat})` };
}

/**
 * @param {{unit: string, role: string}} figure
 * @param {string | undefined} faction
 */
export function figureArt({ unit, role }, faction) {
  return art("figure", unit, `${faction}-${role}`, role);
}

/**
 * @param {CampaignReport} report
 * @param {string} item
 */
export function itemTag(report, item) {
  return tag([art("item", item), report.item_names[item]], "brass");
}

/** @param {string[]} words An effect, a sentence a line. */
export function effects(words) {
  return el(
    "ul",
    { class: "effects" },
    words.map((line) => el("li", {}, line)),
  );
}

/** @param {number} face */
export function die(face) {
  const pips = pipsOn(face).map(([column, row]) =>
    el("i", { style: { "grid-area": `${row + 1} / ${column + 1}` } }),
  );
  return el("span", { class: "die", role: "img", "aria-label": `Rolled ${face}` }, pips);
}

/**
 * What a tab shows when it has nothing.
 * @param {string} icon
 * @param {string} text
 */
export function nothing(icon, text) {
  return el("div", { class: "nothing" }, art("icon", icon), el("p", {}, text));
}

/**
 * Cards under a title, or with no cards nothing.
 * @param {string} title
 * @param {HTMLElement[]} cards
 * @param {string} [kind]
 */
export function shelf(title, cards, kind = "") {
  if (!cards.length) return null;
  const grid = el("div", { class: `cards ${kind}` }, cards);
  return el("section", { class: "shelf" }, el("h2", { class: "eyebrow" }, title), grid);
}

/**
 * @param {string[]} columns A name that starts with `#` heads a column of numbers.
 * @param {Children[][]} rows
 */
export function table(columns, rows) {
  const kinds = columns.map((name) => ({ class: name.startsWith("#") && "number" }));
  const head = columns.map((name, at) => el("th", kinds[at], name.replace("#", "")));
  const body = rows.map((row) =>
    el(
      "tr",
      {},
      row.map((cell, at) => el("td", kinds[at], cell)),
    ),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
}

/**
 * @template {{id: string}} Thing
 * @param {Thing[]} list
 * @param {string | null | undefined} id
 */
export function byId(list, id) {
  return list.find((each) => each.id === id);
}

/**
 * The names of some sides, as `a, b and c`.
 * @param {{id: string, name: string}[]} sides
 * @param {string[]} ids
 */
export function named(sides, ids) {
  return new Intl.ListFormat("en-GB").format(ids.map((id) => byId(sides, id)?.name ?? id));
}

/** @param {number} score */
export function points(score) {
  return String(Math.round(score * 10) / 10);
}

/**
 * A league dates things by its rounds, and a campaign by its battles.
 * @param {{league_round: number}} report
 * @param {number} number
 */
export function occasion(report, number) {
  return `${report.league_round ? "Round" : "Battle"} ${number}`;
}
