// A round's pairings: who has shopped, who has fought, and what waits to be confirmed.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { aftermath } from "../camp/aftermath.js";
import { control, heading, note, nothing, points, tag } from "../camp/parts.js";
import { fixturePowers } from "./fixture-powers.js";
import { actions, arms, show, way } from "./parts.js";

/** @import { League } from "./league.js" */
/** @import { MatchReport, RoundReport } from "../routes/leagues/wire.js" */

/** @type {Record<MatchReport["stage"], [string, string]>} The words for each, and their colour. */
export const STAGES = {
  camp: ["In camp", ""],
  deployment: ["Ready to fight", ""],
  battle: ["Fighting", "brass"],
  claimed: ["To be confirmed", "brass"],
  disputed: ["Disputed", "bad"],
  settled: ["Settled", "good"],
};
const ENDINGS = {
  fought: "Fought on screen",
  recorded: "Fought on a real table",
  forfeit: "Forfeit",
  corrected: "Corrected by the organiser",
};

/** @param {League} league */
export function roundTab(league) {
  const { rounds } = league.report;
  const round = rounds[(league.shownRound ?? 0) - 1] ?? rounds.at(-1);
  if (!round) return nothing("flag", "The pairings appear when the first round opens.");
  const urgency = (/** @type {MatchReport} */ it) =>
    it.warbands.includes(league.own?.warband ?? "") ? 0 : it.stage === "disputed" ? 1 : 2;
  const matches = round.matches.toSorted((one, other) => urgency(one) - urgency(other));
  const print = [art("icon", "scroll"), "Print the round"];
  return [
    actions(
      rounds.length > 1 && rounds.map((it) => roundButton(league, it, round)),
      !round.closed &&
        matches.length > 0 &&
        way(league.address(`rounds/${round.number}/sheets`), print, {
          kind: "quiet last",
          target: "_blank",
        }),
    ),
    el(
      "div",
      { class: "fixtures" },
      matches.map((it) => fixture(league, it)),
      round.bye && resting(league, round.bye, "Has the bye, which counts as a victory"),
      !round.closed && league.report.unpaired.map((id) => resting(league, id, waits(league, id))),
    ),
  ];
}

/** @type {(league: League, round: RoundReport, shown: RoundReport) => HTMLElement} */
function roundButton(league, round, shown) {
  const { number } = round;
  const turn = () => {
    league.shownRound = round === league.report.rounds.at(-1) ? null : number;
    league.redraw();
  };
  const state = { name: `Round ${number}`, "aria-pressed": String(round === shown) };
  return control(`round ${number}`, round === shown ? `Round ${number}` : number, turn, state);
}

/** @type {(league: League, id: string) => string} */
function waits(league, id) {
  const challenged = league.report.challenges[id];
  if (challenged) return `Has challenged ${league.name(challenged)}`;
  return league.report.pairing === "challenge" ? "Open to a challenge" : "Plays from next round";
}

/** @type {(league: League, id: string, why: string) => HTMLElement} */
function resting(league, id, why) {
  const name = league.name(id);
  const line = heading(arms(league, id), name, why);
  return el("article", { class: "card fixture resting", "aria-label": name }, line);
}

/**
 * @param {League} league
 * @param {MatchReport} match
 */
function fixture(league, match) {
  const { number, stage, warbands, how } = match;
  const title = league.title(match);
  const sides = warbands.map((id) =>
    heading(
      arms(league, id),
      [league.name(id), id === league.own?.warband && el("small", { class: "dim" }, " (you)")],
      doing(league, match, id),
      id in match.scores && el("b", { class: "score", title: "Score" }, points(match.scores[id])),
    ),
  );
  const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb}: ${title}` });
  const { battle } = match;
  const isOnScreen = battle !== null && how !== "recorded";
  const watch = stage === "battle" ? "Watch" : isOnScreen && "Replay";
  async function recall() {
    const story = await league.story();
    if (story && battle) show(title, aftermath(story, battle));
  }
  const rule = () => fixturePowers(league, match);
  return el(
    "article",
    { class: `card fixture ${stage}`, "aria-label": title },
    el("header", {}, el("span", { class: "eyebrow" }, match.scenario_name), tag(...STAGES[stage])),
    sides,
    how && how !== "fought" && note("scroll", ENDINGS[how], "dim"),
    actions(
      battle !== null && control(`after ${number}`, "Aftermath", recall, named("Aftermath")),
      stage === "deployment" &&
        way(league.address(`fixtures/${number}/sheets`), "Table sheets", {
          ...named("Table sheets"),
          target: "_blank",
        }),
      watch && way(league.fixturePage(number), watch, named(watch)),
      league.isOrganiser &&
        control(`rule ${number}`, stage === "disputed" ? "Decide" : "Manage", rule, {
          ...named(stage === "disputed" ? "Decide" : "Manage"),
          kind: stage === "disputed" ? "primary last" : "last",
        }),
    ),
  );
}

/**
 * What one side of a fixture has done, or is awaited for.
 * @type {(league: League, match: MatchReport, id: string) => string}
 */
function doing(league, match, id) {
  const isAwaited = match.waiting_for.includes(id);
  const hasClaimed = match.claimed_by.includes(id);
  switch (match.stage) {
    case "camp":
      if (match.shopped.includes(id)) return "Has shopped";
      return league.standing(id).is_person ? "Has yet to shop" : "Computer";
    case "deployment":
      return isAwaited ? "Has shopped" : "Has shopped and deployed";
    case "battle":
      return isAwaited ? `To move, in turn ${match.turn}` : "Waiting";
    case "claimed":
      return hasClaimed ? "Has entered the result" : "Has yet to confirm";
    case "disputed":
      return hasClaimed ? "Has entered a result" : "Disputes it";
    case "settled":
      if (match.winner) return match.winner === id ? "Victory" : "Defeat";
      return match.how === "forfeit" ? "Defeat" : "Draw";
  }
}
