// What a battle cost and what it paid: each side's casualties and loot, and what befell the lairs.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted, signed } from "/static/js/lib/words.js";
import * as parts from "./parts.js";

/** @import { BattleReport, CampaignReport, SideReport } from "../wire.js" */

const { coins, crest, die, figureArt, heading, itemTag, note, points, tag } = parts;

/** @type {Record<string, [string, string]>} The words for each fate (K3, P4), and their colour. */
const FATES = {
  dead: ["Dead", "bad"],
  resting: ["Misses a battle", "brass"],
  wounded: ["Wounded", "brass"],
  recovered: ["Recovers", "good"],
  injured: ["Lasting injury", "bad"],
  hurt: ["Wound", "brass"],
  captured: ["Captured", "bad"],
  scarred: ["Scar", "good"],
};

/**
 * @param {CampaignReport} report Where the campaign stands, once the battle is settled.
 * @param {number} number
 * @returns {HTMLElement}
 */
export function aftermath(report, number) {
  const battle = report.battles[number - 1];
  const sides = battle.sides.map((it) => sideColumn(report, battle, it));
  const lair = (/** @type {string} */ id) => `${battle.monsters[id]}'s lair`;
  return el(
    "div",
    { class: "aftermath" },
    el("div", { class: "sides" }, sides),
    battle.slain.map((id) => note("skull", `Slain: ${battle.monsters[id]}.`)),
    battle.plundered.map((id) => note("hoard", `Plundered: ${lair(id)}.`)),
  );
}

/**
 * @param {CampaignReport} report
 * @param {BattleReport} battle
 * @param {SideReport} side
 */
function sideColumn(report, battle, side) {
  const { id, name, faction, casualties } = side;
  const won = battle.winners.includes(id) && tag([art("icon", "laurel"), "Victor"], "brass");
  const score = `Score ${points(side.score)}${side.routed ? " · Routed" : ""}`;
  const items = (/** @type {string[]} */ ids) => ids.map((item) => itemTag(report, item));
  const fallen = casualties.map((it) => {
    const who = el("span", { class: "casualty", title: it.unit_name }, it.name);
    const [fate, colour] = FATES[it.fate];
    const injury = it.injury ? report.injuries[it.injury] : null;
    const told = tag(injury ? `${fate}: ${injury.name}` : fate, colour);
    told.title = injury?.words.join(" ") ?? "";
    const roll = report.options.injuries ? twenty(it.roll) : die(it.roll);
    return el("li", {}, roll, figureArt(it, faction), who, told);
  });
  const spared = parts.byId(report.warbands, id) && el("p", { class: "flavour" }, "Nobody fell.");
  return el(
    "section",
    { "aria-label": name },
    heading(crest(report, id, faction), name, score, won),
    side.coins !== 0 && note("hoard", ["Takings: ", coins(signed(side.coins))]),
    side.levels > 0 && note("laurel", `Rises ${counted(side.levels, "level")}.`),
    side.gained.length > 0 && note("check", ["Gained: ", ...items(side.gained)]),
    side.lost.length > 0 && note("close", ["Lost: ", ...items(side.lost)]),
    side.veterans.map((it) => note("star", `${it} is now a veteran.`)),
    fallen.length ? el("ul", { class: "fallen", "aria-label": "Casualties" }, fallen) : spared,
    experience(side),
  );
}

/** @param {number} face */
function twenty(face) {
  return el("span", { class: "twenty", role: "img", "aria-label": `Rolled ${face}` }, face);
}

/**
 * Who rose in rank, and what everyone earned, the most first (P1, P2).
 * @param {SideReport} side
 */
function experience({ experience: earned }) {
  const amounts = [...new Set(earned.map((it) => it.xp))].sort((one, other) => other - one);
  const rows = amounts.map((xp) => {
    const names = earned.filter((it) => it.xp === xp).map((it) => it.name);
    return el("li", {}, tag(signed(xp), "good"), el("span", {}, names.join(", ")));
  });
  const risen = earned.filter((it) => it.rank).map((it) => `${it.name} (${it.rank})`);
  return [
    rows.length > 0 && el("h4", { class: "eyebrow" }, "Experience"),
    rows.length > 0 && el("ul", { class: "earned", "aria-label": "Experience" }, rows),
    risen.length > 0 && note("star", `A new rank: ${risen.join(", ")}.`),
  ];
}
