// What the organiser can do about a fixture (U6).

import { el } from "/static/js/lib/dom.js";
import { ask, labelled, menuOf, offer, reasonField } from "./parts.js";
import { enterResult, reviewResult } from "./results.js";

/** @import { League } from "./league.js" */
/** @import { MatchReport } from "../routes/leagues/wire.js" */

/**
 * @param {League} league
 * @param {MatchReport} match
 */
export function fixturePowers(league, match) {
  const { stage, warbands, claimed_by: claimants } = match;
  if (stage === "settled") return correct(league, match);
  const people = warbands.filter((it) => league.standing(it).is_person);
  /** @type {(id: string) => [string, string, () => unknown]} */
  const standIn = (id) => [
    `Act for ${league.name(id)}`,
    "Shop, bid and fight in their place. The log says so.",
    () => league.actFor(id),
  ];
  offer(league.title(match), [
    claimants.length > 0 && [
      "Check what was entered",
      "Accept a player's result, or amend it.",
      () => reviewResult(league, match),
    ],
    !["camp", "battle"].includes(stage) && [
      "Enter the result",
      "From a real table. It needs nobody's word.",
      () => enterResult(league, match),
    ],
    ...people.map(standIn),
    stage === "camp" && [
      "Change the pairing",
      "Another opponent, or another scenario.",
      () => pair(league, match),
    ],
    ["Enter a forfeit", "One side loses unfought, or both.", () => forfeit(league, match)],
  ]);
}

/**
 * @param {League} league
 * @param {MatchReport} [match]
 */
export function pair(league, match) {
  const { scenarios, unpaired } = league.report;
  const all = league.choices(league.active.map((it) => it.warband));
  const usual = match?.warbands ?? [...unpaired, league.round?.bye ?? all[0][0]];
  const [one, other] = [menuOf(all, usual[0]), menuOf(all, usual[1])];
  const scenario = menuOf([["", "Shared out evenly"], ...Object.entries(scenarios)]);
  const { input, field } = reasonField();
  const body = [
    el("p", {}, "Their former opponents meet each other. All of them shop afresh."),
    labelled("Warband", one),
    labelled("Against", other),
    labelled("Scenario", scenario),
    field,
  ];
  ask("Pair two warbands", body, "Pair them", () =>
    league.send("pair", {
      one: one.value,
      other: other.value,
      scenario: scenario.value || null,
      note: input.value,
    }),
  );
}

/** @type {(league: League, match: MatchReport) => void} */
function forfeit(league, { number, warbands }) {
  const loser = menuOf([...league.choices(warbands), ["", "Both"]]);
  const { input, field } = reasonField();
  const body = [
    el("p", {}, "Their shopping and any fighting in this round are undone."),
    labelled("Who forfeits", loser),
    field,
  ];
  const send = () =>
    league.send(`fixtures/${number}/forfeit`, { loser: loser.value || null, note: input.value });
  ask("Enter a forfeit", body, "Enter the forfeit", send, "danger");
}

/** @type {(league: League, match: MatchReport) => void} */
function correct(league, match) {
  const { number, warbands } = match;
  const winner = menuOf([...league.choices(warbands), ["", "Nobody: a draw"]], match.winner ?? "");
  const scores = warbands.map((id) =>
    el("input", {
      type: "number",
      min: 0,
      step: "any",
      value: match.scores[id] ?? 0,
      required: true,
    }),
  );
  const { input, field } = reasonField();
  const body = [
    el("p", {}, "This changes the standings. The dead, the loot and the experience stay."),
    labelled("Winner", winner),
    ...warbands.map((id, at) => labelled(`Score of ${league.name(id)}`, scores[at])),
    field,
  ];
  ask("Correct the result", body, "Correct it", () =>
    league.send(`fixtures/${number}/correct`, {
      winner: winner.value || null,
      scores: Object.fromEntries(warbands.map((id, at) => [id, scores[at].valueAsNumber])),
      note: input.value,
    }),
  );
}
