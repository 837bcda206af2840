// The form for a battle's account. Each field writes into it, and the server judges the whole.

import { Refused } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { el, fill } from "/static/js/lib/dom.js";
import { recall, remember } from "/static/js/lib/memory.js";
import { figureArt, heading, medal, named, tag } from "./parts.js";
import { deedFields, felledFields, fittedDeeds } from "./record-deeds.js";
import { checkbox, choice, field, number } from "./record-fields.js";

/** @import { Account, LairAccount, RecordSheet, SheetItem, SheetLair, SheetSide, SideAccount } from "../wire.js" */

/** @import { DeedsDraft } from "./record-deeds.js" */

/**
 * An account as the form holds it, with a part for every side and lair of its sheet.
 * @typedef {Partial<Omit<Account, "sides" | "lairs" | "dropped">> & {
 *   sides: Record<string, SideDraft>,
 *   lairs: Record<string, LairAccount>,
 *   dropped: Record<string, Record<string, string | undefined>>,
 * }} Draft
 */

/** @typedef {Omit<SideAccount, "kills" | keyof DeedsDraft> & DeedsDraft & {fallen: string[], kills: Record<string, number | undefined>}} SideDraft */

/** Under this the browser keeps a draft, or the tally of a referee. */
export const TOPIC = "record";

/**
 * @param {string} game Under which the draft is kept.
 * @param {RecordSheet} sheet The armies and lairs.
 * @param {{title: string, verb: string, then: string, send: (account: Draft) => Promise<unknown>}} use
 */
export function recordForm(game, sheet, { title, verb, then, send }) {
  const account = fitted(sheet, recall(game, TOPIC) ?? {});
  const spoils = el("div", { class: "record-fields" });
  const refusal = el("p", { class: "refusal bad", role: "alert" });
  const submit = el("button", { class: "button primary" }, verb);
  const drawSpoils = () =>
    fill(spoils, [...felledFields(sheet, account), ...droppedFields(sheet, account)]);

  /** @param {Event} event */
  function onchange({ target }) {
    if (!spoils.contains(/** @type {Node} */ (target))) drawSpoils();
    remember(game, TOPIC, account);
    fill(refusal);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send(account);
      remember(game, TOPIC, null);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(refusal, `Nothing was recorded.\n${error.message}`);
      submit.disabled = false;
    }
  }

  /** Enter in a field must not settle a battle that is half told. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Enter" && event.target !== submit) event.preventDefault();
  }

  const winners = sheet.sides.map((it) => [it.id, named(sheet.sides, [it.id, ...it.allies])]);
  const outcomes = [["", "Choose"], ...winners, ["draw", "Nobody: a draw"]];
  const rounds = { min: 1, max: sheet.round_limit };
  drawSpoils();
  return el(
    "form",
    { onchange, onsubmit, onkeydown },
    el("h2", {}, title),
    el(
      "div",
      { class: "record-fields" },
      field("Winner", choice(account, "winner", outcomes, { required: true })),
      field("Rounds fought", number(account, "rounds", rounds)),
    ),
    el(
      "div",
      { class: "record-groups" },
      sheet.sides.map((it) => sideGroup(sheet, it, account.sides[it.id])),
    ),
    el(
      "div",
      { class: "record-groups" },
      sheet.lairs.map((it) => lairGroup(sheet, it, account.lairs[it.id])),
    ),
    spoils,
    refusal,
    el("footer", {}, el("p", { class: "dim" }, then), submit),
  );
}

/**
 * An account for this sheet, filled in from its draft.
 * @param {RecordSheet} sheet
 * @param {Partial<Draft>} draft
 * @returns {Draft}
 */
function fitted(sheet, draft) {
  const { battle, scenario, muster } = sheet;
  /** @type {<Each extends {id: string}, Value>(list: Each[], value: (each: Each) => Value) => Record<string, Value>} */
  const by = (list, value) => Object.fromEntries(list.map((it) => [it.id, value(it)]));
  const sides = by(sheet.sides, ({ id, figures }) => {
    const {
      fallen = [],
      kills = {},
      routed,
      rounds_held,
      score,
      hired_fallen,
    } = draft.sides?.[id] ?? {};
    return {
      fallen: figures.flatMap((it) => (fallen.includes(it.id) ? it.id : [])),
      kills: by(figures, (it) => kills[it.id] || undefined),
      ...fittedDeeds(figures, draft.sides?.[id] ?? {}),
      routed,
      score,
      rounds_held: sheet.prize_ground ? rounds_held : undefined,
      hired_fallen: sheet.unsold_troops ? hired_fallen : undefined,
    };
  });
  const lairs = by(sheet.lairs, ({ id }) => ({ ...draft.lairs?.[id] }));
  const { winner, rounds, dropped = {} } = draft;
  return { battle, scenario, muster, winner, rounds, sides, lairs, dropped };
}

