// Each lair: its monster's state, what it does next, and the facts that change that.

import { button, el } from "/static/js/lib/dom.js";
import { card, chip, figureSelect, labelled, ruleId, segments } from "./parts.js";

/** @typedef {import("./battle.js").Json} Json */
/** @typedef {import("./battle.js").Desk} Desk */

/** @param {Desk} desk */
export function lairsTab(desk) {
  return desk.sheet.lairs.map((/** @type {Json} */ lair) => {
    const live = !desk.sheet.verdict;
    const changes = lair.next_state !== lair.state;
    return card(
      lair.name,
      el("h2", {}, lair.name, " ", el("span", { class: "state" }, lair.state)),
      live &&
        lair.on_table && [
          el(
            "div",
            { class: "conduct" },
            changes &&
              el("p", {}, el("b", {}, `As its turn begins it will be ${lair.next_state}.`)),
            lair.does.map((/** @type {string} */ it) => el("p", {}, it)),
          ),
          ...sighting(desk, lair),
        ],
      hoard(desk, lair, live),
      lair.exits.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, "What would change its state"),
          lair.exits.map((/** @type {Json} */ it) =>
            el("p", { class: "note" }, el("b", {}, it.to), ` when ${it.when} `, ruleId(it.rule)),
          ),
        ),
    );
  });
}

/** @param {Desk} desk @param {Json} lair */
function sighting(desk, lair) {
  const { nearest, at_home } = lair;
  /** @param {Json} changes */
  const see = (changes) =>
    desk.make({ call: "sight", lair: lair.id, nearest, at_home, ...changes });
  const bands = lair.bands.map((/** @type {Json} */ it) => [it.nearest, it.label]);
  const { health, full } = desk.figure(lair.id);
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
      el("span", {}, `Health ${health}/${full}`),
      chip("At home", at_home, () => see({ at_home: !at_home })),
      button("It strikes", () => desk.change({ tab: "attack", figure: lair.id })),
    ),
  ];
}

/** @param {Desk} desk @param {Json} lair @param {boolean} live */
function hoard(desk, lair, live) {
  if (lair.hoard === "none") return null;
  /** @param {string} to @param {string} [figure] */
  const move = (to, figure) => desk.make({ call: "hoard", lair: lair.id, to, figure });
  const where = {
    home: "in the lair",
    dropped: "lying on the table",
    carried: `carried by ${desk.figure(lair.carrier)?.name}`,
    won: `won by ${desk.sideName(lair.plundered_by)}`,
  }[/** @type {string} */ (lair.hoard)];
  const thieves = desk.standing.filter((it) => it.side && !it.monster);
  const chosen =
    thieves.find((it) => it.id === desk.draft.thieves?.[lair.id]) ??
    thieves.find((it) => it.side === desk.sheet.turn);
  const thief = figureSelect(desk, thieves, chosen?.id);
  thief.addEventListener("change", () =>
    desk.keep({ thieves: { ...desk.draft.thieves, [lair.id]: thief.value } }),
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
        button(`Robbed: it is ${lair.won_from} steps clear`, () => move("won"), {
          kind: "primary",
        }),
    ],
  );
}
