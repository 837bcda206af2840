// The card for what is in hand (H7): what it does, whom it is for, what it would change, and its price.

import { art } from "/static/js/lib/art.js";
import { el, fill } from "/static/js/lib/dom.js";
import { capital, counted } from "/static/js/lib/words.js";
import { STASH, deal, figuresOf, suits } from "./held.js";
import { pieceFacts, slotNames } from "./kit.js";
import { comparison } from "./outlook.js";
import { coins, control, effects, heading, medal, note } from "./parts.js";

/** @import { CampOffers, CampOrder, Fitting, OwnPiece } from "../wire.js" */
/** @typedef {import("./held.js").Held} Held */
/** @typedef {import("./parts.js").Camp} Camp */
/** @typedef {{changed: () => void, putDown: () => void}} Hand */

/**
 * @param {HTMLElement} panel
 * @param {Camp} camp
 * @param {Held | null} thing
 * @param {Hand} hand
 */
export function drawFitting(panel, camp, thing, hand) {
  const { offers, drafts } = camp;
  panel.hidden = !thing;
  if (!thing || !offers) {
    delete panel.dataset.held;
    return void fill(panel);
  }
  if (panel.dataset.held !== thing.key) {
    panel.dataset.held = thing.key;
    fill(panel, frame(camp, offers, thing, hand));
  }
  const [menu, change, terms] = ["select", ".change", ".terms"].map((it) =>
    panel.querySelector(it),
  );
  const target = drafts.target ?? STASH;
  if (menu instanceof HTMLSelectElement) menu.value = target;
  if (!change || !terms) return;
  // Drawn at once, so that Tab finds it. The price of a whole unit's comes with the odds.
  const button = dealButton(camp, thing, target, hand);
  fill(terms, button);
  change.setAttribute("aria-busy", "true");
  const { source, kind, piece } = thing;
  const trial = { target: target || null, item: kind.id, piece: piece?.id, aid: source === "aid" };
  camp.seat.preview({ fitting: trial }).then((fitting) => {
    if (drafts.held !== thing.key || (drafts.target ?? STASH) !== target) return;
    change.removeAttribute("aria-busy");
    fill(change, fitting && changes(fitting));
    if (!button || !fitting) return;
    button.disabled ||= Boolean(fitting.locked);
    if (fitting.price !== null) {
      const count = fitting.count > 1 ? ` ${fitting.count}` : "";
      fill(button, `${source === "aid" ? "Borrow" : "Buy"}${count} for `, coins(fitting.price));
    }
  });
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 * @param {Held} thing
 * @param {Hand} hand
 */
function frame(camp, offers, thing, hand) {
  const { kind, piece } = thing;
  const close = control("put down", art("icon", "close"), hand.putDown, {
    kind: "quiet",
    name: "Put it down",
  });
  const facts = [slotNames(camp.report, kind.slots), ...(piece ? pieceFacts(piece) : [])];
  return [
    heading(medal(art("item", kind.id)), kind.name, facts.filter(Boolean).join(" · "), close),
    el(
      "div",
      { class: "about" },
      effects(kind.words),
      el("p", { class: "flavour" }, kind.text),
      el("div", { class: "change", "aria-live": "polite" }),
    ),
    el(
      "footer",
      {},
      targetMenu(camp, offers, thing, hand),
      el("div", { class: "terms" }),
      piece && el("div", { class: "actions" }, pieceButtons(camp, piece, hand)),
    ),
  ];
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 * @param {Held} thing
 * @param {Hand} hand
 */
function targetMenu(camp, offers, thing, hand) {
  const targets = [...new Set(offers.roster.map((it) => it.unit))].flatMap((unit) => {
    const figures = figuresOf(offers, unit);
    const all = [unit, `Every ${figures[0].unit_name} (${figures.length})`];
    const each = figures.map((it) => [it.id, `${it.name}, ${it.unit_name}`]);
    return figures.length > 1 ? [all, ...each] : each;
  });
  const options = [...targets, [STASH, "The stash"]]
    .filter(([target]) => suits(camp, thing, target))
    .map(([value, label]) => el("option", { value }, label));
  if (!options.length) return note("warning", "Nobody here can use it.", "bad");
  const menu = el("select", { "aria-label": "For", "data-focus": "for" }, options);
  menu.onchange = () => {
    camp.drafts.target = menu.value;
    hand.changed();
  };
  return menu;
}

/** @param {Fitting} fitting */
function changes({ before, after, foe, displaced, locked, name, count }) {
  const others = count > 1 ? ` and ${counted(count - 1, "other")}` : "";
  return [
    before && el("h4", { class: "eyebrow" }, `On ${name}${others}`),
    before && comparison(before, after ?? before, foe),
    displaced.length > 0 && note("undo", `Takes the place of ${displaced.join(" and ")}.`),
    locked && note("lock", capital(locked), "bad"),
  ];
}

/**
 * @param {Camp} camp
 * @param {Hand} hand
 * @param {string} label
 * @param {CampOrder} reply
 * @param {string} [kind]
 */
function closingOrder(camp, hand, label, reply, kind) {
  const give = () => {
    hand.putDown();
    return camp.seat.answerNext(reply);
  };
  return control(label, label, give, { kind, disabled: !camp.open });
}

/**
 * @param {Camp} camp
 * @param {Held} thing
 * @param {string} target
 * @param {Hand} hand
 */
function dealButton(camp, thing, target, hand) {
  const reply = suits(camp, thing, target) && deal(thing, target);
  if (!reply) return null;
  const label = reply.buy ? "Buy" : target === STASH ? "Put it in the stash" : "Hand it over";
  return closingOrder(camp, hand, label, reply, "primary");
}

/**
 * @param {Camp} camp
 * @param {OwnPiece} piece
 * @param {Hand} hand
 */
function pieceButtons(camp, { id, figure, just_bought, sells_for }, hand) {
  return [
    figure && closingOrder(camp, hand, "Take off", { equip: { item: id, figure: null } }),
    just_bought
      ? closingOrder(camp, hand, "Put back", { take_back: id })
      : closingOrder(camp, hand, `Sell for ${sells_for}`, { sell: id }),
  ];
}
