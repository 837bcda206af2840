// The campaign's end: how the story closes, who won, and the final standing.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { aftermath } from "./aftermath.js";
import { byId, control, crest, heading, named, points, table } from "./parts.js";

/** @param {import("./parts.js").Camp} camp */
export function closing({ seat, report, mine }) {
  const { winner, warbands, ending, map } = report;
  const rows = report.ranking
    .flatMap((id) => byId(warbands, id) ?? [])
    .map((it) => {
      const name = heading(crest(report, it.id), it.name, it === mine && "You");
      return [
        name,
        ...(map ? [it.renown] : []),
        it.victories,
        points(it.score),
        it.level,
        it.coins,
        it.dead.length,
      ];
    });
  const isAgainstLand = typeof map?.par === "number";
  const renown = warbands.reduce((sum, it) => sum + it.renown, 0);
  const victors = report.options.allied ? report.ranking : [winner ?? ""];
  const unwon =
    warbands.length > 1 && !isAgainstLand ? "Nobody wins the campaign" : "The campaign is lost";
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
    el("h1", {}, winner ? `Victory for ${named(warbands, victors)}` : unwon),
    ending && el("p", { class: "story" }, ending.text),
    isAgainstLand && el("p", {}, `${renown} renown, against a par of ${map?.par}.`),
    table(
      ["Warband", ...(map ? ["#Renown"] : []), "#Victories", "#Score", "#Level", "#Coins", "#Dead"],
      rows,
    ),
    !seat.state.guest && el("a", { class: "button primary", href: "/" }, "Start another game"),
  );
}

/**
 * The end of a league's fixture, which is one battle.
 * @param {import("./parts.js").Camp} camp
 */
export function fixtureClosing({ seat, report }) {
  const [{ name, winners, sides, reason }] = report.battles;
  const { league } = /** @type {import("/static/js/game/seat.js").SeatClient} */ (seat).connection;
  return el(
    "section",
    { class: "card closing", "aria-label": "The end" },
    el("div", { class: "eyebrow" }, `Round ${report.league_round} · ${name}`),
    el("h1", {}, winners.length ? `Victory for ${named(sides, winners)}` : "A draw"),
    aftermath(report, 1),
    el(
      "div",
      { class: "actions" },
      reason !== "recorded" && control("replay", "Watch the replay", () => seat.replay(1)),
      league && el("a", { class: "button primary", href: league }, "Back to the league"),
    ),
  );
}
