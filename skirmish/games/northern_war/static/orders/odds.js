// The exact spread of losses as a histogram, and the odds of a melee.

import { el } from "/static/js/lib/dom.js";
import { counted, percent } from "/static/js/lib/words.js";

/** @import { LossOdds, MeleeOdds } from "../wire.js" */

const ROOMY = 11; // With more bars than this, only some are labelled.

/**
 * @param {LossOdds} told A spread, as the server gives it.
 * @param {string} title
 * @param {string} [kind]
 */
function histogram({ dice, spread, mean, notes }, title, kind = "") {
  /** @type {Map<number, number>} */
  const chances = new Map(spread);
  const [most, tallest] = [Math.max(...chances.keys()), Math.max(...chances.values())];
  const every = Math.ceil((most + 1) / ROOMY);
  const bars = Array.from({ length: most + 1 }, (_, count) => {
    const chance = chances.get(count) ?? 0;
    const label = `${count}: ${percent(chance)}`;
    const shown =
      chance > 0 && (every === 1 || count === spread.find((it) => it[1] === tallest)?.[0]);
    return el(
      "li",
      { "aria-label": label, title: label, style: { "--share": chance / tallest } },
      el("small", {}, shown && percent(chance)),
      el("i", { class: chance ? null : "never" }),
      el("b", {}, count % every === 0 && count),
    );
  });
  return el(
    "figure",
    { class: `spread ${kind}` },
    el(
      "figcaption",
      {},
      el("b", {}, title),
      el("span", {}, `${counted(dice, "die", "dice")}, mean ${mean.toFixed(1)}`),
    ),
    el("ol", {}, bars),
    el("p", {}, notes.join(" · ")),
  );
}

/** @param {MeleeOdds} melee */
function meleeOdds(melee) {
  /** @type {[string, number][]} */
  const outcomes = [
    ["Win", melee.win],
    ["Tie", melee.tie],
    ["Lose", melee.lose],
  ];
  const shares = outcomes.map(([name, chance]) =>
    el("i", { class: name.toLowerCase(), style: { "flex-grow": chance } }),
  );
  const words = outcomes.map(([name, chance]) => el("b", {}, `${name} ${percent(chance)}`));
  const defence =
    melee.defence &&
    `A volley in defence would first cost ${melee.defence.mean.toFixed(1)} on average (N23).`;
  return [
    el("div", { class: "outcomes" }, words),
    el("div", { class: "shares" }, shares),
    histogram(melee.ours, "Their losses"),
    histogram(melee.theirs, "Our losses", "ours"),
    el("p", {}, "Before any volley or counter-attack. ", defence),
  ];
}

/**
 * A card of all that some choices risk. Those that would show the same are shown once.
 * @param {import("./choices.js").Choice[]} choices
 */
export function oddsCard(choices) {
  const fight = choices.find((it) => it.melee);
  const shots = choices.filter((it) => (it.spread || it.walls) && !it.melee);
  const parts = [
    fight?.melee && [
      el("h3", {}, `Melee at the ${fight.melee.arc} of ${fight.melee.target}`),
      fight.extra && el("p", {}, "If a die shows 4-6 for the extra cell: 50% (N14)."),
      ...meleeOdds(fight.melee),
    ],
    ...shots.map(({ spread, walls, label }) => [
      el("h3", {}, label),
      spread && histogram(spread, "Figures lost"),
      walls && histogram(walls, "Hits on the walls"),
    ]),
  ].filter(Array.isArray);
  const sections = parts.map((it) => el("div", {}, it));
  return parts.length ? el("section", { class: "card", "aria-label": "Odds" }, sections) : null;
}
