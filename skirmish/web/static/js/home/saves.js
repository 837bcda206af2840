// The list of saved games.

import { call, gamePath, playAddress } from "../lib/api.js";
import { art } from "../lib/art.js";
import { confirmed } from "../lib/dialogs.js";
import { button, el } from "../lib/dom.js";
import { forget } from "../lib/memory.js";
import { attempt, refusalLine, sheet, spoken } from "./sheet.js";

/** @import { Listing } from "./wire.js" */

const AND = new Intl.ListFormat("en-GB");
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Listing[]} saves */
export function latestFirst(saves) {
  const time = (/** @type {Listing} */ save) => Date.parse(save.played_at ?? "") || 0;
  return [...saves].sort((one, other) => time(other) - time(one));
}

/**
 * How far a game has got.
 * @param {Listing} save
 */
export function standing({ finished, winner, winner_names: names, kind, chapter }) {
  const winners = names?.length ? AND.format(names) : winner && spoken(winner);
  if (finished) return winners ? `Won by ${winners}` : "Ended with no winner";
  if (kind === "league") return "A league in progress";
  return kind === "campaign" ? `Battle ${chapter}` : "In progress";
}

/** @param {Listing} save */
export function addressOf({ name, kind }) {
  return kind === "league" ? `/leagues/${encodeURIComponent(name)}` : playAddress(name);
}

/** @param {Listing[]} saves */
export function savesScreen(saves) {
  const line = refusalLine();
  const rows = latestFirst(saves).map((save) => row(save, line));
  const none = el(
    "p",
    { class: "flavour none" },
    "No saved games. A game saves itself as you play.",
  );
  const list = el("ul", { class: "saves" }, rows);
  return sheet("Saved games", el("div", { class: "sheet-body" }, line, list, none));
}

/**
 * @param {Listing} save
 * @param {HTMLElement} line
 */
function row(save, line) {
  const { name, problem, finished } = save;
  async function remove() {
    const warning = `“${name}” and its replays will be deleted. Only its backups stay.`;
    if (!(await confirmed("Delete this game?", warning, "Delete"))) return;
    if (!(await attempt(line, () => call(gamePath(name), undefined, "DELETE")))) return;
    forget(name);
    item.remove();
  }
  const verb = finished ? "Review" : "Continue";
  const kind = { campaign: "tent", league: "flag" }[save.kind ?? ""] ?? "sword";
  const when = save.played_at && WHEN.format(new Date(save.played_at));
  const about = problem
    ? `Cannot be opened: ${problem}.`
    : [save.title, standing(save), when].filter(Boolean).join(" · ");
  const item = el(
    "li",
    { class: problem && "unreadable" },
    art("icon", problem ? "warning" : finished ? "laurel" : kind),
    el("div", {}, el("h3", {}, name), el("p", { class: "dim" }, about)),
    !problem &&
      el("a", { class: "button", href: addressOf(save), "aria-label": `${verb} ${name}` }, verb),
    button("Delete", remove, { kind: "quiet", "aria-label": `Delete ${name}` }),
  );
  return item;
}
