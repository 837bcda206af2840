// Each lair: its monster's state, what it does next, and the facts that change that.

import { button, el } from "/static/js/lib/dom.js";
import { card, chip, figureSelect, labelled, ruleId, segments } from "./parts.js";

/** @import { DeedOpen, LairCard, MoveHoard, Sight } from "./wire.js" */
/** @import { Battle } from "./battle.js" */

/** @param {Battle} battle */
export function lairsTab(battle) {
  return battle.sheet.lairs.map((lair) => {
    const live = !battle.sheet.verdict;
    const changes = lair.next_state !== lair.state;
    return card(
      lair.name,
      el("h2", {}, lair.name, " ", el("span", { class: "state" }, lair.state)),
      live &&
        lair.on_table && [
          lair.text && el("p", { class: "note" }, lair.text),
          el(
            "div",
            { class: "conduct" },
            changes &&
              el("p", {}, el("b", {}, `As its turn begins it will be ${lair.next_state}.`)),
            lair.does.map((it) => el("p", {}, it)),
            lair.notes.map((it) => el("p", {}, el("b", {}, it))),
          ),
          ...sighting(battle, lair),
        ],
      live && lair.deeds.map((it) => deed(battle, lair, it)),
      hoard(battle, lair, live),
      lair.exits.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, "What would change its state"),
          lair.exits.map((it) =>
            el("p", { class: "note" }, el("b", {}, it.to), ` when ${it.when} `, ruleId(it.rule)),
          ),
        ),
    );
  });
}

/** @param {Battle} battle @param {LairCard} lair */
function sighting(battle, lair) {
  const { nearest, at_home } = lair;
  /** @param {Partial<Sight>} changes */
  const see = (changes) =>
    battle.make({ call: "sight", lair: lair.id, nearest, at_home, ...changes });
  /** @type {[number | null, string][]} */
  const bands = lair.bands.map((it) => [it.nearest, it.label]);
  const monster = battle.figure(lair.id);
  const name = "The nearest figure to the lair is within";
  return [
    el("p", { class: "eyebrow" }, name),
    segments(
      name,
      [[null, "Far"], ...bands],
      nearest,
      (it) => it === nearest || see({ nearest: it }),
    ),
    el(
      "div",
      { class: "line" },
      monster && el("span", {}, `Health ${monster.health}/${monster.full}`),
      chip("At home", at_home, () => see({ at_home: !at_home })),
      lair.facts.map(({ id, label, on }) => {
        const facts = lair.facts.filter((it) => it.on !== (it.id === id)).map((it) => it.id);
        return chip(label, on, () => battle.make({ call: "observe", lair: lair.id, facts }));
      }),
      button("It strikes", () => battle.change({ tab: "attack", figure: lair.id })),
    ),
  ];
}

/** @param {Battle} battle @param {LairCard} lair @param {DeedOpen} open */
function deed(battle, lair, { deed, label, of }) {
  const names = Object.entries(of).map(([value, name]) => el("option", { value }, name));
  const which = el("select", { "aria-label": `${label}: which` }, names);
  const report = () => battle.make({ call: "monster", lair: lair.id, deed, of: which.value });
  return el("div", { class: "line" }, button(label, report), which);
}

/** @param {Battle} battle @param {LairCard} lair @param {boolean} live */
function hoard(battle, lair, live) {
  if (lair.hoard === "none") return null;
  /** @param {MoveHoard["to"]} to @param {string} [figure] */
  const move = (to, figure) => battle.make({ call: "hoard", lair: lair.id, to, figure });
  const where = {
    home: "in the lair",
    dropped: "lying on the table",
    carried: `carried by ${battle.figure(lair.carrier)?.name}`,
    won: `won by ${battle.sideName(lair.plundered_by)}`,
  }[lair.hoard];
  const thieves = battle.standing.filter((it) => it.side && !it.monster);
  const chosen =
    thieves.find((it) => it.id === battle.draft.thieves?.[lair.id]) ??
    thieves.find((it) => it.side === battle.sheet.turn);
  const thief = figureSelect(battle, thieves, chosen?.id);
  thief.addEventListener("change", () =>
    battle.keep({ thieves: { ...battle.draft.thieves, [lair.id]: thief.value } }),
  );
  return el(
    "div",
    { class: "ability" },
    el("h3", {}, `The hoard is ${where}`),
    el("p", { class: "note" }, lair.loot.join(" and ")),
    live && [
      ["home", "dropped"].includes(lair.hoard) &&
        el(
          "div",
          { class: "line" },
          labelled("Thief", thief),
          button("Takes it up", () => move("carried", thief.value)),
        ),
      lair.hoard === "dropped" && button("The monster puts it back", () => move("home")),
      lair.hoard === "carried" &&
        !battle.figure(lair.carrier)?.monster &&
        button(`Robbed: it is ${lair.won_from} steps clear`, () => move("won"), {
          kind: "primary",
        }),
    ],
  );
}
