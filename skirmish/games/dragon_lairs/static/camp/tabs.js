// The camp's tabs: which a seat has, and moving between them by click or arrow key.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { bearers } from "./bearers.js";
import { correctTab } from "./correct.js";
import { lairs } from "./lairs.js";
import { printTab } from "./print.js";
import { ledger } from "./purse.js";
import { recordTab } from "./record.js";
import { rivals } from "./rivals.js";
import { roster } from "./roster.js";
import { shop } from "./shop.js";
import { trade } from "./trade.js";

/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
function tabsOf(camp) {
  const { report, offers, mine } = camp;
  const shops = offers && Object.values(report.next?.sides ?? {}).includes(offers.warband);
  const company = report.warbands.length > 1;
  const host = !camp.seat.state.guest;
  const all = [
    shops && { name: "Shop", icon: "coins", draw: shop },
    offers && { name: "Roster", icon: "shield", draw: roster },
    shops && { name: "Bearers", icon: "flag", draw: bearers },
    shops && company && { name: "Trade", icon: "scales", draw: trade },
    (company || !mine) && { name: mine ? "Rivals" : "Warbands", icon: "sword", draw: rivals },
    { name: report.lairs.length ? "Lairs" : "Artifacts", icon: "lair", draw: lairs },
    { name: "Ledger", icon: "book", draw: ledger },
    host && !report.single && !report.finished && { name: "Record", icon: "dice", draw: recordTab },
    host && !report.single && { name: "Referee", icon: "scales", draw: correctTab },
    host && { name: "Print", icon: "book", draw: printTab },
  ];
  return all.flatMap((tab) => tab || []);
}

/** @param {Camp} camp */
export function tabs(camp) {
  const all = tabsOf(camp);
  const current = all.find((tab) => tab.name === camp.drafts.tab) ?? all[0];

  /** @param {number} at */
  function show(at) {
    camp.drafts.tab = all[at % all.length].name;
    buttons[at % all.length].focus({ preventScroll: true });
    camp.redraw();
    document.querySelector(".camp [role=tabpanel]")?.firstElementChild?.scrollIntoView({
      block: "nearest",
    });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [at, last] = [all.indexOf(current), all.length - 1];
    const to = { ArrowRight: at + 1, ArrowLeft: at + last, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    show(to);
  }

  const buttons = all.map((tab, at) => {
    const state = { "aria-selected": String(tab === current), tabindex: tab === current ? 0 : -1 };
    const own = { type: "button", role: "tab", "data-focus": `tab ${tab.name}` };
    const label = [art("icon", tab.icon), tab.name];
    return el("button", { ...own, ...state, onclick: () => show(at) }, label);
  });
  const top = el("div", { class: "panel-top" });
  return [
    el("div", { role: "tablist", "aria-label": "Camp", onkeydown }, buttons),
    el("div", { role: "tabpanel", "aria-label": current.name }, top, current.draw(camp)),
  ];
}
