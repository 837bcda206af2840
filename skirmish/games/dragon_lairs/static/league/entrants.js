// The warbands of a league that is being set up. Many are added at once, from a list of names.

import { dropdown } from "/static/js/home/fields.js";
import { art } from "/static/js/lib/art.js";
import { button, el, fill } from "/static/js/lib/dom.js";

/** @typedef {{name: string, faction: string, player: string}} Entrant */

export class Entrants {
  /** @type {Entrant[]} */
  all = [];
  /** @type {{id: string, name: string}[]} */
  #factions = [];
  #count = el("h2");
  #list = el("ol", { class: "entrants" });
  #names = el("textarea", { rows: 4, placeholder: "Ann's Wardens\nThe Red Company\nMossbacks" });

  /** @param {string[]} levels The computer's. */
  constructor(levels) {
    this.levels = levels;
    const help = "Type or paste them, one to a line. Players can build their own warbands later.";
    this.node = el(
      "div",
      {},
      this.#count,
      el("label", {}, el("b", {}, "Names"), " ", el("small", {}, help), this.#names),
      el(
        "div",
        { class: "actions" },
        button("Add these", () => this.takeNames()),
        button("Add a computer", () => this.#add([""], "normal")),
      ),
      this.#list,
    );
  }

  /** @param {{id: string, name: string}[]} factions A mod may have brought some, or taken them. */
  offer(factions) {
    this.#factions = factions;
    for (const it of this.all) {
      if (!factions.some(({ id }) => id === it.faction)) it.faction = factions[0].id;
    }
    this.#draw();
  }

  takeNames() {
    const names = this.#names.value.split("\n").flatMap((it) => it.trim() || []);
    this.#names.value = "";
    this.#add(names, "human");
  }

  /** @type {(names: string[], player: string) => void} */
  #add(names, player) {
    for (const name of names) {
      const faction = this.#factions[this.all.length % this.#factions.length].id;
      this.all.push({ name, faction, player });
    }
    this.#draw();
  }

  #draw() {
    fill(this.#count, "Warbands ", el("small", {}, `${this.all.length}, of 3 to 64`));
    fill(
      this.#list,
      this.all.map((it, at) => this.#row(it, at)),
    );
  }

  /** @type {(entrant: Entrant, at: number) => HTMLElement} */
  #row(entrant, at) {
    const which = `warband ${at + 1}`;
    const name = el("input", { value: entrant.name, placeholder: "Optional name" });
    name.oninput = () => (entrant.name = name.value);
    name.ariaLabel = `Name of ${which}`;
    /** @type {(key: "faction" | "player", label: string, choices: [string, string][]) => HTMLElement} */
    const menu = (key, label, choices) => {
      const node = dropdown(`${at}-${key}`, choices, entrant[key], (it) => (entrant[key] = it));
      node.ariaLabel = `${label} of ${which}`;
      return node;
    };
    /** @type {[string, string][]} */
    const computers = this.levels.map((it) => [it, `Computer, ${it}`]);
    const remove = () => {
      this.all.splice(at, 1);
      this.#draw();
    };
    return el(
      "li",
      {},
      name,
      menu(
        "faction",
        "Faction",
        this.#factions.map((it) => [it.id, it.name]),
      ),
      menu("player", "Player", [["human", "A person"], ...computers]),
      button(art("icon", "close"), remove, { kind: "quiet", "aria-label": `Remove ${which}` }),
    );
  }
}
