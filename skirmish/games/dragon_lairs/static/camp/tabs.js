// The camp's tabs: which a seat has, and moving between them by click or arrow key.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { correctTab } from "./correct.js";
import { decisions } from "./decisions.js";
import { lairs } from "./lairs.js";
import { market } from "./market.js";
import { control } from "./parts.js";
import { printTab } from "./print.js";
import { ledger } from "./purse.js";
import { recordTab } from "./record.js";
import { rivals } from "./rivals.js";
import { roster } from "./roster.js";
import { trade } from "./trade.js";

/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
function tabsOf(camp) {
  const { report, offers, mine } = camp;
  const isHost = !camp.seat.state.guest;
  const hasRelics = !report.league_round || report.lairs.length + report.artifacts.length > 0;
  const company = report.warbands.length > 1;
  const others = () => [company && shops(camp) && trade(camp), rivals(camp)].flat();
  const all = [
    offers && { name: "Warband", icon: "tent", draw: warband },
    (company || !mine) && { name: mine ? "Rivals" : "Warbands", icon: "sword", draw: others },
    hasRelics && { name: report.lairs.length ? "Lairs" : "Artifacts", icon: "lair", draw: lairs },
    { name: "Ledger", icon: "book", draw: ledger },
    isHost && !report.league_round && { name: "Tabletop", icon: "dice", draw: tabletop },
  ];
  return all.flatMap((tab) => tab || []);
}

/** @param {Camp} camp */
function shops({ report, offers }) {
  if (report.map && !report.next) return Boolean(offers) && !report.finished;
  return Object.values(report.next?.sides ?? {}).includes(offers?.warband ?? "");
}

/** @param {Camp} camp */
function warband(camp) {
  const stalls = camp.offers && shops(camp) && market(camp, camp.offers);
  const kind = camp.offers?.has_kit ? "outfitting with-kit" : "outfitting";
  return [decisions(camp), el("div", { class: stalls && kind }, roster(camp), stalls)];
}

/**
 * All that is for a real table and its referee.
 * @param {Camp} camp
 */
function tabletop(camp) {
  const { single, finished } = camp.report;
  const pages = [
    { name: "Print", draw: printTab },
    ...(single || finished ? [] : [{ name: "Record", draw: recordTab }]),
    ...(single ? [] : [{ name: "Referee", draw: correctTab }]),
  ];
  const current = pages.find((it) => it.name === camp.drafts.tabletop) ?? pages[0];
  const buttons = pages.map(({ name }) => {
    const show = () => {
      camp.drafts.tabletop = name;
      camp.redraw();
    };
    return control(`tabletop ${name}`, name, show, {
      "aria-pressed": name === current.name || "false",
    });
  });
  return [pages.length > 1 && el("div", { class: "actions" }, buttons), current.draw(camp)];
}

/** @param {Camp} camp */
export function tabs(camp) {
  const all = tabsOf(camp);
  const current = all.find((tab) => tab.name === camp.drafts.tab) ?? all[0];

  /** @param {number} at */
  function show(at) {
    camp.drafts.tab = all[at % all.length].name;
    delete camp.drafts.held;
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
