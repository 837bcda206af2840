// What has happened: the artifacts' journeys, the log (U6) and the chronicle.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { artifactCard } from "../camp/lairs.js";
import { shelf } from "../camp/parts.js";
import { lots } from "./bids.js";
import { actions, way } from "./parts.js";

/** @import { League } from "./league.js" */

/** @param {League} league */
export function artifactsTab(league) {
  /** @type {import("../wire.js").CampaignReport | null} */
  const campaign = league.extra("story");
  if (!campaign) return lots(league);
  const journeys = campaign.artifacts
    .toSorted((one, other) => other.history.length - one.history.length)
    .map((it) => artifactCard(campaign, it));
  return [lots(league), shelf("Where each artifact is, and has been", journeys)];
}

/** @param {League} league */
export function logTab(league) {
  const { log, log_length: length } = league.state;
  /** @type {{log: typeof log} | null} */
  const whole = length > log.length ? league.extra("log") : null;
  const lines = (whole?.log ?? log).toReversed();
  const parts = [...new Set(lines.map((it) => it.round))].map((round) => [
    el("h2", { class: "eyebrow" }, round ? `Round ${round}` : "Before the first round"),
    el(
      "ol",
      {},
      lines.filter((it) => it.round === round).map((it) => el("li", {}, it.text)),
    ),
  ]);
  const chronicle = [art("icon", "book"), "Read the chronicle"];
  return [
    actions(way(league.address("chronicle"), chronicle, { target: "_blank" })),
    el("section", { class: "card league-log" }, parts),
  ];
}
