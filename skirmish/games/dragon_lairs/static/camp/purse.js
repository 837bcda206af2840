// A warband's money: this camp's comings and goings, and the whole ledger.

import { el } from "/static/js/lib/dom.js";
import { capital, signed } from "/static/js/lib/words.js";
import { byId, coins, control, note, nothing, table } from "./parts.js";

/** @import { CampOffers, CampaignReport } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/**
 * @param {CampaignReport} report
 * @param {string} warband
 */
function linesOf(report, warband) {
  return report.ledger.filter((line) => line.warband === warband);
}

/**
 * What lies in the basket, as lines of a bill.
 * @param {CampOffers} offers
 */
export function basket(offers) {
  return [...offers.items, ...offers.recruits]
    .filter((it) => it.in_basket)
    .map(({ name, price, in_basket }) => {
      const count = Number(in_basket);
      return { note: count > 1 ? `${count} × ${name}` : name, coins: -(price ?? 0) * count };
    });
}

/**
 * What a trade or a correction has taken out of the basket.
 * @param {Camp} camp
 */
export function putBack({ seat }) {
  return seat.log
    .filter((it) => it.type === "basket")
    .filter((it) => it.forced && it.chapter === seat.state.chapter)
    .map((it) => note("warning", it.words, "news"));
}

/**
 * Lines with the same words, as one. Those that undo each other are left out.
 * @param {{note: string, coins: number}[]} lines
 */
function summed(lines) {
  /** @type {Map<string, number>} */
  const sums = new Map();
  for (const line of lines) sums.set(line.note, (sums.get(line.note) ?? 0) + line.coins);
  return [...sums].filter(([, sum]) => sum);
}

/** @param {Camp} camp */
export function purse({ report, offers, mine, seat }) {
  if (!offers || !mine) return null;
  const lines = linesOf(report, mine.id)
    .filter((line) => line.battle === report.battles.length + 1)
    .map((line) => (line.item && offers.kinds[line.item] ? { ...line, note: "Kit" } : line));
  const brought = lines.reduce((sum, line) => sum - line.coins, offers.coins);
  const row = (/** @type {string} */ what, /** @type {string | number | Node} */ amount) =>
    el("div", {}, el("dt", {}, what), el("dd", { class: "number" }, amount));
  const levy = seat.log.filter((it) => it.type === "levy").find((it) => it.warband === mine.id);
  return el(
    "section",
    { class: "purse", "aria-label": "Purse" },
    el("h2", { class: "eyebrow" }, "Purse"),
    el(
      "dl",
      {},
      brought !== 0 && row("Brought forward", brought),
      summed([...lines, ...basket(offers)]).map(([what, sum]) => row(capital(what), signed(sum))),
      offers.wages > 0 && row("Wages kept back", signed(-offers.wages)),
      row("Left", coins(offers.coins_left)),
    ),
    levy && note("flag", `The levy brings ${levy.figures.length} foot, free of charge.`),
  );
}

/** @param {Camp} camp */
export function ledger(camp) {
  const { report, mine, drafts } = camp;
  const whose = byId(report.warbands, drafts.ledger) ?? mine ?? report.warbands[0];
  const choices = report.warbands.map(({ id, name }) => {
    const show = () => {
      drafts.ledger = id;
      camp.redraw();
    };
    return control(`ledger ${id}`, name, show, { "aria-pressed": String(id === whose.id) });
  });
  const lines = linesOf(report, whose.id);
  // A league's fixture has only its own round's lines.
  const round = report.league_round;
  let balance = round && lines.reduce((sum, line) => sum - line.coins, whose.coins);
  const rows = lines.map((line) => [
    round || line.battle,
    capital(line.note),
    line.coins ? el("span", { class: line.coins > 0 ? "good" : "bad" }, signed(line.coins)) : "",
    (balance += line.coins),
  ]);
  return [
    choices.length > 1 && el("div", { class: "actions" }, choices),
    rows.length
      ? el(
          "div",
          { class: "card" },
          table([round ? "Round" : "Battle", "Entry", "#Coins", "#Balance"], rows),
        )
      : nothing("book", "Nothing has been entered yet."),
  ];
}
