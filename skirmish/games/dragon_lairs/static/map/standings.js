// Beside the map: who has how much renown and from what (Y8), and the news of the land.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { byId, control, crest, named, note } from "../camp/parts.js";
import { recallBattle } from "../camp/path.js";

/** @import { BattleReport } from "../wire.js" */
/** @import { Survey } from "./screen.js" */

const MOST_NEWS = 8;

/** @param {Survey} survey */
export function standings({ report, map, mine }) {
  const rows = report.ranking.flatMap((id) => {
    const warband = byId(report.warbands, id);
    const sources = Object.entries(map.renown[id]).filter(([, renown]) => renown);
    const from = sources.map(([source, renown]) => `${source} ${renown}`).join(" · ");
    const name = [warband?.name, id === mine?.id && el("span", { class: "dim" }, " (you)")];
    const words = el("span", {}, name, el("small", {}, from));
    return el("li", {}, crest(report, id), words, el("b", {}, warband?.renown));
  });
  const total = report.warbands.reduce((sum, it) => sum + it.renown, 0);
  const usurping = `A victor who slays it while the leader's hero falls gains ${map.usurpers_prize} more.`;
  const last = `Season ${map.seasons} is the last battle, at ${named(map.sites, [map.last_site])}.`;
  return el(
    "section",
    { class: "plaque standings", "aria-label": "Renown" },
    el("h2", { class: "eyebrow" }, "Renown"),
    el("ol", {}, rows),
    map.par !== null && note("scales", `${total} of the ${map.par} renown that beats the land.`),
    !report.finished &&
      note("skull", `${last} Slaying what wakes there is worth ${map.last_prize}.`),
    !report.finished && map.usurpers_prize > 0 && note("sword", usurping),
  );
}

/** @param {Survey} survey */
export function news({ seat }) {
  const marched = seat.log.findLastIndex((it) => it.type === "march");
  const told = seat.log.slice(marched + 1).filter((it) => it.type === "land");
  if (!told.length) return null;
  return el(
    "section",
    { class: "plaque", "aria-label": "News" },
    el("h2", { class: "eyebrow" }, "News"),
    told.slice(-MOST_NEWS).map((it) => el("p", {}, it.words ?? it.text)),
  );
}

/**
 * Those fought at the picked site, and all of this season and the last.
 * @param {Survey} survey
 */
export function battles(survey) {
  const { report, picked } = survey;
  const since = report.finished ? 0 : (report.season ?? 0) - 1;
  const shown = report.battles.filter(
    ({ where }) => where && (where.season >= since || where.site === picked),
  );
  if (!shown.length) return null;
  return el(
    "section",
    { class: "plaque fights", "aria-label": "Battles" },
    el("h2", { class: "eyebrow" }, "Battles"),
    el(
      "ol",
      {},
      shown.toReversed().map((it) => battleRow(survey, it)),
    ),
  );
}

/**
 * @param {Survey} survey
 * @param {BattleReport} battle
 */
function battleRow({ seat, report }, battle) {
  const { number, name, winners, sides, where, reason } = battle;
  const result = winners.length ? `won by ${named(sides, winners)}` : "no victor";
  const words = [name, el("small", {}, `Season ${where?.season}, ${result}`)];
  return el(
    "li",
    {},
    control(`result ${number}`, words, () => recallBattle(report, battle), { kind: "quiet" }),
    reason !== "recorded" &&
      control(`replay ${number}`, art("icon", "play"), () => seat.replay(number), {
        name: `Watch ${name}`,
        title: "Watch",
      }),
  );
}
