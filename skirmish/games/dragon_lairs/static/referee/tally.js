// The log, and the tallies that go to the campaign's record.

import { confirmed } from "/static/js/lib/dialogs.js";
import { button, el } from "/static/js/lib/dom.js";
import { remember } from "/static/js/lib/memory.js";
import { card, told } from "./parts.js";

/** @import { Named, Sheet, SideCard } from "./wire.js" */
/** @import { Battle } from "./battle.js" */

/** @param {Battle} battle */
export function logTab(battle) {
  const calls = [...battle.sheet.log].reverse().filter((lines) => lines.length);
  return card(
    "Log",
    el("h2", {}, "Latest first"),
    calls.map((lines) => el("div", { class: "ability" }, told(lines))),
  );
}

/** @param {Battle} battle */
export function tallyTab(battle) {
  const { sheet } = battle;
  const stop = async () => {
    const text = "The higher score wins, as at the round limit (A4). Undo brings the battle back.";
    if (await confirmed("End the battle?", text, "End it")) await battle.make({ call: "stop" });
  };
  return [
    sheet.verdict && card("Result", el("h2", {}, sheet.verdict), handOver(sheet)),
    ...sheet.sides.map((side) => sideCard(battle, side)),
    !sheet.verdict && button("End the battle now", stop, { kind: "danger" }),
  ];
}

/** @param {Battle} battle @param {SideCard} side */
function sideCard(battle, side) {
  const { figures, lairs } = battle.sheet;
  const own = figures.filter((it) => it.side === side.id && !it.monster);
  const names = (/** @type {Named[]} */ things) => things.map((it) => it.name);
  const rows = Object.entries({
    Score: [side.score],
    Losses: [`${side.lost} of ${side.fielded} in cost`],
    Fallen: names(own.filter((it) => it.presence === "fallen")),
    Kills: own.filter((it) => it.kills).map((it) => `${it.name} ${it.kills}`),
    Plundered: names(lairs.filter((it) => it.plundered_by === side.id)),
    Slain: names(lairs.filter((it) => it.slain_by === side.id)),
  }).map(([name, values]) =>
    el("tr", {}, el("th", {}, name), el("td", {}, values.join(", ") || "–")),
  );
  const concede = () => battle.make({ call: "concede", side: side.id });
  return card(
    side.name,
    el(
      "div",
      { class: "line" },
      el("h2", {}, side.name, " ", side.out && el("span", { class: "state" }, side.out)),
      !battle.sheet.verdict && !side.out && button("Concede", concede),
    ),
    el("table", {}, el("tbody", {}, rows)),
  );
}

/** @param {Sheet} sheet */
function handOver({ campaign, record }) {
  if (!record) return null;
  const text = JSON.stringify(record, null, 2);
  const href = `data:application/json,${encodeURIComponent(text)}`;
  /** @param {string} name */
  const recordIn = (name) => () => {
    remember(name, "record", record);
    location.assign(`/record/${encodeURIComponent(name)}#mustered`);
  };
  return el(
    "div",
    { class: "stack" },
    campaign && button("Record it in the campaign", recordIn(campaign), { kind: "primary" }),
    el(
      "a",
      { class: "button", href, download: `battle-${record.battle}.json` },
      "Download the tallies",
    ),
  );
}
