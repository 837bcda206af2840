// The campaign's end: how the story closes, who won, and the final standing.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { byId, crest, heading, named, points, table } from "./parts.js";

/** @param {import("./parts.js").Camp} camp */
export function closing({ seat, report, mine }) {
  const { winner, warbands, ending } = report;
  const rows = report.ranking
    .flatMap((id) => byId(warbands, id) ?? [])
    .map((it) => {
      const name = heading(crest(report, it.id), it.name, it === mine && "You");
      return [name, it.victories, points(it.score), it.level, it.coins, it.dead.length];
    });
  const unwon = warbands.length > 1 ? "Nobody wins the campaign" : "The campaign is lost";
  return el(
    "section",
    { class: "card closing", "aria-label": "The end" },
    el(
      "div",
      { class: "wreath" },
      art("icon", winner ? "laurel" : "scales"),
      winner && crest(report, winner),
    ),
    el("div", { class: "eyebrow" }, [report.name, ending?.name].filter(Boolean).join(" · ")),
    el("h1", {}, winner ? `Victory for ${named(warbands, [winner])}` : unwon),
    ending && el("p", { class: "story" }, ending.text),
    table(["Warband", "#Victories", "#Score", "#Level", "#Coins", "#Dead"], rows),
    !seat.state.guest && el("a", { class: "button primary", href: "/" }, "Start another game"),
  );
}
