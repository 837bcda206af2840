// A finished battle's story, for the result card.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { strengthChart, swatch } from "./chart.js";

/** @import { BattleStory, FigureStory, Luck, SideStory } from "../wire.js" */

/** @type {[heading: string, of: (figure: FigureStory) => number][]} */
const COLUMNS = [
  ["Dealt", (it) => it.dealt],
  ["Felled", (it) => it.felled],
  ["Took", (it) => it.taken],
];

/** @param {BattleStory} story */
export function drawStory({ turning_point, long_shot, sides }) {
  return el(
    "section",
    { class: "battle-story", "aria-label": "The story of the battle" },
    el(
      "div",
      { class: "course" },
      strengthChart(sides, turning_point?.round),
      el(
        "div",
        {},
        turning_point && moment(`Turning point: round ${turning_point.round}`, turning_point.words),
        long_shot && moment("Against the odds", long_shot),
      ),
    ),
    el("div", { class: "deeds" }, sides.map(sideColumn)),
    el(
      "details",
      { ontoggle: bringIntoView },
      el("summary", {}, "What each figure did and earned"),
      sides.map(figureTable),
    ),
  );
}

/** @param {Event} event */
function bringIntoView({ target }) {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: "start" });
}

/**
 * @param {string} heading
 * @param {string} words
 */
function moment(heading, words) {
  return [el("h2", { class: "eyebrow" }, heading), el("p", {}, words)];
}

/** @param {SideStory} side */
function sideColumn(side) {
  const { name, champion, luck } = side;
  return el(
    "div",
    {},
    el("h2", {}, swatch(side), name),
    champion && el("p", { class: "told" }, art("icon", "star"), el("span", {}, champion.words)),
    luck && luckLine(luck),
  );
}

/** @param {Luck} luck */
function luckLine({ verdict, words, better_than }) {
  const gauge = el("span", { class: "gauge", style: { "--luck": better_than } });
  return el(
    "p",
    { class: "told" },
    art("icon", "dice"),
    el("span", {}, el("b", {}, verdict), gauge, el("small", {}, words)),
  );
}

/** @param {SideStory} side */
function figureTable({ name, figures, luck }) {
  const headings = [name, ...COLUMNS.map(([heading]) => heading), "Outcome"];
  const row = (/** @type {FigureStory} */ figure) =>
    el(
      "tr",
      { class: figure.fell_in !== null && "fell" },
      el("th", { scope: "row" }, figure.name),
      COLUMNS.map(([, of]) => el("td", {}, of(figure) || "–")),
      el("td", {}, figure.outcome.join(" · ")),
    );
  const head = headings.map((it) => el("th", { scope: "col" }, it));
  const { hits, damage, expected_damage = 0 } = luck?.made ?? {};
  const told = `Its hits rolled ${damage} damage; the odds said ${Math.round(expected_damage)}.`;
  return el(
    "table",
    {},
    Boolean(hits) && el("caption", {}, told),
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, figures.map(row)),
  );
}
