// What a battle cost and what it paid: each side's casualties and loot, and what befell the lairs.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted, signed } from "/static/js/lib/words.js";
import * as parts from "./parts.js";

/** @import { BattleReport, CampaignReport, SideReport } from "../wire.js" */

const { coins, crest, die, figureArt, heading, itemTag, note, points, tag } = parts;

/** @type {Record<string, [string, string]>} The words for each fate (K3), and their colour. */
const FATES = {
  dead: ["Dead", "bad"],
  resting: ["Misses a battle", "brass"],
  wounded: ["Wounded", "brass"],
  recovered: ["Recovers", "good"],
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
    const who = el("span", { title: it.unit_name }, it.name);
    return el("li", {}, die(it.roll), figureArt(it, faction), who, tag(...FATES[it.fate]));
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
  );
}
