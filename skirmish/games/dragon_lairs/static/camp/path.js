// The way through the campaign: its waypoints, and the chapter at hand.

import { art } from "/static/js/lib/art.js";
import { choose } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { aftermath } from "./aftermath.js";
import { byId, coins, control, crest, heading, itemTag, named, note, occasion } from "./parts.js";

/** @import { BattleAhead, BattleReport } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function path(camp) {
  const { battles, next, ahead } = camp.report;
  const stops = [
    ...battles.map((battle) => fought(camp, battle)),
    next && waypoint("now", mark(art("icon", "tent")), next.name, "At hand"),
    ...ahead.map(toCome),
  ];
  return el("ol", { class: "path", "aria-label": "The campaign's path" }, stops);
}

/** @param {import("./parts.js").Children} sign */
function mark(sign) {
  return el("span", { class: "mark" }, sign);
}

/**
 * @param {"fought" | "now" | "ahead"} kind
 * @param {Element} sign
 * @param {string} name
 * @param {import("./parts.js").Children} under
 */
function waypoint(kind, sign, name, under) {
  const words = [el("b", { title: name }, name), el("small", {}, under)];
  return el("li", { class: kind, "aria-current": kind === "now" && "step" }, sign, words);
}

/** @param {BattleAhead} stop */
function toCome({ number, names, certain }) {
  const under = !certain ? "If it comes to that" : "To come";
  return waypoint("ahead", mark(number), names.join(" or "), under);
}

/**
 * @param {Camp} camp
 * @param {BattleReport} battle
 */
function fought({ seat, report }, battle) {
  const { number, winner, winners, sides } = battle;
  const arms = winner ? crest(report, winner, byId(sides, winner)?.faction) : mark("=");
  const recall = () => recallBattle(report, battle);
  const signs = [
    control(`result ${number}`, arms, recall, { kind: "arms", name: `Result of battle ${number}` }),
    battle.reason !== "recorded" &&
      control(`replay ${number}`, art("icon", "play"), () => seat.replay(number), {
        kind: "replay",
        name: `Replay battle ${number}`,
        title: "Replay",
      }),
  ];
  const result = winner ? `Won by ${named(sides, winners)}` : "Drawn";
  return waypoint("fought", el("span", { class: "signs" }, signs), battle.name, result);
}

/**
 * @param {Camp["report"]} report
 * @param {BattleReport} battle
 */
export function recallBattle(report, { number, name }) {
  const close = { value: "", label: "Close", kind: "primary" };
  return choose(`Battle ${number}: ${name}`, aftermath(report, number), [close]);
}

/**
 * The story, and who fights whom for what.
 * @param {Camp} camp
 */
export function chapter({ report, mine }) {
  const { next } = report;
  if (!next) return null;
  const armies = next.armies.map((army) => {
    const allies = army.allies.length ? `With ${named(next.armies, army.allies)}. ` : "";
    const name = [army.name, army.id === mine?.id && el("small", { class: "dim" }, " (you)")];
    const aims = army.aims.join(", or ").replace(/, or ./g, (join) => join.toLowerCase());
    const under = [`${allies}${aims}.`, strengthBar(army.strength, next.armies)];
    return heading(crest(report, army.id, army.faction), name, under);
  });
  const items = (/** @type {string[]} */ ids) => ids.map((item) => itemTag(report, item));
  const rewards = next.rewards.map((it) =>
    note("laurel", [
      `For ${it.to === "slayers" ? "whoever slays a monster" : it.to}: `,
      it.coins > 0 && coins(it.coins),
      " ",
      ...items(it.items),
    ]),
  );
  const prizes =
    !report.single &&
    next.prizes.length > 0 &&
    note("laurel", ["At stake: ", ...items(next.prizes)]);
  return el(
    "section",
    { class: "card chapter", "aria-label": "The battle at hand" },
    !report.single &&
      el("div", { class: "eyebrow" }, occasion(report, report.league_round || next.number)),
    el("h2", {}, next.name),
    el("p", { class: "story" }, next.story),
    el("div", { class: "armies" }, armies),
    prizes,
    rewards,
  );
}

/**
 * An army's strength beside the strongest's (H8).
 * @param {number} strength
 * @param {{strength: number}[]} armies
 */
function strengthBar(strength, armies) {
  if (!strength) return null;
  const style = { "--share": strength / Math.max(...armies.map((it) => it.strength)) };
  const bar = el("span", { class: "meter", style });
  return el("div", { class: "strength" }, bar, `Strength ${strength}`);
}
