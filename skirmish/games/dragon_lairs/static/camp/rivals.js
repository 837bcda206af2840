// The other warbands, as far as this seat knows them.

import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { coins, crest, figureArt, heading, itemTag, note, points } from "./parts.js";
import { marks } from "./roster.js";

/** @import { CampaignReport, WarbandReport } from "../wire.js" */

/** @param {import("./parts.js").Camp} camp */
export function rivals({ report, mine }) {
  const cards = report.warbands.filter((it) => it !== mine).map((it) => warbandCard(report, it));
  const secret = "What they choose in camp stays hidden until the armies are deployed.";
  return [...cards, !report.finished && note("eye", secret, "dim")];
}

/**
 * @param {CampaignReport} report
 * @param {WarbandReport} warband
 */
function warbandCard(report, warband) {
  const { id, name, faction, figures, items, dead } = warband;
  const facts = [
    warband.player === "human" ? "Player" : "Computer",
    `Level ${warband.level}`,
    counted(warband.victories, "victory", "victories"),
    `Score ${points(warband.score)}`,
    ...(dead.length ? [`${dead.length} dead`] : []),
    ...(warband.ready && !report.finished ? ["Ready"] : []),
  ];
  const ranks = figures.map((it) => {
    const kind = it.unit_name + (it.kills ? ` · ${counted(it.kills, "kill")}` : "");
    const under = [el("div", {}, kind), el("div", { class: "tags" }, marks(report, it))];
    return el("li", {}, heading(figureArt(it, faction), it.name, under));
  });
  return el(
    "article",
    { class: "card rival", "aria-label": name },
    heading(crest(report, id), name, facts.join(" · "), coins(warband.coins)),
    el(
      "div",
      { class: "tags" },
      items.map((it) => itemTag(report, it)),
    ),
    el("ul", {}, ranks),
  );
}
