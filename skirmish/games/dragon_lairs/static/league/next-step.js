// The card that tells a player what to do next.

import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { coins, control, heading, note } from "../camp/parts.js";
import { actions, arms, ask, labelled, menuOf, way } from "./parts.js";
import { enterResult, reviewResult } from "./results.js";

/** @import { Children } from "/static/js/lib/dom.js" */
/** @import { League } from "./league.js" */
/** @import { MatchReport, OwnReport } from "../routes/leagues/wire.js" */
/** @typedef {{title: string, text: string, controls?: Children, extra?: Children}} Step */

/**
 * @param {League} league
 * @param {OwnReport} own
 */
export function nextStep(league, own) {
  const { name, place, points, withdrawn } = league.standing(own.warband);
  const match = league.round?.matches.find((it) => it.number === own.match);
  const { title, text, controls, extra } = stepOf(league, own, match);
  const facts = league.round && `Place ${place} · ${counted(points, "point")}`;
  const other = match?.warbands.find((it) => it !== own.warband);
  const unbid = league.report.lots.filter(
    ({ item, opening }) => opening <= own.coins && !own.bids[item] && !own.barred[item],
  );
  const toLots = el("a", { href: "#artifacts" }, `Bid for ${counted(unbid.length, "lot")}`);
  return el(
    "section",
    { class: "card next-step", "aria-label": "What to do next" },
    heading(arms(league, own.warband), name, facts, coins(own.coins)),
    el("div", { role: "status" }, el("h2", {}, title), el("p", {}, text)),
    match && other && opponent(league, match, other),
    controls && actions(controls),
    extra,
    lastBattle(league, own),
    unbid.length > 0 && !withdrawn && note("coins", [toLots, " before the next round opens."]),
  );
}

/**
 * The next round may open at once, so the last result stays in sight.
 * @type {(league: League, own: OwnReport) => HTMLElement | null}
 */
function lastBattle(league, { warband }) {
  const isOwn = (/** @type {MatchReport} */ it) => it.warbands.includes(warband) && it.battle;
  const round = league.report.rounds.findLast((it) => it.matches.some(isOwn));
  const match = round?.matches.find(isOwn);
  if (!round || !match) return null;
  const other = league.name(match.warbands.find((it) => it !== warband) ?? "");
  const verb = !match.winner ? "drew with" : match.winner === warband ? "beat" : "lost to";
  const link = el("a", { href: league.fixturePage(match.number, warband) }, "See the aftermath");
  return note("scroll", [`In round ${round.number} you ${verb} ${other}. `, link]);
}

/** @type {(league: League, match: MatchReport, id: string) => HTMLElement} */
function opponent(league, match, id) {
  const { name, place, strength } = league.standing(id);
  const under = `${match.scenario_name} · place ${place} · strength ${strength}`;
  return heading(arms(league, id), `Against ${name}`, under);
}

/** @type {(league: League, own: OwnReport, match?: MatchReport) => Step} */
function stepOf(league, own, match) {
  const { report, round } = league;
  const { withdrawn, is_person } = league.standing(own.warband);
  if (report.finished) {
    const title = report.winner === own.warband ? "You have won the league" : "The league is over";
    return { title, text: "The standings and the chronicle stay here to read." };
  }
  if (withdrawn) return { title: "You have withdrawn", text: "Your past results stand." };
  if (!is_person) {
    return { title: "The computer plays your warband", text: "The organiser can hand it back." };
  }
  if (match) return fixtureStep(league, own, match);
  const build = own.may_rebuild && way(builder(league), "Build your warband", { kind: "primary" });
  const isOpen = round && !round.closed;
  if (isOpen && report.pairing === "challenge" && report.unpaired.includes(own.warband)) {
    return challengeStep(league, own);
  }
  if (isOpen && round.bye === own.warband) {
    const text = "It counts as a victory, and brings your income. Come back for the next round.";
    return { title: "You have the bye", text, controls: build };
  }
  if (build) {
    const text =
      "Your warband is ready to play as it is. Until you are first paired, you can build " +
      "another, of any faction. This page will show your opponent.";
    return { title: "Get ready for your first round", text, controls: build };
  }
  if (isOpen && round.knock_out) {
    return { title: "You are out of the knock-out", text: "You can watch the battles below." };
  }
  return { title: "Wait for the next round", text: "This page will show your next opponent." };
}

