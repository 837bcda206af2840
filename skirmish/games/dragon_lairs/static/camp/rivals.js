// The other warbands, as far as this seat knows them.

import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { pageLink } from "./figure-page.js";
import { marks, pieceTag, stars } from "./kit.js";
import { coins, crest, figureArt, heading, itemTag, note, points } from "./parts.js";

/** @import { WarbandReport } from "../wire.js" */

/** @param {import("./parts.js").Camp} camp */
export function rivals(camp) {
  const { report, mine } = camp;
  const cards = report.warbands.filter((it) => it !== mine).map((it) => warbandCard(camp, it));
  const secret = "What they choose in camp stays hidden until the armies are deployed.";
  return [...cards, !report.finished && note("eye", secret, "dim")];
}

/**
 * @param {import("./parts.js").Camp} camp
 * @param {WarbandReport} warband
 */
function warbandCard(camp, warband) {
  const { report } = camp;
  const { id, name, faction, figures, items, dead } = warband;
  const facts = [
    warband.player === "human" ? "Player" : "Computer",
    `Level ${warband.level}`,
    `Strength ${warband.strength}`,
    counted(warband.victories, "victory", "victories"),
    `Score ${points(warband.score)}`,
    ...(dead.length ? [`${dead.length} dead`] : []),
    ...(warband.ready && !report.finished ? ["Ready"] : []),
  ];
  const ranks = figures.map((it) => {
    const kind = it.unit_name + (it.kills ? ` · ${counted(it.kills, "kill")}` : "");
    const under = [
      el("div", {}, kind),
      el("div", { class: "tags" }, marks(report, it), it.kit.map(pieceTag)),
    ];
    return el("li", {}, heading(figureArt(it, faction), [pageLink(camp, it), stars(it)], under));
  });
  return el(
    "article",
    { class: "card rival", "aria-label": name },
    heading(crest(report, id), name, facts.join(" · "), coins(warband.coins)),
    el(
      "div",
      { class: "tags" },
      items.map((it) => itemTag(report, it)),
      warband.stash.map(pieceTag),
      warband.customs.map((it) => el("span", { class: "tag", title: it.words.join(" ") }, it.name)),
    ),
    el("ul", {}, ranks),
  );
}
