// A league's page: the same for the organiser, a player and an onlooker, but for what each can do.

import { deadEnd } from "/static/js/game/cards.js";
import { Refused, call } from "/static/js/lib/api.js";
import { art, loadPackArt } from "/static/js/lib/art.js";
import { el, fill } from "/static/js/lib/dom.js";
import { backupsTab } from "./backups.js";
import { artifactsTab, logTab } from "./history.js";
import { League, pathsOf } from "./league.js";
import { nextStep } from "./next-step.js";
import { organiserCard } from "./organiser.js";
import { way } from "./parts.js";
import { roundTab } from "./round.js";
import { standingsTab } from "./standings.js";
import { warbandsTab } from "./warbands.js";

const PAIRINGS = { swiss: "Swiss", "round-robin": "Round-robin", challenge: "Challenges" };
const TABS = [
  { id: "round", name: "Round", icon: "sword", draw: roundTab },
  { id: "standings", name: "Standings", icon: "laurel", draw: standingsTab },
  { id: "warbands", name: "Warbands", icon: "shield", draw: warbandsTab },
  { id: "artifacts", name: "Artifacts", icon: "hoard", draw: artifactsTab },
  { id: "log", name: "Log", icon: "book", draw: logTab },
  { id: "backups", name: "Backups", icon: "lock", draw: backupsTab, isOrganisers: true },
];

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {League | null} */
let league = null;

/** A button that was redrawn while pressed would lose its click, so drawing waits. */
let pressed = false;
let overdue = false;
addEventListener("pointerdown", () => (pressed = true));
for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(release, () => {
    pressed = false;
    if (overdue) setTimeout(draw);
  });
}
addEventListener("hashchange", () => {
  draw();
  root.querySelector("[role=tablist]")?.scrollIntoView({ block: "nearest" });
});

function draw() {
  overdue = pressed;
  if (pressed || !league) return;
  const { own, report, isOrganiser } = league;
  const focused = document.activeElement?.getAttribute("data-focus");
  const card = own ? nextStep(league, own) : isOrganiser && organiserCard(league);
  const aside = card && el("aside", {}, standingIn(league), card);
  fill(root, masthead(league), el("main", { class: "camp" }, aside, el("div", {}, tabs(league))));
  document.title = `${report.name} · Skirmish`;
  const again = focused && root.querySelector(`[data-focus="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** @param {League} league */
function masthead(league) {
  const { name, pairing, rounds_planned: planned, winner, finished } = league.report;
  const { round, link } = league;
  const stage = finished
    ? `Won by ${winner ? league.name(winner) : "nobody"}`
    : round
      ? `Round ${round.number} of ${planned}`
      : "Not yet begun";
  const facts = `${stage} · ${round?.knock_out ? "Knock-out" : PAIRINGS[pairing]}`;
  const rules = { kind: "quiet", target: "_blank", "aria-label": "Rulebook", title: "Rulebook" };
  return el(
    "header",
    {},
    !link && way("/", art("icon", "home"), { kind: "quiet", "aria-label": "Home" }),
    el("div", {}, el("h1", {}, name), el("div", { class: "dim" }, facts)),
    way(league.connection.rulebook("dragon-lairs"), art("icon", "book"), rules),
  );
}

/** @param {League} league */
function standingIn({ link, own, page }) {
  const words = el("span", {}, "You act for this warband.");
  return !link && own && el("div", { class: "actions news acting" }, words, way(page, "Stop"));
}

/**
 * The address's fragment names the tab, so a reload keeps it.
 * @param {League} league
 */
function tabs(league) {
  const all = TABS.filter((it) => league.isOrganiser || !it.isOrganisers);
  const usual = league.report.finished ? all[1] : league.round ? all[0] : all[2];
  const current = all.find((it) => `#${it.id}` === location.hash) ?? usual;
  /** @param {number} at */
  function turnTo(at) {
    buttons[at % all.length].focus({ preventScroll: true });
    location.replace(`#${all[at % all.length].id}`);
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [at, last] = [all.indexOf(current), all.length - 1];
    const to = { ArrowRight: at + 1, ArrowLeft: at + last, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    turnTo(to);
  }
  const buttons = all.map((tab, at) => {
    const state = { "aria-selected": String(tab === current), tabindex: tab === current ? 0 : -1 };
    const own = { type: "button", role: "tab", "data-focus": `tab ${tab.id}` };
    const label = [art("icon", tab.icon), tab.name];
    return el("button", { ...own, ...state, onclick: () => turnTo(at) }, label);
  });
  return [
    el("div", { role: "tablist", "aria-label": "League", onkeydown }, buttons),
    el("div", { role: "tabpanel", "aria-label": current.name }, current.draw(league)),
  ];
}

/** @param {string} reason */
function shut(reason) {
  league = null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  root.className = "";
  fill(root, deadEnd(reason, Boolean(root.dataset.link)));
}

try {
  const { path } = pathsOf(root.dataset);
  const [state] = await Promise.all([call(path), loadPackArt(`${path}/art`)]);
  league = new League(root.dataset, state, draw);
  root.className = "league";
  draw();
  void league.follow().then(shut);
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  shut(error.message);
}
