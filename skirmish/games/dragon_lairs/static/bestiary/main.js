// The bestiary: a page for each monster, which fills in as its ways are seen.

import { call } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { el, fill } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { spoken } from "../view/minds.js";
import { monsterArt } from "../view/monster-art.js";
import { pageAddress, sightings } from "./sightings.js";

/** @import { BestiaryPage } from "../wire.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
root.className = "bestiary";
const met = new URLSearchParams([...sightings().keys()].map((id) => ["met", id]));
/** @type {BestiaryPage[]} */
const pages = await call(`bestiary?${met}`);

function draw() {
  const known = sightings();
  const open =
    pages.find((it) => pageAddress(it.id).endsWith(location.hash || "#")) ??
    pages.find((it) => known.has(it.id)) ??
    pages[0];
  fill(
    root,
    el(
      "header",
      {},
      el("a", { class: "button quiet", href: "/" }, "‹ Skirmish"),
      el("h1", {}, "Bestiary"),
      `${pages.filter((it) => known.has(it.id)).length} of ${pages.length} met`,
    ),
    el(
      "nav",
      { "aria-label": "Monsters" },
      pages.map((it) => entry(it, known.get(it.id), it === open)),
    ),
    el("main", {}, leaf(open, known.get(open.id))),
  );
}

/**
 * @param {BestiaryPage} page
 * @param {string[] | undefined} seen
 * @param {boolean} isOpen
 */
function entry({ id, name, ways }, seen, isOpen) {
  const learned = ways.filter((it) => seen?.includes(it.state)).length;
  return el(
    "a",
    { href: pageAddress(id), class: seen ? "" : "unmet", "aria-current": isOpen ? "page" : null },
    art(...monsterArt(id)),
    el(
      "span",
      {},
      name,
      el("small", {}, seen ? `${learned} of ${ways.length} ways` : "Not yet met"),
    ),
  );
}

/**
 * @param {BestiaryPage} page
 * @param {string[] | undefined} seen
 */
function leaf({ id, name, text, profile, lore, ways }, seen) {
  const blank = () => el("li", { class: "blank" }, "Not yet seen");
  const line = (/** @type {BestiaryPage["lore"][0]} */ it) =>
    !it.after || seen?.includes(it.after) ? el("li", {}, it.text) : blank();
  const way = (/** @type {BestiaryPage["ways"][0]} */ it) =>
    seen?.includes(it.state)
      ? el("li", {}, el("b", {}, `${capital(spoken(it.state))}. `), it.text)
      : blank();
  return el(
    "article",
    { class: seen ? "card" : "card unmet", "aria-label": name },
    el("figure", {}, art(...monsterArt(id))),
    el("h2", {}, name),
    el("p", { class: "flavour" }, text),
    seen
      ? [
          el("p", { class: "dim" }, profile.join(" ")),
          lore.length > 0 && el("h3", {}, "What is known"),
          lore.length > 0 && el("ul", {}, lore.map(line)),
          el("h3", {}, "Its ways"),
          el("ul", {}, ways.map(way)),
        ]
      : el("p", {}, "Meet it in a battle, and this page will begin to fill."),
  );
}

draw();
for (const change of ["hashchange", "storage"]) addEventListener(change, draw);
