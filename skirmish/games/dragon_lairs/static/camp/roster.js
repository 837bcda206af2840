// The seat's own figures (K2, K3): how each fares, renaming and dismissing, and the dead.

import { gamePath } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { choose } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import * as parts from "./parts.js";

/** @import { CampaignReport, FigureReport, MemberReport } from "../wire.js" */

const { control, figureArt, heading, itemTag, medal, order, shelf, table, tag } = parts;

/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function roster(camp) {
  const { offers, mine } = camp;
  if (!offers || !mine) return null;
  const rows = offers.roster.map((figure) => [
    heading(medal(figureArt(figure, mine.faction)), figure.name, figure.unit_name),
    el("div", { class: "tags" }, marks(camp.report, figure)),
    figure.health < figure.full_health ? `${figure.health}/${figure.full_health}` : figure.health,
    figure.kills,
    figure.battles,
    camp.open && buttons(camp, figure),
  ]);
  const leaving = offers.dismissed
    .flatMap((id) => parts.byId(mine.figures, id) ?? [])
    .map((figure) => {
      const { id } = figure;
      const name = `Keep ${figure.name}`;
      const keep = order(camp, `keep ${id}`, "Keep", { take_back: id }, { name });
      return plaque(figure, mine.faction, figure.unit_name, keep);
    });
  const dead = mine.dead.map((it) =>
    plaque(it, mine.faction, `${it.unit_name} · ${counted(it.kills, "kill")}`),
  );
  const size = `Level ${mine.level} · ${offers.roster.length} of ${offers.roster_limit} figures`;
  return [
    el(
      "section",
      { class: "card roster" },
      heading(parts.crest(camp.report, mine.id), mine.name, size, exportLink(camp)),
      table(["Figure", "", "#Health", "#Kills", "#Battles", "#"], rows),
    ),
    shelf("Leaving when you march", leaving),
    shelf("The dead", dead),
  ];
}

/**
 * What sets a figure apart.
 * @param {CampaignReport} report
 * @param {FigureReport & {in_basket?: boolean}} figure
 */
export function marks(report, figure) {
  return [
    figure.in_basket && tag("Recruit", "good"),
    figure.veteran && tag([art("icon", "star"), "Veteran"], "brass"),
    figure.condition === "wounded" && tag([art("icon", "heart"), "Wounded"], "bad"),
    figure.condition === "resting" && tag([art("icon", "sleep"), "Misses a battle"], "bad"),
    ...figure.carries.map((item) => itemTag(report, item)),
  ];
}

/**
 * @param {MemberReport} figure
 * @param {string} faction
 * @param {string} under
 * @param {HTMLElement} [action]
 */
function plaque(figure, faction, under, action) {
  const head = heading(medal(figureArt(figure, faction)), figure.name, under, action);
  return el("div", { class: "plaque" }, head);
}

/** @param {Camp} camp */
function exportLink({ seat, mine }) {
  const owner = seat.state.guest
    ? /** @type {import("/static/js/game/seat.js").SeatClient} */ (seat).connection.path
    : `${gamePath(seat.state.name)}/seats/${encodeURIComponent(mine?.id ?? "")}`;
  const href = `/api/${owner}/warband`;
  const title = "Save it as a file, to bring into another campaign";
  const label = [art("icon", "scroll"), "Export warband"];
  return el("a", { class: "button", href, download: true, title }, label);
}

/**
 * @param {Camp} camp
 * @param {MemberReport} figure
 */
function buttons(camp, figure) {
  const { id, name } = figure;
  const dismiss = { kind: "quiet", name: `Dismiss ${name}`, disabled: figure.role === "hero" };
  return [
    control(`rename ${id}`, "Rename", () => rename(camp, figure), {
      kind: "quiet",
      name: `Rename ${name}`,
    }),
    order(camp, `dismiss ${id}`, "Dismiss", { dismiss: id }, dismiss),
  ];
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