/**
 * @param {RecordSheet} sheet
 * @param {SheetSide} side
 * @param {SideDraft} told Its part of the account.
 */
function sideGroup(sheet, side, told) {
  const rows = side.figures.map((figure) => {
    const { id, name, unit_name, carries } = figure;
    const fell = checkbox(told.fallen.includes(id), `${name} fell`, (on) => {
      told.fallen = told.fallen.filter((it) => it !== id).concat(on ? id : []);
    });
    const items = carries.map((it) => tag(it.name, "brass"));
    const who = el("span", {}, el("b", {}, name), " ", el("small", {}, unit_name), " ", items);
    const kills = number(told.kills, id, { "aria-label": `${name}'s kills`, placeholder: 0 });
    // What a referee tallied of these kills no longer holds once they are changed.
    kills.addEventListener("change", () => {
      delete told.deeds[id].felled;
      delete told.deeds[id].heroes;
    });
    return el("li", {}, el("label", {}, fell, figureArt(figure, side.faction), who), kills);
  });
  const gear = side.gear.map((it) => it.name).join(", ");
  const routed = checkbox(told.routed, null, (on) => (told.routed = on));
  const hired = { max: sheet.unsold_troops, placeholder: 0 };
  return el(
    "section",
    { role: "group", "aria-label": side.name },
    heading(medal(art("faction", side.faction)), side.name, gear),
    el("p", { class: "record-columns eyebrow" }, el("span", {}, "Fell"), el("span", {}, "Kills")),
    el("ul", {}, rows),
    field("Conceded or fled", routed),
    deedFields(sheet, side, told),
    sheet.prize_ground &&
      field("Rounds on the prize ground", number(told, "rounds_held", { placeholder: 0 })),
    sheet.unsold_troops > 0 &&
      field("Unsold troops that joined and fell", number(told, "hired_fallen", hired)),
    field("Score, if you kept it", number(told, "score", { step: "any" })),
  );
}

/**
 * @param {RecordSheet} sheet
 * @param {SheetLair} lair
 * @param {LairAccount} told Its part of the account.
 */
function lairGroup(sheet, lair, told) {
  const hoard = lair.items.map((it) => it.name);
  if (lair.coins) hoard.unshift(`${lair.coins} coins`);
  const slayers = [...sidesOr(sheet, "Not slain"), ["nobody", "Another monster"]];
  return el(
    "section",
    { role: "group", "aria-label": lair.name },
    heading(medal(art("icon", lair.alive ? "lair" : "skull")), lair.name, hoard.join(", ")),
    hoard.length > 0 &&
      field("Plundered by", choice(told, "plundered_by", sidesOr(sheet, "Nobody"))),
    lair.alive && field("Slain by", choice(told, "slain_by", slayers)),
  );
}

/**
 * A choice for each item that may have been dropped. The account forgets any other.
 * @param {RecordSheet} sheet
 * @param {Draft} account
 */
function droppedFields(sheet, account) {
  const before = account.dropped;
  account.dropped = {};
  return sheet.sides.flatMap((side) => {
    const { fallen, hired_fallen } = account.sides[side.id];
    /** @type {Draft["dropped"][string]} */
    const takers = (account.dropped[side.id] = {});
    /** @param {SheetItem[]} items @param {string} how @param {string} otherwise */
    const ask = (items, how, otherwise) =>
      items.flatMap(({ id, name, can_be_taken }) => {
        if (!can_be_taken) return [];
        takers[id] = before[side.id]?.[id];
        return field(`${name}, ${how}, taken by`, choice(takers, id, sidesOr(sheet, otherwise)));
      });
    const borne = side.figures.flatMap((it) => {
      if (fallen.includes(it.id)) return ask(it.carries, `dropped by ${it.name}`, "Left lying");
      // It may have fallen, and been raised again.
      return side.comebacks ? ask(it.carries, `borne by ${it.name}`, "Never dropped") : [];
    });
    const anyFell = fallen.length || hired_fallen || side.comebacks;
    const won = sheet.lairs.flatMap((it) =>
      anyFell && account.lairs[it.id].plundered_by === side.id
        ? ask(it.items, `won by ${side.name}`, "Never dropped")
        : [],
    );
    return [...borne, ...won];
  });
}

/**
 * @param {RecordSheet} sheet
 * @param {string} otherwise
 * @returns {string[][]}
 */
function sidesOr(sheet, otherwise) {
  return [["", otherwise], ...sheet.sides.map((it) => [it.id, it.name])];
}
