// The lairs as they are remembered (K5), and each artifact's place and history (K6).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { learn, pageAddress } from "../bestiary/sightings.js";
import { monsterArt } from "../view/monster-art.js";
import * as parts from "./parts.js";

/** @import { ArtifactReport, CampaignReport, LairReport } from "../wire.js" */

const { coins, effects, heading, itemTag, medal, named, note, occasion, shelf, tag } = parts;

/** @param {import("./parts.js").Camp} camp */
export function lairs({ report }) {
  learn(report.lairs);
  const dens = report.lairs.map((it) => lairCard(report, it));
  const relics = report.artifacts.map((it) => artifactCard(report, it));
  return [shelf("Lairs", dens, "wide"), shelf("Artifacts", relics, "wide")];
}

/**
 * @param {CampaignReport} report
 * @param {LairReport} lair
 */
export function lairCard(report, lair) {
  const { name, monster, alive, robbers, items } = lair;
  const tenant = alive ? art(...monsterArt(monster, "-asleep")) : art("decor", "bones");
  const state = !alive
    ? tag("Slain", "bad")
    : report.next?.lairs.includes(lair.id) && tag("In this battle", "bad");
  const site = report.map?.sites.find((it) => it.lair?.id === lair.id);
  const hoard = items.map((item) => itemTag(report, item));
  const times = lair.times_plundered;
  const robbed = ["Never plundered", "Plundered once", "Plundered twice"][times];
  const grudge = `It hunts its robbers first: ${named(report.warbands, robbers)}.`;
  return el(
    "article",
    { class: "card lair", "aria-label": name },
    el("div", { class: "den" }, lair.coins > 0 && art("decor", "hoard"), tenant, state),
    el("h3", {}, lair.earned_name ? `${lair.earned_name}, the ${name}` : name),
    el("p", { class: "flavour" }, lair.text),
    site && note("flag", `At ${site.name}.`),
    el(
      "div",
      { class: "tags" },
      el("span", { class: "eyebrow" }, "Hoard"),
      lair.coins || items.length ? [coins(lair.coins), hoard] : lair.scouted ? "Empty" : "Unknown",
    ),
    note("hoard", `${robbed ?? `Plundered ${times} times`}.`),
    alive && robbers.length > 0 && note("warning", grudge, "bad"),
    alive && scars(lair),
    lair.taken.length > 0 && note("hoard", `Taken from the dead: ${lair.taken.join(", ")}.`),
    el(
      "p",
      {},
      el("a", { href: pageAddress(monster), target: "_blank" }, "Its page in the bestiary"),
    ),
  );
}

/**
 * What it keeps from earlier battles (V5).
 * @param {LairReport} lair
 */
function scars({ wounds, skills, old_enemies: enemies }) {
  return [
    wounds > 0 && note("heart", `Still wounded: it lacks ${wounds} health.`),
    skills.length > 0 && note("star", `It has learned ${skills.join(", ")}.`),
    enemies.length > 0 && note("eye", `It remembers who hurt it: ${enemies.join(", ")}.`, "bad"),
  ];
}

/**
 * @param {CampaignReport} report
 * @param {ArtifactReport} artifact
 */
export function artifactCard(report, { id, name, words, holder_name: holder, history }) {
  const deeds = history.map((deed) => {
    const when = deed.how === "start" ? "At first" : occasion(report, deed.battle);
    const where = deed.campaign === report.name ? "" : `${deed.campaign}: `;
    const how = deed.note && el("span", { class: "dim" }, ` (${deed.note})`);
    return el("li", {}, el("b", {}, where + when), " ", capital(deed.holder), how);
  });
  return el(
    "article",
    { class: "card ware", "aria-label": name },
    heading(medal(art("item", id)), name, capital(holder)),
    effects(words),
    deeds.length > 0 && el("ol", { class: "history", "aria-label": "History" }, deeds),
  );
}
