// Making an offer of coins, artifacts, kit and captives to another warband (K6, P5).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { byId, coinField, control, crest, heading, note } from "./parts.js";

/** @import { WarbandReport } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function trade(camp) {
  const { report, offers, mine, drafts } = camp;
  if (!offers || !mine) return null;
  const others = report.warbands.filter((it) => it !== mine);
  if (!report.warbands.some((it) => wares(camp, it).length)) {
    return note("scales", "Nobody has an artifact, kit or a captive to trade yet.", "dim");
  }
  const other = byId(others, drafts.partner) ?? others[0];
  const partners = others.map(({ id, name }) =>
    control(`partner ${id}`, name, () => amend(camp, "partner", id), {
      "aria-pressed": String(id === other.id),
    }),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [give, take] = [goods(camp, mine), goods(camp, other)];
    camp.seat.answer({ trade: { to: other.id, give, take } });
  };
  const sound = [mine, other].some((it) => chosen(camp, it).length);
  const hint = sound ? "They answer at once. A deal is final." : "Choose something besides coins.";
  const disabled = !camp.open || !sound;
  const send = { class: "button primary last", "data-focus": "offer", disabled };
  return [
    others.length > 1 && el("div", { class: "actions" }, partners),
    el(
      "form",
      { class: "card trade", "aria-label": "Trade", onsubmit },
      pan(camp, "You give", mine, offers.coins_left),
      art("icon", "scales"),
      pan(camp, "You get", other, other.coins),
      el("div", { class: "actions dim" }, hint, el("button", send, "Make the offer")),
    ),
    ...answers(camp),
  ];
}

/**
 * @param {Camp} camp
 * @param {string} key
 * @param {string} value
 */
function amend(camp, key, value) {
  camp.drafts[key] = value;
  camp.redraw();
}

/**
 * What a warband could part with.
 * @param {Camp} camp
 * @param {WarbandReport} warband
 */
function wares({ offers, report }, warband) {
  const items = warband.items
    .filter((id) => byId(offers?.items ?? [], id)?.tradable)
    .map((id) => ({ kind: "items", id, emblem: art("item", id), name: report.item_names[id] }));
  const pieces = [{ name: "stash", kit: warband.stash }, ...warband.figures].flatMap((holder) =>
    holder.kit
      .filter((it) => !it.lent)
      .map(({ id, item, name }) => ({
        kind: "pieces",
        id,
        emblem: art("item", item),
        name: `${name} (${holder.name})`,
      })),
  );
  const captives = report.warbands
    .flatMap((it) => it.captives)
    .filter((it) => it.captor === warband.id)
    .map(({ id, name }) => ({
      kind: "captives",
      id,
      emblem: art("icon", "lock"),
      name: `${name}, a captive`,
    }));
  return [...items, ...captives, ...pieces];
}

/**
 * @param {Camp} camp
 * @param {WarbandReport} warband
 */
function chosen(camp, warband) {
  return wares(camp, warband).filter((it) => camp.drafts[`${it.kind} ${it.id}`] === warband.id);
}

/**
 * What the offer as it stands takes from a warband.
 * @param {Camp} camp
 * @param {WarbandReport} warband
 */
function goods(camp, warband) {
  const [items, pieces, captives] = ["items", "pieces", "captives"].map((kind) =>
    chosen(camp, warband).flatMap((it) => (it.kind === kind ? it.id : [])),
  );
  return { coins: Number(camp.drafts[`coins ${warband.id}`] ?? 0), items, pieces, captives };
}

/**
 * One pan of the scales.
 * @param {Camp} camp
 * @param {string} title
 * @param {WarbandReport} warband
 * @param {number} most
 */
function pan(camp, title, warband, most) {
  const boxes = wares(camp, warband).map(({ kind, id, emblem, name }) => {
    const key = `${kind} ${id}`;
    const checked = camp.drafts[key] === warband.id;
    const onchange = () => amend(camp, key, checked ? "" : warband.id);
    const box = el("input", { type: "checkbox", "data-focus": key, checked, onchange });
    return el("label", {}, box, emblem, name);
  });
  const limits = { max: most, placeholder: 0, "aria-label": `Coins ${title.toLowerCase()}` };
  return el(
    "fieldset",
    { disabled: !camp.open, "aria-label": title },
    heading(crest(camp.report, warband.id), title, warband.name),
    boxes.length
      ? el("div", { class: "goods" }, boxes)
      : el("p", { class: "flavour" }, "Nothing but coins to trade."),
    el("label", {}, coinField(camp, `coins ${warband.id}`, limits), `of ${counted(most, "coin")}`),
  );
}

/**
 * This camp's offers and how they ended, the latest first.
 * @param {Camp} camp
 */
function answers({ seat }) {
  const ended = seat.log.flatMap((it) =>
    it.type === "trade" || it.type === "trade-declined" ? it : [],
  );
  return ended.reverse().map((it) => {
    const [icon, verdict] = it.type === "trade" ? ["check", "Agreed"] : ["close", "Declined"];
    return note(icon, `${verdict}. ${it.words}`, "news");
  });
}