/** @type {(league: League, own: OwnReport, match: MatchReport) => Step} */
function fixtureStep(league, { warband }, match) {
  const other = league.name(match.warbands.find((it) => it !== warband) ?? "");
  const page = league.fixturePage(match.number, warband);
  const go = (/** @type {string} */ label, isDue = true) =>
    way(page, label, { kind: isDue ? "primary" : "" });
  const enter = (/** @type {string} */ label) =>
    control("enter", label, () => enterResult(league, match));
  const review = control("review", "Check the result", () => reviewResult(league, match), {
    kind: "primary",
  });
  const isAwaited = match.waiting_for.includes(warband);
  const hasClaimed = match.claimed_by.includes(warband);
  switch (match.stage) {
    case "camp":
      return match.shopped.includes(warband)
        ? {
            title: `${other} is still shopping`,
            text: "You have marched. The battle opens when they have too.",
            controls: go("Look at your camp", false),
          }
        : {
            title: "Shop, then march",
            text: "Spend your coins in camp, whether you will fight on screen or on a real table.",
            controls: go("Go to camp"),
          };
    case "deployment":
      return {
        title: "Fight your battle",
        text: `Fight ${other} on screen, or on a real table and then enter how it went.`,
        controls: [go("Fight on screen"), enter("Enter a table's result")],
      };
    case "battle":
      return {
        title: isAwaited ? "It is your move" : `It is ${other}'s move`,
        text: "Every order is saved, so you need not both be there at once.",
        controls: go("Go to the battle", isAwaited),
      };
    case "claimed":
      return hasClaimed
        ? {
            title: "Your result waits to be confirmed",
            text: "It counts once your opponent or the organiser agrees to it.",
            controls: enter("Change the result"),
          }
        : {
            title: "Confirm the result",
            text: `${other} has entered how your battle went. Confirm it, or dispute it.`,
            controls: review,
          };
    case "disputed":
      return {
        title: "The result is disputed",
        text: "The organiser will decide, unless you two agree first.",
        controls: [
          match.claimed_by.some((it) => it !== warband) && review,
          enter(hasClaimed ? "Change your result" : "Enter your own result"),
        ],
      };
    case "settled": {
      const lost = match.winner || match.how === "forfeit" ? "You lost" : "You drew";
      return {
        title: match.winner === warband ? "You won" : lost,
        text: "Your next opponent appears here when this round's other battles are done.",
      };
    }
  }
}

/** @type {(league: League, own: OwnReport) => Step} */
function challengeStep(league, { warband, may_rebuild }) {
  const { unpaired, challenges } = league.report;
  const offers = unpaired
    .filter((it) => challenges[it] === warband)
    .map((other) => {
      const name = league.name(other);
      /** @type {(label: string, verb: string, kind: string) => HTMLElement} */
      const answer = (label, verb, kind) =>
        control(`${verb} ${other}`, label, () => league.attempt(verb, { warband: other }), {
          kind,
          name: `${label} ${name}`,
        });
      const accept = answer("Accept", "challenge", "primary last");
      return actions(
        el("b", {}, `${name} challenges you`),
        accept,
        answer("Decline", "decline", ""),
      );
    });
  function challenge() {
    const menu = menuOf(league.choices(unpaired.filter((it) => it !== warband)));
    ask("Challenge a warband", labelled("Opponent", menu), "Challenge", () =>
      league.send("challenge", { warband: menu.value }),
    );
  }
  const awaited = challenges[warband];
  return {
    title: awaited ? `${league.name(awaited)} has your challenge` : "Find an opponent",
    text: "You are paired when one challenges and the other accepts.",
    controls: [
      control("challenge", awaited ? "Challenge another" : "Challenge", challenge, {
        kind: awaited || offers.length ? "" : "primary",
      }),
      may_rebuild && way(builder(league), "Build your warband"),
    ],
    extra: offers,
  };
}

/** @param {League} league */
const builder = ({ page, query }) => `${page}/builder${query}`;
