// What the referee is asked: the first side, who held their ground, real dice, and choices.

import { button, el } from "/static/js/lib/dom.js";
import { card, chip, ruleId, title, toggled, told } from "./parts.js";

/** @import { DiceNeed, FigureCard, Need } from "./wire.js" */
/** @import { Battle } from "./battle.js" */

/** @param {Battle} battle */
export function firstCard(battle) {
  /** @param {string | null} first */
  const begin = (first) => () => battle.make({ call: "begin", first });
  return card(
    "First turn",
    el("h2", {}, "Who goes first? ", ruleId("T3")),
    el("p", { class: "dim" }, "Set out the table and deploy the armies. Then draw lots."),
    el(
      "div",
      { class: "stack" },
      battle.sheet.sides.map((it) => button(it.name, begin(it.id))),
      button("Draw the lot for me", begin(null), { kind: "primary" }),
    ),
  );
}

/** @param {Battle} battle */
export function endingCard(battle) {
  const able = battle.standing.filter((it) => it.side === battle.sheet.turn && it.can_brace);
  const held = able.map((it) => it.id).filter((id) => battle.draft.ending?.includes(id));
  const all = held.length === able.length;
  return card(
    "End of turn",
    el("h2", {}, "Who held their ground? ", ruleId("M6")),
    el("p", { class: "dim" }, "Figures that did not move are braced until their next turn."),
    picker(able, held, (ending) => battle.change({ ending })),
    el(
      "div",
      { class: "pair" },
      button("Cancel", () => battle.change({ ending: null })),
      button(all ? "None" : "All", () =>
        battle.change({ ending: all ? [] : able.map((it) => it.id) }),
      ),
      button(
        "Pass turn",
        () => {
          battle.keep({ ending: null });
          return battle.make({ call: "end-turn", held });
        },
        { kind: "primary" },
      ),
    ),
  );
}

/** @param {Battle} battle @param {Need} need */
export function needCard(battle, need) {
  const entered = battle.draft.entered ?? [];
  const given = battle.draft.pending?.answers.given ?? [];
  const faces = [...given.flat(), ...entered].filter((it) => typeof it === "number");
  let body, finish;
  if ("sides" in need) {
    body = dicePad(battle, need, entered.map(Number));
    finish = button("Roll for me", () => battle.answer(null));
  } else if ("figures" in need) {
    const picked = entered.map(String);
    body = picker(battle.figures(need.figures), picked, (ids) => battle.change({ entered: ids }));
    finish = button("Done", () => battle.answer(picked), { kind: "primary" });
  } else {
    const named = (/** @type {string} */ it) => battle.figure(it)?.name ?? it;
    const answer = (/** @type {string} */ it) => button(named(it), () => battle.answer(it));
    body = el("div", { class: "stack" }, need.choices.map(answer));
  }
  const back = () =>
    "sides" in need && entered.length
      ? battle.change({ entered: entered.slice(0, -1) })
      : battle.back();
  return card(
    "Question",
    el("h2", {}, need.text),
    el(
      "p",
      { class: "faces" },
      faces.map((it) => el("span", {}, it)),
    ),
    body,
    el(
      "div",
      { class: "pair" },
      button("Cancel", () => battle.cancel()),
      button("Back", back),
      finish,
    ),
    told(need.so_far),
  );
}

/** One tap a die. @param {Battle} battle @param {DiceNeed} need @param {number[]} entered */
function dicePad(battle, need, entered) {
  const faces = Array.from({ length: need.sides }, (_, index) => index + 1);
  /** @param {number} face */
  const tap = (face) =>
    entered.length + 1 < need.number
      ? battle.change({ entered: [...entered, face] })
      : battle.answer([...entered, face]);
  return el(
    "div",
    { class: "pad" },
    faces.map((face) => button(face, () => tap(face))),
  );
}

/** @param {FigureCard[]} figures @param {string[]} picked @param {(ids: string[]) => void} pick */
function picker(figures, picked, pick) {
  return el(
    "div",
    { class: "picker" },
    figures.map((it) =>
      chip(title(it), picked.includes(it.id), () => pick(toggled(picked, it.id))),
    ),
  );
}
