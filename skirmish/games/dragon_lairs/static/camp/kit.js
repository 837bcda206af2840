// How pieces of kit, skills, injuries and experience are shown, wherever a figure is.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { itemTag, tag } from "./parts.js";

/** @import { CampaignReport, FigureReport, MemberReport, PieceReport } from "../wire.js" */

/**
 * @param {CampaignReport} report
 * @param {string[]} slots
 */
export function slotNames(report, slots) {
  return slots.map((it) => report.slot_names[it]).join(" and ");
}

/** @param {PieceReport} piece */
export function pieceFacts({ uses, counters, lent }) {
  return [
    ...(uses ? [`${uses.left} of ${uses.of} uses left`] : []),
    ...Object.entries(counters).map(([name, value]) => `${name} ${value}`),
    ...(lent ? ["Lent for this battle"] : []),
  ];
}

/**
 * A piece's icon, with its uses left or its first counter in the corner.
 * @param {PieceReport} piece
 */
export function pieceFace({ item, uses, counters }) {
  const number = uses?.left ?? Object.values(counters)[0];
  return [art("item", item), number !== undefined && el("small", {}, number)];
}

/** @param {PieceReport} piece */
export function pieceTag({ item, name }) {
  return tag([art("item", item), name]);
}

/** @param {MemberReport} figure */
export function stars({ rank }) {
  const label = { class: "stars", role: "img", "aria-label": `Rank ${rank}` };
  return rank > 0 && el("span", { ...label, title: `Rank ${rank}` }, "★".repeat(rank));
}

/**
 * The way from this rank to the next (P2).
 * @param {CampaignReport} report
 * @param {MemberReport} figure
 */
export function experienceBar({ ranks }, { xp, rank }) {
  if (!ranks.length) return null;
  const [from, to] = [ranks[rank - 1] ?? 0, ranks[rank]];
  const title = `Experience ${xp}${to ? `, rank ${rank + 1} at ${to}` : ""}`;
  const style = { "--share": to ? (xp - from) / (to - from) : 1 };
  return el("span", { class: "meter", role: "img", "aria-label": title, title, style });
}

/**
 * What sets a figure apart.
 * @param {CampaignReport} report
 * @param {FigureReport & {in_basket?: boolean}} figure
 */
export function marks(report, figure) {
  const mark = (/** @type {"skills" | "injuries"} */ kinds, /** @type {string} */ id) => {
    const { name, kind, words } = report[kinds][id];
    const colour = kind === "skill" ? "good" : kind === "scar" ? "brass" : "bad";
    const face = [art(kind === "skill" ? "skill" : "injury", id), name];
    return el("span", { class: `tag ${colour}`, title: words.join("\n") }, face);
  };
  return [
    figure.in_basket && tag("Recruit", "good"),
    figure.veteran && tag([art("icon", "star"), "Veteran"], "brass"),
    figure.condition === "wounded" && tag([art("icon", "heart"), "Wounded"], "bad"),
    figure.condition === "resting" && tag([art("icon", "sleep"), "Misses a battle"], "bad"),
    ...figure.skills.map((id) => mark("skills", id)),
    ...figure.injuries.map((id) => mark("injuries", id)),
    ...figure.carries.map((item) => itemTag(report, item)),
  ];
}
