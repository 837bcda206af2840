// The league's backups, for the organiser: making one, and going back to one.

import { spoken } from "/static/js/home/sheet.js";
import { call } from "/static/js/lib/api.js";
import { el } from "/static/js/lib/dom.js";
import { control } from "../camp/parts.js";
import { actions, ask } from "./parts.js";

/** @import { League } from "./league.js" */
/** @typedef {import("../routes/leagues/wire.js").Backups} Backups */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {League} league */
export function backupsTab(league) {
  /** @type {Backups | null} */
  const listed = league.extra("backups");
  async function backUp() {
    const now = await league.read("backups", {});
    if (now) league.keep("backups", now);
  }
  const rows = listed?.backups.toSorted((a, b) => b.number - a.number).map((it) => row(league, it));
  return el(
    "section",
    { class: "card" },
    actions(
      el("p", {}, "One is made after every round."),
      control("back up", "Back up now", backUp, { kind: "last" }),
    ),
    el("ul", { class: "rows" }, rows),
  );
}

/** @type {(league: League, backup: Backups["backups"][number]) => HTMLElement} */
function row(league, { number, reason, rounds, made_at, problem }) {
  const when = made_at ? WHEN.format(new Date(made_at)) : "an unknown time";
  const about = problem
    ? `Cannot be restored: ${problem}`
    : rounds
      ? `After round ${rounds}`
      : spoken(reason);
  const warning =
    `The league goes back to how it stood at ${when}, and battles that were open then begin ` +
    "again. How it stands now is backed up first, and every link still works.";
  const send = async () =>
    league.keep("backups", await call(`${league.path}/backups/restore`, { number }));
  const restore = () =>
    ask(`Restore backup ${number}?`, el("p", {}, warning), "Restore", send, "danger");
  return el(
    "li",
    {},
    el("div", {}, el("h3", {}, `${number}. ${when}`), el("div", { class: "dim" }, about)),
    !problem &&
      control(`restore ${number}`, "Restore", restore, { name: `Restore backup ${number}` }),
  );
}
