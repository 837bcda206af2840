// The picked site: what is known of it, what it pays, how hard it looks, and the orders for it.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { capital, counted } from "/static/js/lib/words.js";
import { byId, coins, control, heading, itemTag, named, note, order, tag } from "../camp/parts.js";

/** @import { Prospect, SiteReport } from "../wire.js" */
/** @import { Survey } from "./screen.js" */

/** @type {Record<Prospect["looks"] | "unknown", [string, string]>} */
const LOOKS = {
  empty: ["Unopposed", "good"],
  unknown: ["May be guarded", "brass"],
  easy: ["Looks easy", "good"],
  even: ["Looks even", "brass"],
  hard: ["Looks hard", "bad"],
  deadly: ["Looks deadly", "bad"],
};

/**
 * A ruin's guards cannot be seen from the road.
 * @param {SiteReport} site
 * @param {Prospect} prospect
 */
export function looks(site, prospect) {
  const mayBeGuarded = site.role === "ruin" && !site.picked_clean && prospect.looks === "empty";
  return mayBeGuarded ? "unknown" : prospect.looks;
}

/** @param {Survey} survey */
export function siteCard(survey) {
  const { report, map, picked, prospects, mine } = survey;
  const site = byId(map.sites, picked);
  if (!site) return null;
  const prospect = prospects[site.id];
  const here = Object.keys(map.positions).filter((id) => map.positions[id] === site.id);
  const holder = site.holder && `held by ${named(report.warbands, [site.holder])}`;
  const pays = [
    site.income > 0 && [coins(site.income), " a season"],
    site.renown > 0 && `${site.renown} renown`,
  ];
  const isRuin = site.role === "ruin";
  const isJudged =
    prospect && site.role !== "home" && !(site.holder === mine?.id && prospect.looks === "empty");
  return el(
    "section",
    { class: "card site-card", "aria-label": "The site" },
    heading(
      art("site", site.kind, site.role),
      site.name,
      [site.kind_name, holder].filter(Boolean).join(", "),
    ),
    site.text && el("p", { class: "flavour" }, site.text),
    el(
      "div",
      { class: "tags" },
      isJudged && tag(...LOOKS[looks(site, prospect)]),
      pays.flatMap((it) => (it ? tag(it) : [])),
    ),
    site.offers.map((it) => note("star", it)),
    isRuin &&
      note(
        "eye",
        site.picked_clean ? "Picked clean, for now." : "It can be searched, but not held.",
      ),
    lair(survey, site),
    site.defenders > 0 &&
      note(
        "shield",
        `${counted(site.defenders, "defender")}${site.wall ? ", behind a wall" : ""}.`,
      ),
    here.length > 0 && note("flag", `Here: ${named(report.warbands, here)}.`),
    prospect &&
      el(
        "div",
        { class: "actions" },
        marches(survey, site, prospect),
        builds(survey, site, prospect),
      ),
  );
}

/**
 * @param {Survey} survey
 * @param {SiteReport} site
 */
function lair({ report }, { lair: den }) {
  const known = byId(report.lairs, den?.id);
  if (!den || !known) return null;
  const holds = [coins(known.coins), " ", ...known.items.map((it) => itemTag(report, it))];
  const grudge = known.robbers.length ? ` It hunts ${named(report.warbands, known.robbers)}.` : "";
  return [
    note(
      "skull",
      den.alive ? [el("b", {}, den.name), ` lives here.${grudge}`] : `${den.name} is slain.`,
    ),
    note(
      "hoard",
      den.scouted ? ["Hoard: ", ...holds] : "Its hoard is unknown. Come near to scout it.",
    ),
  ];
}

/**
 * @param {Survey} survey
 * @param {SiteReport} site
 * @param {Prospect} prospect
 */
function marches({ seat, canMarch }, site, { path }) {
  if (!canMarch) return null;
  if (!path) return el("p", { class: "dim" }, "You cannot march here this season.");
  const stays = path.length === 1;
  /** @type {(label: string, raid: boolean, kind?: string) => HTMLElement} */
  const go = (label, raid, kind) => {
    async function march() {
      // Others may still be in camp, and then the march is asked for when they have left it.
      if (seat.state.question?.kind === "camp" && !(await seat.answer({ ready: true }))) return;
      if (seat.state.question?.kind === "march")
        await seat.answer({ march: { to: site.id, raid } });
    }
    return control(`march ${raid}`, label, march, {
      kind,
      title: stays && !raid && "Staying mends a wound",
    });
  };
  if (!site.lair?.alive) return go(stays ? "Stay here" : "March here", !stays, "primary");
  return [go("Raid the lair", true, "danger"), go(stays ? "Stay here" : "Pass by", false)];
}

/**
 * @param {Survey} survey
 * @param {SiteReport} site
 * @param {Prospect} prospect
 */
function builds(survey, site, prospect) {
  if (!survey.open) return null;
  return prospect.builds.map(({ build, price, locked }) => {
    const label = `${capital(build)}: ${price} coins`;
    const fortify = { site: site.id, build };
    const more = { disabled: Boolean(locked), title: locked && capital(locked) };
    return order(survey, `build ${build}`, label, { fortify }, more);
  });
}
