// The log, and the tallies that go to the campaign's record.

import { confirmed } from "/static/js/lib/dialogs.js";
import { button, el } from "/static/js/lib/dom.js";
import { remember } from "/static/js/lib/memory.js";
import { card, told } from "./parts.js";

/** @typedef {import("./battle.js").Json} Json */
/** @typedef {import("./battle.js").Desk} Desk */

/** @param {Desk} desk */
export function logTab(desk) {
  const calls = [...desk.sheet.log].reverse().filter((lines) => lines.length);
  return card(
    "Log",
    el("h2", {}, "Latest first"),
    calls.map((lines) => el("div", { class: "ability" }, told(lines))),
  );
}

/** @param {Desk} desk */
export function tallyTab(desk) {
  const { sheet } = desk;
  const stop = async () => {
    const text = "The higher score wins, as at the round limit (A4). Undo brings the battle back.";
    if (await confirmed("End the battle?", text, "End it")) await desk.make({ call: "stop" });
  };
  return [
    sheet.verdict && card("Result", el("h2", {}, sheet.verdict), handOver(sheet)),
    ...sheet.sides.map((/** @type {Json} */ side) => sideCard(desk, side)),
    !sheet.verdict && button("End the battle now", stop, { kind: "danger" }),
  ];
}

/** @param {Desk} desk @param {Json} side */
function sideCard(desk, side) {
  /** @type {{figures: Json[], lairs: Json[]}} */
  const { figures, lairs } = /** @type {any} */ (desk.sheet);
  const own = figures.filter((it) => it.side === side.id && !it.monster);
  const names = (/** @type {Json[]} */ things) => things.map((it) => it.name);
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
  const concede = () => desk.make({ call: "concede", side: side.id });
  return card(
    side.name,
    el(
      "div",
      { class: "line" },
      el("h2", {}, side.name, " ", side.out && el("span", { class: "state" }, side.out)),
      !desk.sheet.verdict && !side.out && button("Concede", concede),
    ),
    el("table", {}, el("tbody", {}, rows)),
  );
}

/** @param {Json} sheet */
function handOver({ campaign, record }) {
  const text = JSON.stringify(record, null, 2);
  const href = `data:application/json,${encodeURIComponent(text)}`;
  const recordIt = () => {
    remember(campaign, "record", record);
    location.assign(`/record/${encodeURIComponent(campaign)}#mustered`);
  };
  return el(
    "div",
    { class: "stack" },
    campaign && button("Record it in the campaign", recordIt, { kind: "primary" }),
    el(
      "a",
      { class: "button", href, download: `battle-${record.battle}.json` },
      "Download the tallies",
    ),
  );
}
