// The seat's own figures (K2), unit by unit, with their slots, and the roll of its dead (P10).

import { gamePath } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { pageLink } from "./figure-page.js";
import { handle, receiver } from "./hand.js";
import { figuresOf } from "./held.js";
import { experienceBar, marks, pieceFace, pieceFacts, stars } from "./kit.js";
import * as parts from "./parts.js";

/** @import { CampOffers, MemberReport, PieceReport, RosterFigure } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

const { figureArt, heading, medal, order, shelf } = parts;

/** @param {Camp} camp */
export function roster(camp) {
  const { offers, mine } = camp;
  if (!offers || !mine) return null;
  const units = [...new Set(offers.roster.map((it) => it.unit))];
  const back = (/** @type {string} */ verb, /** @type {MemberReport} */ figure) => {
    const { id } = figure;
    const name = `${verb} ${figure.name}`;
    const button = order(camp, `keep ${id}`, verb, { take_back: id }, { name });
    return plaque(camp, figure, figure.unit_name, button);
  };
  const leaving = offers.dismissed.flatMap((id) => parts.byId(mine.figures, id) ?? []);
  const size = `Level ${mine.level} · ${offers.roster.length} of ${offers.roster_limit} figures`;
  return el(
    "div",
    { class: "muster" },
    el(
      "section",
      { class: "card roster", "aria-label": "Roster" },
      heading(parts.crest(camp.report, mine.id), mine.name, size, exportLink(camp)),
      units.map((unit) => unitRows(camp, offers, unit)),
    ),
    shelf(
      "Hired for this battle",
      offers.hired.map((it) => back("Send away", it)),
    ),
    shelf(
      "Leaving when you march",
      leaving.map((it) => back("Keep", it)),
    ),
    shelf(
      "The roll of the dead",
      mine.dead.map((it) => plaque(camp, it, `${it.unit_name} · ${counted(it.kills, "kill")}`)),
    ),
  );
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 * @param {string} unit
 */
function unitRows(camp, offers, unit) {
  const figures = figuresOf(offers, unit);
  const { unit_name: name } = figures[0];
  const title = el(
    "h4",
    { class: "eyebrow", ...receiver(camp, unit) },
    `${name} × ${figures.length}`,
    el("span", {}, "Fit them all"),
  );
  const rows = figures.map((it) => figureRow(camp, it, figures.length > 1 ? "" : name));
  return el("div", { class: "unit" }, figures.length > 1 && title, el("ul", {}, rows));
}

/**
 * @param {Camp} camp
 * @param {RosterFigure} figure
 * @param {string} unitName Where no heading gives it.
 */
function figureRow(camp, figure, unitName) {
  const { report, mine } = camp;
  const { id, name, health, full_health: full, kills } = figure;
  const facts = el(
    "div",
    { class: "facts dim" },
    experienceBar(report, figure),
    unitName && el("span", {}, unitName),
    el(
      "span",
      { title: "Health" },
      art("icon", "heart"),
      health < full ? `${health}/${full}` : full,
    ),
    kills > 0 && el("span", { title: "Kills" }, art("icon", "skull"), kills),
  );
  return el(
    "li",
    { class: `figure ${figure.condition}`, "aria-label": name, ...receiver(camp, id) },
    medal(figureArt(figure, mine?.faction)),
    el("div", {}, el("h3", {}, pageLink(camp, figure), stars(figure)), facts),
    el(
      "div",
      { class: "slots" },
      figure.slots.length > 0 &&
        Object.keys(report.slot_names).map((it) => slotOf(camp, figure, it)),
    ),
    el("div", { class: "tags" }, marks(report, figure)),
  );
}

/**
 * @param {Camp} camp
 * @param {RosterFigure} figure
 * @param {string} slot
 */
function slotOf(camp, figure, slot) {
  if (!figure.slots.includes(slot)) return el("span", { class: "slot lacking" });
  const piece = figure.kit.find((it) => it.slots.includes(slot));
  const title = camp.report.slot_names[slot];
  if (!piece) return el("span", { class: "slot empty", title }, art("slot", slot));
  if (piece.slots[0] === slot) return pieceHandle(camp, piece, `on ${figure.name}`);
  return el("span", { class: "slot taken", title: piece.name }, art("item", piece.item));
}

/**
 * @param {Camp} camp
 * @param {PieceReport} piece
 * @param {string} where
 */
export function pieceHandle(camp, piece, where) {
  const fresh = parts.byId(camp.offers?.pieces ?? [], piece.id)?.just_bought ? "fresh" : "";
  const title = [piece.name, ...pieceFacts(piece)].join(" · ");
  const face = pieceFace(piece);
  const name = [`${piece.name} ${where}`, face[1] && face[1].textContent]
    .filter(Boolean)
    .join(", ");
  const attributes = { class: `slot ${fresh}`, title, "aria-label": name };
  return handle(camp, `piece ${piece.id}`, attributes, face);
}

/**
 * @param {Camp} camp
 * @param {MemberReport} figure
 * @param {string} under
 * @param {HTMLElement} [action]
 */
function plaque(camp, figure, under, action) {
  const emblem = medal(figureArt(figure, camp.mine?.faction));
  const name = action ? figure.name : pageLink(camp, figure);
  return el("div", { class: "plaque" }, heading(emblem, name, under, action));
}

/** @param {Camp} camp */
function exportLink({ seat, mine }) {
  const owner = seat.state.guest
    ? /** @type {import("/static/js/game/seat.js").SeatClient} */ (seat).connection.path
    : `${gamePath(seat.state.name)}/seats/${encodeURIComponent(mine?.id ?? "")}`;
  const href = `/api/${owner}/warband`;
  const title = "Save it as a file, to bring into another campaign";
  const link = { class: "button quiet", href, download: true, "aria-label": "Export warband" };
  return el("a", { ...link, title }, art("icon", "scroll"), "Export");
}
