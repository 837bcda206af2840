// The shop (E2): gear, artifacts and recruits, each on a card that says what it does.

import { art } from "/static/js/lib/art.js";
import { confirmed } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { capital, signed } from "/static/js/lib/words.js";
import * as parts from "./parts.js";

/** @import { ItemOffer, RecruitOffer } from "../wire.js" */

const { coins, control, effects, heading, medal, note, order, shelf, tag } = parts;

/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function shop(camp) {
  if (!camp.offers) return null;
  const { items, recruits, roster, roster_limit: limit } = camp.offers;
  const cards = (/** @type {(item: ItemOffer) => boolean} */ belongs) =>
    items.filter(belongs).map((item) => itemCard(camp, item));
  const stocked = (/** @type {ItemOffer} */ item) => !item.owned && item.price !== null;
  const units = recruits.map((unit) => recruitCard(camp, unit));
  return [
    shelf(
      "Gear",
      cards((it) => stocked(it) && !it.unique),
    ),
    shelf(`Recruits · ${roster.length} of ${limit} places filled`, units),
    shelf(
      "Artifacts",
      cards((it) => stocked(it) && it.unique),
      "wide",
    ),
    shelf(
      "Yours",
      cards((it) => it.owned),
      "wide",
    ),
    shelf(
      "Not for sale",
      cards((it) => !it.owned && !stocked(it)),
      "wide",
    ),
  ];
}

/**
 * @param {(ItemOffer | RecruitOffer) & {owned?: boolean}} ware An item or a recruit.
 * @param {SVGElement} emblem
 * @param {string} kind
 * @param {import("./parts.js").Children} body
 * @param {import("./parts.js").Children} buttons
 */
function card(ware, emblem, kind, body, buttons) {
  const locked = !ware.in_basket && !ware.owned && ware.locked;
  const price = ware.price !== null && !ware.owned && coins(ware.price);
  const state = ware.in_basket ? "chosen" : locked ? "locked" : "";
  return el(
    "article",
    { class: `card ware ${state}`, "aria-label": ware.name },
    heading(medal(emblem), ware.name, kind, price),
    body,
    el("p", { class: "flavour" }, ware.text),
    el("footer", {}, locked && note("lock", capital(locked)), buttons),
  );
}

/**
 * @param {Camp} camp
 * @param {ItemOffer} item
 */
function itemCard(camp, item) {
  const useless = !item.helps && note("warning", "It would help nobody in this army.", "bad");
  const kind = item.unique ? "Artifact" : "Gear";
  const body = [effects(item.words), useless];
  return card(item, art("item", item.id), kind, body, itemButtons(camp, item));
}

/**
 * @param {Camp} camp
 * @param {ItemOffer} item
 */
function itemButtons(camp, { id, name, ...item }) {
  const key = `item ${id}`;
  if (item.in_basket) {
    const back = order(camp, key, "Take back", { take_back: id }, { name: `Take back ${name}` });
    return [tag("In the basket", "good"), back];
  }
  if (item.sells_for !== null) {
    const sell = async () => {
      const terms = `The shop pays ${item.sells_for} coins. A sale is open, and final.`;
      if (await confirmed(`Sell ${name}?`, terms, "Sell")) await camp.seat.answer({ sell: id });
    };
    const label = `Sell for ${item.sells_for}`;
    return control(key, label, sell, { name: `${label}: ${name}`, disabled: !camp.open });
  }
  if (item.owned) return tag("Owned", "good");
  return !item.locked && order(camp, key, "Buy", { buy: id }, { name: `Buy ${name}` });
}

/**
 * @param {Camp} camp
 * @param {RecruitOffer} unit
 */
function recruitCard(camp, unit) {
  const { id, name, in_basket: count, locked } = unit;
  const profile = Object.entries(unit.profile).map(([stat, value]) => {
    const shown = typeof value === "number" && stat !== "health" ? signed(value) : value;
    return el("div", {}, el("dt", {}, capital(stat)), el("dd", {}, shown));
  });
  const back = { name: `Take back ${name}`, disabled: !count, repeats: true };
  const hire = { name: `Recruit ${name}`, disabled: Boolean(locked), title: locked, repeats: true };
  // Both are there from the start, so that neither moves between two quick clicks.
  const buttons = (count > 0 || !locked) && [
    order(camp, `back ${id}`, "Take back", { take_back: id }, back),
    order(camp, `recruit ${id}`, "Recruit", { recruit: id }, hire),
  ];
  const kind = capital(unit.role) + (count ? ` · ${count} joining` : "");
  const emblem = parts.figureArt({ unit: id, role: unit.role }, camp.mine?.faction);
  // The first of its words is the profile over again.
  const body = [el("dl", { class: "profile" }, profile), effects(unit.words.slice(1))];
  return card(unit, emblem, kind, body, buttons);
}
