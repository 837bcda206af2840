// What stands on the country and changes: sites, banners, monsters, warbands, marches and battles.

import { svg } from "/static/js/lib/dom.js";
import { byId, named, sideColour } from "../camp/parts.js";
import { monsterArt } from "../view/monster-art.js";
import { looks } from "./site-card.js";
import { line, stamp, wayAlong } from "./sheet.js";

/** @import { SiteReport } from "../wire.js" */
/** @import { Spot } from "./sheet.js" */
/** @import { Survey } from "./screen.js" */

const SHIELD = "M-17-20h34v20q0 16-17 23Q-17 16-17 0z";

/** @param {Survey} survey */
export function pieces(survey) {
  const { map, spots, picked, prospects, marches, canMarch } = survey;
  const route = canMarch && picked && prospects[picked]?.path;
  return [
    Object.entries(marches).flatMap(([id, path]) => trail(survey, id, path) || []),
    route && route.length > 1 && svg("path", { class: "route", d: line(wayAlong(spots, route)) }),
    map.sites.map((it) => site(survey, it)),
    Object.keys(map.positions).map((it) => token(survey, it)),
  ];
}

/**
 * @param {Survey} survey
 * @param {string} warband
 * @param {string[]} path
 */
function trail({ report, spots }, warband, path) {
  if (path.length < 2) return null;
  const way = wayAlong(spots, path).slice(3, -4);
  const [[x, y], [tipX, tipY]] = way.slice(-2);
  const turn = (Math.atan2(tipY - y, tipX - x) * 180) / Math.PI;
  const transform = `translate(${tipX} ${tipY}) rotate(${turn})`;
  return svg(
    "g",
    { class: "trail", style: sideColour(report, warband) },
    svg("path", { d: line(way) }),
    svg("polygon", { points: "-8,-11 12,0 -8,11", transform }),
  );
}

/**
 * @param {Survey} survey
 * @param {SiteReport} it
 */
function site(survey, it) {
  const { report, map, spots, picked, prospects, canMarch, pick } = survey;
  const monster = it.lair?.alive ? it.lair : null;
  const hoard = it.lair?.scouted && byId(report.lairs, it.lair.id);
  const prospect = canMarch && prospects[it.id]?.path ? prospects[it.id] : null;
  const here = Object.keys(map.positions).filter((id) => map.positions[id] === it.id);
  const words = [
    it.name,
    it.id === map.last_site && "the last battle",
    it.kind_name,
    it.holder && `held by ${named(report.warbands, [it.holder])}`,
    monster?.name,
    here.length && `${named(report.warbands, here)} here`,
    prospect && "within reach",
  ];
  return svg(
    "g",
    {
      class: `site ${it.picked_clean ? "spent" : ""}`,
      transform: `translate(${spots[it.id].join(" ")})`,
      role: "button",
      tabindex: it.id === (picked ?? map.sites[0].id) ? 0 : -1,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-pressed": String(it.id === picked),
      "data-focus": `site ${it.id}`,
      "data-looks": prospect && looks(it, prospect),
      style: it.holder ? sideColour(report, it.holder) : {},
      onclick: () => pick(it.id),
    },
    it.holder && svg("circle", { class: "domain", r: 56 }),
    svg("circle", { class: "ring", r: 44 }),
    it.wall && svg("circle", { class: "wall", r: 37 }),
    it.holder && banner(),
    stamp(["site", it.kind, it.role], [0, -5], it.role === "home" ? 78 : 66, "place"),
    monster && [
      svg("circle", { class: "beast", cx: 16, cy: -16, r: 31 }),
      stamp(monsterArt(monster.monster), [16, -16], 72, "monster"),
    ],
    hoard && (hoard.coins > 0 || hoard.items.length > 0)
      ? badge("hoard", [-28, 14], hoard.items.length ? "rumour rich" : "rumour")
      : null,
    it.garrison > 0 && badge("shield", [32, 16], "garrison"),
    survey.battlefields.includes(it.id) && badge("sword", [-6, -48], "fought"),
    svg("text", { y: 47 }, it.name),
    it.id === map.last_site && svg("text", { class: "omen", y: 65 }, " the last battle"),
  );
}

function banner() {
  return svg("path", { class: "banner", d: "M26 4v-62h32l-9 10 9 10H26" });
}

/**
 * @param {string} icon
 * @param {Spot} spot
 * @param {string} kind
 */
function badge(icon, spot, kind) {
  const disc = svg("circle", { cx: spot[0], cy: spot[1], r: 13 });
  return svg("g", { class: `badge ${kind}` }, disc, stamp(["icon", icon], spot, 18));
}

/**
 * Warbands at one site stand in a row beside it.
 * @param {Survey} survey
 * @param {string} id
 */
function token({ report, map, spots, mine }, id) {
  const at = map.positions[id];
  const place = Object.keys(map.positions)
    .filter((it) => map.positions[it] === at)
    .indexOf(id);
  const shift = `translate(${-42 - 27 * place} -22) scale(${id === mine?.id ? 1.25 : 1.05})`;
  return svg(
    "g",
    {
      class: `warband ${id === mine?.id ? "own" : ""}`,
      "data-warband": id,
      style: { ...sideColour(report, id), translate: translation(spots[at]) },
    },
    svg(
      "g",
      { transform: shift },
      svg("path", { d: SHIELD }),
      stamp(["faction", byId(report.warbands, id)?.faction ?? ""], [0, -1], 26),
    ),
  );
}

/** @param {Spot} spot */
export function translation([x, y]) {
  return `${x}px ${y}px`;
}
