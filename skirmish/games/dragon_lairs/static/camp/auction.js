// The auction (E11): the lot, the bids so far and the seat's turn to speak. Afterwards, its result.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { slotNames } from "./kit.js";
import {
  byId,
  coinField,
  coins,
  control,
  crest,
  effects,
  heading,
  medal,
  named,
  note,
} from "./parts.js";
import { tryOn } from "./shop.js";

/** @import { AuctionDetail } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

const BIDS_SHOWN = 4;

/** @param {Camp} camp */
export function auction(camp) {
  const { auction: lot, warbands } = camp.report;
  if (!lot) return results(camp);
  const price = el(
    "div",
    { class: "going", role: "status" },
    el("div", { class: "eyebrow" }, lot.leader ? named(warbands, [lot.leader]) : "Opening at"),
    coins(lot.leader ? lot.bid : lot.least),
  );
  const trial =
    camp.offers &&
    (camp.offers.kinds[lot.item] ?? byId(camp.offers.items, lot.item)?.changes_odds) &&
    tryOn(camp, lot.item, lot.name);
  const about = [effects(lot.words), el("p", { class: "flavour" }, lot.text), trial];
  const slots = slotNames(camp.report, lot.slots);
  const rarity = lot.unique ? "Artifact" : slots && "Rare piece";
  const kind = ["At auction", rarity, slots].filter(Boolean).join(" · ");
  return el(
    "section",
    { class: "card auction", "aria-label": "Auction" },
    heading(medal(art("item", lot.item)), lot.name, [art("icon", "hammer"), " ", kind], price),
    el("div", { class: "lot" }, el("div", {}, about), bids(camp, lot.item)),
    camp.seat.state.question?.kind === "auction"
      ? bidForm(camp)
      : note("hammer", `Waiting for ${named(warbands, lot.bidders.slice(0, 1))} to bid.`),
  );
}

/**
 * @param {Camp} camp
 * @param {string} item
 */
function bids({ seat, report }, item) {
  const lines = seat.log
    .filter((it) => it.type === "bid" || it.type === "bid-passed")
    .filter((it) => it.item === item)
    .slice(-BIDS_SHOWN)
    .map((it) => {
      const { warband } = it;
      const name = el("span", {}, named(report.warbands, [warband]));
      return el(
        "li",
        {},
        crest(report, warband),
        name,
        it.type === "bid" ? coins(it.coins) : "Passed",
      );
    });
  const none = el("li", { class: "flavour" }, "No bids yet.");
  return el("ol", { class: "bids", "aria-label": "Bids" }, lines.length ? lines : none);
}

/** @param {Camp} camp */
function bidForm(camp) {
  const { seat } = camp;
  const { item, least, most } = /** @type {AuctionDetail} */ (seat.state.question?.detail);
  const limits = { min: least, max: most, placeholder: `${least}–${most}`, required: true };
  const amount = coinField(camp, `bid ${item} ${least}`, { ...limits, "aria-label": "Your bid" });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    seat.answer({ bid: amount.valueAsNumber });
  }
  return el(
    "form",
    { class: "actions", onsubmit },
    el("b", { class: "bidder" }, `${camp.mine?.name} to bid`),
    control("bid", `Bid ${least}`, () => seat.answer({ bid: least }), { kind: "primary" }),
    el("span", { class: "dim" }, "or"),
    amount,
    el("button", { class: "button", "data-focus": "bid more" }, "Bid this"),
    control("pass", "Pass", () => seat.answer({ pass: true }), {
      kind: "last",
      title: "Leave this auction for good",
    }),
  );
}

/** @param {Camp} camp */
function results({ seat, report }) {
  const lines = seat.log.flatMap((it) => {
    if (it.type === "unsold") return [it.words];
    if (it.type !== "ledger" || it.reason !== "auction") return [];
    const buyer = named(report.warbands, [it.warband]);
    return [`Sold to ${buyer} for ${-it.coins} coins: ${report.item_names[it.item ?? ""]}.`];
  });
  return lines.length > 0 && note("hammer", lines.join(" "), "news");
}
