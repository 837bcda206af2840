// The screen between battles. It is drawn afresh from the seat's state after every order; the
// tab, the focus, the scroll and anything half typed are all that it remembers.

import { el, fill } from "/static/js/lib/dom.js";
import { MapScreen } from "../map/screen.js";
import { seasonBar } from "../map/season-bar.js";
import { auction } from "./auction.js";
import { closing, fixtureClosing } from "./closing.js";
import { putDown, showHand } from "./hand.js";
import { marchBar } from "./march.js";
import { byId } from "./parts.js";
import { chapter, path } from "./path.js";
import { purse, putBack } from "./purse.js";
import { tabs } from "./tabs.js";
import { customs, tidings } from "./tidings.js";

/** @import { Seat } from "../types.js" */
/** @import { CampaignReport, MapReport } from "../wire.js" */
/** @import { Camp } from "./parts.js" */

/**
 * @param {HTMLElement} host
 * @param {Seat} seat
 */
export function createCamp(host, seat) {
  const root = el("div", { class: "camp" });
  /** @type {Record<string, string>} */
  let drafts = {};
  let occasion = "";
  /** @type {CampaignReport | null} The latest, since none is sent during a battle. */
  let report = null;
  const mapScreen = new MapScreen();
  fill(host, root);

  function draw() {
    const { campaign, camp: offers, question } = seat.state;
    report = campaign ?? report;
    if (!report) return;
    // Another player, battle or phase starts from a clean page.
    const now = [seat.state.seat, report.battles.length, report.season ?? report.phase].join();
    const scroll = now === occasion ? host.scrollTop : 0;
    if (now !== occasion) drafts = {};
    occasion = now;

    const mine = byId(report.warbands, seat.state.seat) ?? null;
    const open = Boolean(offers?.open) && question?.kind === "camp";
    const camp = { seat, report, offers, mine, open, drafts, redraw: draw };
    const focused = document.activeElement?.getAttribute("data-focus");
    const browsed = root.querySelector(".stalls")?.scrollTop ?? 0;
    const way = !report.single && !report.league_round && path(camp);
    if (report.map && !(report.next && question)) drawSeason(camp, report.map);
    else if (report.finished) fill(root, way, ended(camp));
    else fill(root, !report.map && way, pitched(camp), marchBar(camp));
    root.querySelector(".stalls")?.scrollTo(0, browsed);
    root.onkeydown = (event) => void (event.key === "Escape" && putDown(camp));
    showHand(camp);
    if (focused) refocus(root, focused);
    host.scrollTop = scroll;
  }

  /**
   * @param {Camp} camp
   * @param {MapReport} map
   */
  function drawSeason(camp, map) {
    const { finished } = camp.report;
    const { scene } = seat.state;
    const chosen = drafts.screen ?? (finished ? "camp" : "map");
    const onMap = chosen === "map" || Boolean(scene);
    const bar = seasonBar(camp, map, onMap);
    if (!onMap) return void fill(root, finished ? ended(camp) : pitched(camp), bar);
    mapScreen.draw(camp, map);
    // Left in its place, the map keeps its scroll.
    if (mapScreen.node.isConnected) return root.lastElementChild?.replaceWith(bar);
    fill(root, mapScreen.node, bar);
    mapScreen.centre();
  }

  return {
    draw,
    act: (/** @type {Seat["log"]} */ events) => mapScreen.act(events),
    asks: (/** @type {string} */ kind) => kind === "event",
    hasMap: () => Boolean(report?.map),
    destroy: () => root.remove(),
  };
}

/** @param {Camp} camp */
function pitched(camp) {
  const aside = el("aside", {}, chapter(camp), purse(camp), customs(camp));
  const news = [...tidings(camp), ...putBack(camp)];
  const main = el("div", { class: "camp-main" }, auction(camp), news, tabs(camp));
  const fitting = el("section", { class: "card fitting", "aria-label": "In hand", hidden: true });
  return el("div", { class: "camp-body" }, aside, main, fitting);
}

/** @param {Camp} camp */
function ended(camp) {
  const end = camp.report.league_round ? fixtureClosing : closing;
  return el("div", { class: "camp-end" }, end(camp), tabs(camp));
}

/**
 * Focus the control with this key, or if it is gone or disabled the tab at hand.
 * @param {HTMLElement} root
 * @param {string} key
 */
function refocus(root, key) {
  const control =
    root.querySelector(`[data-focus="${CSS.escape(key)}"]:not(:disabled)`) ??
    root.querySelector('[role="tab"][aria-selected="true"]');
  if (control instanceof HTMLElement || control instanceof SVGElement)
    control.focus({ preventScroll: true });
}
