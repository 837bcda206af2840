// Paper for a real table, and the chronicle to share.

import { gamePath } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { heading, medal, shelf } from "./parts.js";

/** @param {import("./parts.js").Camp} camp */
export function printTab({ seat, report, mine }) {
  const game = `/api/${gamePath(seat.state.name)}`;
  const cards = [];
  if (report.next) {
    const words =
      "The next battle's map with its measurements, the rules on one page, and cards to cut " +
      "out. They show nobody's secret choices.";
    cards.push(paper("ruler", "Table sheets", "For everyone", words, `${game}/sheets`));
  }
  if (report.next && mine) {
    const words =
      "The same sheets, with the purchases, recruits and bearers that you have chosen. " +
      "Keep them from rivals until all have deployed.";
    const query = { warband: mine.id };
    cards.push(paper("lock", "Your own sheets", mine.name, words, `${game}/sheets`, query));
  }
  const words =
    "The story so far: battles, the fallen, dragons, artifacts and coins. " +
    "The download is one file that opens anywhere.";
  cards.push(paper("scroll", "Chronicle", "To share", words, `${game}/chronicle`));
  return el("div", {}, shelf("To print or keep", cards));
}

/**
 * @param {string} icon
 * @param {string} name
 * @param {string} under
 * @param {string} words
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
function paper(icon, name, under, words, path, query = {}) {
  const link = (/** @type {string} */ verb, more = {}, attributes = {}) => {
    const href = `${path}?${new URLSearchParams({ ...query, ...more })}`;
    const label = `${verb} ${name.toLowerCase()}`;
    return el("a", { class: "button", href, "aria-label": label, ...attributes }, verb);
  };
  return el(
    "article",
    { class: "card" },
    heading(medal(art("icon", icon)), name, under),
    el("p", {}, words),
    el(
      "footer",
      { class: "actions" },
      link("Download", { download: "true" }, { download: true }),
      link("Open", {}, { class: "button primary", target: "_blank" }),
    ),
  );
}
