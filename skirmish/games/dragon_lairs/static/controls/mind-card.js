// The part of a monster's card that tells its mind (V2).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { pageAddress } from "../bestiary/sightings.js";
import { turnsLeft } from "../view/minds.js";

/** @import { LairShown, Scene } from "../wire.js" */

/**
 * @param {Scene} scene
 * @param {LairShown} lair
 */
export function mindCard({ figures, sides }, { mind, monster }) {
  if (!mind) return null;
  const { text, intent, mark, held, taken, pack, patrons } = mind;
  /** @type {(icon: string, words: string) => HTMLElement} */
  const line = (icon, words) => el("li", {}, art("icon", icon), " ", words);
  const caught = mark?.caught.map((id) => figures[id].name).join(", ") || "nobody";
  const page = { href: pageAddress(monster), target: "_blank" };
  return [
    text && el("p", { class: "flavour" }, text),
    el(
      "ul",
      { class: "objectives", "aria-label": "Its mind" },
      intent && line("eye", intent.words),
      mark && line("warning", `${mark.name} lands as its turn begins, now on ${caught}.`),
      held && line("lock", `${figures[held.figure].name}. ${turnsLeft(held.turns)}.`),
      taken.length > 0 && line("hoard", `Has stolen ${taken.map((it) => it.name).join(", ")}.`),
      pack.length > 0 && line("flag", `Leads a pack of ${pack.length}.`),
      patrons.map((id) => line("coins", `Paid by ${sides[id].name}.`)),
      el("li", {}, art("icon", "book"), " ", el("a", page, "Its page in the bestiary")),
    ),
  ];
}
