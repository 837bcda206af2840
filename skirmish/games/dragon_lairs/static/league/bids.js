// The lots of the next auction, and a warband's sealed bids (U5).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { coins, control, effects, heading, medal, note, shelf, tag } from "../camp/parts.js";
import { actions, ask, labelled } from "./parts.js";

/** @import { League } from "./league.js" */
/** @import { LotReport, OwnReport } from "../routes/leagues/wire.js" */

const RULE =
  "Nobody sees your bid. When the next round opens, the highest wins and pays 10 over the " +
  "second, or its own bid if that is less. Keep the coins until then.";

/** @param {League} league */
export function lots(league) {
  const { own } = league;
  const cards = league.report.lots.map((lot) =>
    el(
      "article",
      { class: "card ware", "aria-label": `Lot: ${lot.name}` },
      heading(medal(art("item", lot.item)), lot.name, ["From ", coins(lot.opening)]),
      effects(lot.words),
      own && !league.standing(own.warband).withdrawn && bidding(league, own, lot),
    ),
  );
  return shelf("Sealed bids, opened with the next round", cards);
}

/** @type {(league: League, own: OwnReport, lot: LotReport) => HTMLElement} */
function bidding(league, own, lot) {
  const { item, name } = lot;
  const made = own.bids[item];
  if (own.barred[item] && !made) return note("lock", capital(own.barred[item]), "dim");
  const [verb, open] = [made ? "Change" : "Bid", () => askBid(league, own, lot)];
  const takeBack = () => league.attempt("bid", { item, coins: 0 });
  return actions(
    made > 0 && el("span", {}, "Your bid: ", coins(made)),
    made > own.coins && tag("More than you have yet", "bad"),
    control(`bid ${item}`, verb, open, { name: `${verb} for ${name}`, kind: "last" }),
    made > 0 && control(`unbid ${item}`, "Take back", takeBack),
  );
}

/** @type {(league: League, own: OwnReport, lot: LotReport) => void} */
function askBid(league, own, { item, name, opening }) {
  const value = own.bids[item] ?? opening;
  const amount = el("input", { type: "number", min: opening, value, required: true });
  const body = [el("p", {}, RULE), labelled(`Coins (you have ${own.coins})`, amount)];
  ask(`Bid for ${name}`, body, "Seal the bid", () =>
    league.send("bid", { item, coins: amount.valueAsNumber }),
  );
}
