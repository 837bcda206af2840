// The shop (E2): gear, artifacts and recruits, each on a card that says what it does.

import { art } from "/static/js/lib/art.js";
import { confirmed } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { capital, signed } from "/static/js/lib/words.js";
import { handle } from "./hand.js";
import * as parts from "./parts.js";

/** @import { BearerChoice, CampOffers, ItemOffer, RecruitOffer } from "../wire.js" */

const { byId, coins, control, effects, heading, medal, note, order, shelf, tag } = parts;

/** @typedef {import("./parts.js").Camp} Camp */

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 */
export function gearShelves(camp, { items }) {
  const stocked = (/** @type {ItemOffer} */ item) => !item.owned && item.price !== null;
  /** @type {Record<string, (item: ItemOffer) => boolean>} */
  const shelves = {
    "For the whole army": (it) => stocked(it) && !it.unique,
    Yours: (it) => it.owned,
    Artifacts: (it) => stocked(it) && it.unique,
    "Not for sale": (it) => !it.owned && !stocked(it),
  };
  return Object.entries(shelves).map(([title, belongs]) =>
    shelf(
      title,
      items.filter(belongs).map((item) => itemCard(camp, item)),
    ),
  );
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 */
export function recruitShelf(camp, { recruits, roster, roster_limit: limit }) {
  const cards = recruits.map((unit) => recruitCard(camp, unit));
  return shelf(`Recruits · ${roster.length} of ${limit} places filled`, cards);
}

/**
 * @param {(ItemOffer | RecruitOffer) & {owned?: boolean}} ware An item or a recruit.
 * @param {Element} emblem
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
    heading(emblem, ware.name, kind, price),
    body,
    el("p", { class: "flavour" }, ware.text),
    locked && note("lock", capital(locked), "dim"),
    el("footer", {}, buttons),
  );
}

/**
 * @param {Camp} camp
 * @param {ItemOffer} item
 */
function itemCard(camp, item) {
  const useless = !item.helps && note("warning", "It would help nobody in this army.", "bad");
  const kind = item.unique ? "Artifact" : "Gear";
  const borne = camp.offers?.bearers.find((it) => it.item === item.id);
  const body = [effects(item.words), useless, borne && bearerMenu(camp, borne)];
  const buttons = [item.changes_odds && tryOn(camp, item.id, item.name), itemButtons(camp, item)];
  return card(item, medal(art("item", item.id)), kind, body, buttons);
}

/**
 * Picks up what is not kit, to see its odds, or to give it to a bearer.
 * @param {Camp} camp
 * @param {string} id
 * @param {string} name
 */
export function tryOn(camp, id, name) {
  const attributes = { class: "button quiet try", "aria-label": `Odds with ${name}` };
  return handle(camp, `item ${id}`, attributes, art("icon", "dice"), "Odds");
}

/**
 * Who carries it into battle (K6).
 * @param {Camp} camp
 * @param {BearerChoice} borne
 */
function bearerMenu(camp, { item, name, figure, choices }) {
  if (!choices.length) return note("warning", "Nobody here can bear it.", "bad");
  const options = choices
    .flatMap((id) => byId(camp.offers?.roster ?? [], id) ?? [])
    .map((it) => {
      const label = `Borne by ${it.name} (${it.unit_name}, health ${it.health})`;
      return el("option", { value: it.id, selected: it.id === figure }, label);
    });
  const menu = el(
    "select",
    { "aria-label": `Bearer of ${name}`, "data-focus": `bearer ${item}`, disabled: !camp.open },
    el("option", { value: "" }, "Leave it in camp"),
    options,
  );
  menu.addEventListener("change", async () => {
    const taken = await camp.seat.answer({ equip: { item, figure: menu.value || null } });
    if (!taken) camp.redraw();
  });
  return menu;
}

/**
 * @param {Camp} camp
 * @param {ItemOffer} item
 */
function itemButtons(camp, { id, name, ...item }) {
  const key = `buy ${id}`;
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
  const back = { name: `Take back ${name}`, disabled: !count, repeats: true };
  const hire = { name: `Recruit ${name}`, disabled: Boolean(locked), title: locked, repeats: true };
  // Both are there from the start, so that neither moves between two quick clicks.
  const buttons = (count > 0 || !locked) && [
    order(camp, `back ${id}`, "Take back", { take_back: id }, back),
    order(camp, `recruit ${id}`, "Recruit", { recruit: id }, hire),
  ];
  return unitCard(camp, unit, count ? ` · ${count} joining` : "", buttons);
}

/**
 * A hired sword (P7).
 * @param {Camp} camp
 * @param {RecruitOffer} unit
 */
export function hireCard(camp, unit) {
  const { id, name, locked } = unit;
  const hire = !locked && order(camp, `hire ${id}`, "Hire", { hire: id }, { name: `Hire ${name}` });
  return unitCard(camp, unit, "", hire);
}

/**
 * @param {Camp} camp
 * @param {RecruitOffer} unit
 * @param {string} remark
 * @param {import("./parts.js").Children} buttons
 */
function unitCard(camp, unit, remark, buttons) {
  const profile = Object.entries(unit.profile).map(([stat, value]) => {
    const shown = typeof value === "number" && stat !== "health" ? signed(value) : value;
    return el("div", {}, el("dt", {}, capital(stat)), el("dd", {}, shown));
  });
  const emblem = medal(parts.figureArt({ unit: unit.id, role: unit.role }, camp.mine?.faction));
  // The first of its words is the profile over again.
  const body = [el("dl", { class: "profile" }, profile), effects(unit.words.slice(1))];
  return card(unit, emblem, capital(unit.role) + remark, body, buttons);
}
