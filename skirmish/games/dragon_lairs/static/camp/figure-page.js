// A figure's page (P10): its profile with the source of each number, what it has, and its story.

import { art } from "/static/js/lib/art.js";
import { choose } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { decisionRow } from "./decisions.js";
import { experienceBar, pieceFacts, stars } from "./kit.js";
import { comparison, sources } from "./outlook.js";
import { byId, control, figureArt, heading, medal, occasion } from "./parts.js";

/** @import { FigurePage, MemberReport, RosterFigure } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/**
 * A figure's name, which opens its page. With something in hand, it aims that instead.
 * @param {Camp} camp
 * @param {MemberReport} figure
 */
export function pageLink(camp, figure) {
  const open = () => link.closest(".suited") || showPage(camp, figure);
  const link = control(`page ${figure.id}`, figure.name, open, { kind: "name" });
  return link;
}

/**
 * @param {Camp} camp
 * @param {MemberReport} figure
 */
async function showPage(camp, figure) {
  const page = await camp.seat.preview({ page: figure.id });
  if (document.querySelector("dialog[open]")) return;
  const own = camp.open ? byId(camp.offers?.roster ?? [], figure.id) : undefined;
  const buttons = [...(own ? commands(camp, own) : []), { value: "", label: "Close" }];
  const choice = await choose(
    figure.name,
    body(camp, figure, page),
    buttons.map((it) => (it.value ? it : { ...it, kind: "primary" })),
  );
  if (choice === "rename") await rename(camp, figure);
  if (choice === "dismiss") await camp.seat.answer({ dismiss: figure.id });
  if (choice === "rest") {
    await camp.seat.answer({ rest: { figure: figure.id, rests: own?.condition !== "resting" } });
  }
}

/**
 * @param {Camp} camp
 * @param {RosterFigure} figure
 */
function commands(camp, { role, can_rest, condition }) {
  const rest = condition === "resting" ? "Call back" : "Sit this battle out";
  return [
    { value: "rename", label: "Rename" },
    ...(can_rest ? [{ value: "rest", label: rest }] : []),
    ...(role === "hero" ? [] : [{ value: "dismiss", label: "Dismiss" }]),
  ];
}

/**
 * @param {Camp} camp
 * @param {MemberReport} figure
 * @param {FigurePage | null} page A guest who only watches gets none.
 */
function body(camp, figure, page) {
  const { report, offers } = camp;
  const wage = byId(offers?.roster ?? [], figure.id)?.wage;
  const career = [
    counted(figure.battles, "battle"),
    counted(figure.kills, "kill"),
    report.ranks.length > 0 && `${figure.xp} experience`,
    wage && `Wage ${wage}`,
  ];
  const titled = (/** @type {string} */ title, /** @type {HTMLElement[]} */ rows, kind = "") =>
    rows.length > 0 &&
    el("section", {}, el("h3", { class: "eyebrow" }, title), el("ul", { class: kind }, rows));
  const has = (page?.belongings ?? []).map(({ kind, id, name, words }) => {
    const piece = figure.kit.find((it) => it.item === id);
    const under = [...words, ...(piece ? pieceFacts(piece) : [])].join(" ");
    return el("li", {}, heading(medal(art(kind, id)), name, under));
  });
  const story = figure.story.map(({ battle, text }) =>
    el("li", {}, el("b", {}, battle ? occasion(camp.report, battle) : "At first"), " ", text),
  );
  const choices = (offers?.decisions ?? [])
    .filter((it) => camp.open && it.figure.id === figure.id)
    .map((it) => decisionRow(camp, it));
  const untold = el("li", { class: "flavour" }, "Nothing has been told yet.");
  return el(
    "div",
    { class: "figure-page" },
    heading(
      medal(figureArt(figure, page?.faction)),
      [figure.unit_name, stars(figure)],
      career.filter(Boolean).join(" · "),
      experienceBar(report, figure),
    ),
    choices.length > 0 && el("ul", { class: "decisions" }, choices),
    el(
      "div",
      { class: "leaves" },
      page && el("div", {}, sources(page.outlook), comparison(null, page.outlook, page.foe)),
      el(
        "div",
        {},
        titled("Has", has, "belongings"),
        titled("Story", story.length ? story : [untold], "history"),
      ),
    ),
  );
}

/**
 * @param {Camp} camp
 * @param {MemberReport} figure
 */
async function rename({ seat, offers }, { id, name }) {
  const limits = { maxlength: offers?.longest_name, required: true, autofocus: true };
  const field = el("input", { value: name, "aria-label": "Name", ...limits });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    field.closest("dialog")?.close("rename");
  }
  const asked = choose(`Rename ${name}`, el("form", { class: "camp-rename", onsubmit }, field), [
    { value: "", label: "Cancel" },
    { value: "rename", label: "Rename", kind: "primary" },
  ]);
  field.select();
  if ((await asked) && field.value.trim() && field.value !== name) {
    await seat.answer({ rename: { figure: id, name: field.value } });
  }
}
