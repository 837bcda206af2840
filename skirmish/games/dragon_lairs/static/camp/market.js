// Beside the roster: the stash, and all that can be bought (H3), borrowed or hired (P7).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { handle, receiver } from "./hand.js";
import { STASH } from "./held.js";
import { coins, control, shelf } from "./parts.js";
import { pieceHandle } from "./roster.js";
import { gearShelves, hireCard, recruitShelf } from "./shop.js";

/** @import { CampOffers, KitOffer } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

const ALL = "All";

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 */
export function market(camp, offers) {
  const stalls = Object.entries({
    Kit: kitShelves(camp, offers),
    Aid: aidShelves(camp, offers),
    Recruits: [recruitShelf(camp, offers)],
    Gear: gearShelves(camp, offers),
  }).filter(([, shelves]) => shelves.some(Boolean));
  const names = [ALL, ...stalls.map(([name]) => name)];
  const chosen = names.find((it) => it === camp.drafts.stall) ?? ALL;
  const filters = names.map((name) => {
    const show = () => {
      camp.drafts.stall = name;
      camp.redraw();
      document.querySelector(".camp .stalls")?.scrollTo(0, 0);
    };
    return control(`stall ${name}`, name, show, { "aria-pressed": String(name === chosen) });
  });
  const shown = stalls.flatMap(([name, shelves]) => ([ALL, name].includes(chosen) ? shelves : []));
  return el(
    "section",
    { class: "market", "aria-label": "Market" },
    offers.has_kit && stash(camp, offers),
    el("header", {}, el("h2", {}, "Market"), el("div", { class: "filters" }, filters)),
    el("div", { class: "stalls", tabindex: -1 }, shown),
  );
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 */
function stash(camp, offers) {
  const pieces = offers.pieces.filter((it) => !it.figure);
  const hint = el("span", { class: "flavour" }, "Empty. Drag kit onto a figure, or pick it up.");
  return el(
    "section",
    { class: "stash", "aria-label": "Stash", ...receiver(camp, STASH) },
    el("h2", { class: "eyebrow" }, "Stash"),
    pieces.length ? pieces.map((it) => pieceHandle(camp, it, "in the stash")) : hint,
  );
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 */
function kitShelves(camp, offers) {
  const tiles = (/** @type {(ware: KitOffer) => boolean} */ belongs) =>
    offers.market.filter(belongs).map((it) => tile(camp, offers, it, "market"));
  const common = Object.entries(camp.report.slot_names).map(([slot, name]) =>
    shelf(
      name,
      tiles((it) => it.left === null && offers.kinds[it.item].slots[0] === slot),
      "tiles",
    ),
  );
  const scarce = tiles((it) => it.left !== null);
  return [shelf("In this camp only", scarce, "tiles"), ...common];
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 */
function aidShelves(camp, offers) {
  const lent = offers.market.filter((it) => it.lendable).map((it) => tile(camp, offers, it, "aid"));
  const swords = offers.for_hire.map((it) => hireCard(camp, it));
  if (!offers.aid) return [];
  const words = [coins(offers.aid), " of aid is left, as the weaker side, for this battle alone."];
  return [
    el("p", { class: "news", "aria-label": "Aid" }, words),
    shelf("Hired swords", swords),
    shelf("On loan", lent, "tiles"),
  ];
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 * @param {KitOffer} ware
 * @param {"market" | "aid"} source
 */
function tile(camp, offers, { item, left, price }, source) {
  const { name, rarity, words } = offers.kinds[item];
  const dear = price > (source === "aid" ? offers.aid : offers.coins_left) ? "dear" : "";
  const stock = left !== null && (left > 1 ? `${left} ${rarity}` : rarity);
  const cost = `${price} ${source === "aid" ? "of aid" : "coins"}`;
  const label = [name, stock, cost].filter(Boolean).join(", ");
  return handle(
    camp,
    `${source} ${item}`,
    { class: `tile ${rarity} ${dear}`, title: words.join("\n"), "aria-label": label },
    el("span", { class: "slot" }, art("item", item)),
    el("span", {}, name, " "),
    el("span", { class: "terms" }, stock && el("small", {}, stock, " "), coins(price)),
  );
}
