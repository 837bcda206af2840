// The card that tells the organiser how the round stands, and what is theirs to do.

import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { control, tag } from "../camp/parts.js";
import { pair } from "./fixture-powers.js";
import { actions, ask } from "./parts.js";
import { reviewResult } from "./results.js";
import { STAGES } from "./round.js";
import { join } from "./warbands.js";

/** @import { League } from "./league.js" */
/** @import { RoundReport } from "../routes/leagues/wire.js" */

/** @param {League} league */
export function organiserCard(league) {
  const { report, round } = league;
  const onchange = () => league.attempt("automatic", { on: !report.automatic });
  const tick = { type: "checkbox", checked: report.automatic, onchange, "data-focus": "automatic" };
  return el(
    "section",
    { class: "card next-step", "aria-label": "What to do next" },
    el("div", { class: "eyebrow" }, "Organiser"),
    report.finished
      ? status("The league is over", "The standings, the chronicle and the replays stay here.")
      : [
          round && !round.closed ? during(league, round) : between(league),
          el("label", {}, el("input", tick), "The next round opens by itself"),
        ].flat(),
  );
}

/** @type {(title: string, text: string) => HTMLElement} */
const status = (title, text) =>
  el("div", { role: "status" }, el("h2", {}, title), el("p", {}, text));

/** @param {League} league */
function between(league) {
  const number = league.report.rounds.length + 1;
  const words =
    number === 1
      ? "Warbands that are paired can no longer be built afresh."
      : "Sealed bids are opened, and the warbands are paired.";
  const open = () =>
    ask(`Open round ${number}?`, el("p", {}, words), "Open it", () =>
      league.send("open-round", { number }),
    );
  return [
    number === 1
      ? status(
          "Hand out the links",
          "Each player's link is under Warbands. With it they can build their own warband. " +
            "Open the first round when they are ready.",
        )
      : status(`Round ${number - 1} is over`, "Players can still bid until you open the next."),
    actions(
      control("open", `Open round ${number}`, open, { kind: "primary" }),
      control("join", "Add a warband", () => join(league)),
    ),
  ];
}

/** @type {(league: League, round: RoundReport) => HTMLElement[]} */
function during(league, { number, matches }) {
  const { pairing, unpaired } = league.report;
  const at = (/** @type {string} */ stage) => matches.filter((it) => it.stage === stage);
  const [dispute] = at("disputed");
  // The computer confirms nothing.
  const unwitnessed = at("claimed").find((it) =>
    it.waiting_for.some((id) => !league.standing(id).is_person),
  );
  const due = dispute ?? unwitnessed;
  const counts = Object.entries(STAGES).flatMap(([stage, [words, colour]]) =>
    at(stage).length ? tag(`${words}: ${at(stage).length}`, colour) : [],
  );
  const hasChallenges = pairing === "challenge" && unpaired.length > 0;
  const progress = hasChallenges
    ? `${counted(unpaired.length, "warband has", "warbands have")} yet to find an opponent.`
    : `${at("settled").length} of ${counted(matches.length, "battle")} settled.`;
  return [
    due
      ? status(
          dispute ? "A result is disputed" : "A result has been entered",
          `${league.title(due)} waits for your word.`,
        )
      : status(`Round ${number} is under way`, `${progress} Nothing waits for you.`),
    el("div", { class: "tags" }, counts),
    actions(
      due &&
        control(
          "decide",
          dispute ? "Hear the dispute" : "Check it",
          () => reviewResult(league, due),
          {
            kind: "primary",
          },
        ),
      hasChallenges && control("rest", "Pair the rest", () => league.attempt("pair-the-rest", {})),
      control("pair", "Pair by hand", () => pair(league)),
      control("join", "Add a warband", () => join(league)),
    ),
  ];
}
