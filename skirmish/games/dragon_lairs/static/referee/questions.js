// What the referee is asked: the first side, who held their ground, real dice, and choices.

import { button, el } from "/static/js/lib/dom.js";
import { card, chip, ruleId, title, toggled, told } from "./parts.js";

/** @typedef {import("./battle.js").Json} Json */
/** @typedef {import("./battle.js").Desk} Desk */

/** @param {Desk} desk */
export function firstCard(desk) {
  /** @param {string | null} first */
  const begin = (first) => () => desk.make({ call: "begin", first });
  return card(
    "First turn",
    el("h2", {}, "Who goes first? ", ruleId("T3")),
    el("p", { class: "dim" }, "Set out the table and deploy the armies. Then draw lots."),
    el(
      "div",
      { class: "stack" },
      desk.sheet.sides.map((/** @type {Json} */ it) => button(it.name, begin(it.id))),
      button("Draw the lot for me", begin(null), { kind: "primary" }),
    ),
  );
}

/** @param {Desk} desk */
export function endingCard(desk) {
  const able = desk.standing.filter((it) => it.side === desk.sheet.turn && it.can_brace);
  const held = able.map((it) => it.id).filter((id) => desk.draft.ending.includes(id));
  const all = held.length === able.length;
  return card(
    "End of turn",
    el("h2", {}, "Who held their ground? ", ruleId("M6")),
    el("p", { class: "dim" }, "Figures that did not move are braced until their next turn."),
    picker(able, held, (ending) => desk.change({ ending })),
    el(
      "div",
      { class: "pair" },
      button("Cancel", () => desk.change({ ending: null })),
      button(all ? "None" : "All", () =>
        desk.change({ ending: all ? [] : able.map((it) => it.id) }),
      ),
      button(
        "Pass turn",
        () => {
          desk.keep({ ending: null });
          return desk.make({ call: "end-turn", held });
        },
        { kind: "primary" },
      ),
    ),
  );
}

/** @param {Desk} desk @param {Json} need */
export function needCard(desk, need) {
  /** @type {any[]} */
  const entered = desk.draft.entered ?? [];
  const faces = desk.draft.pending.answers.given.flat().filter(Number.isInteger);
  let body, finish;
  if (need.sides) {
    body = dicePad(desk, need, entered);
    finish = button("Roll for me", () => desk.answer(null));
    faces.push(...entered);
  } else if (need.figures) {
    const figures = need.figures.map((/** @type {string} */ id) => desk.figure(id));
    body = picker(figures, entered, (picked) => desk.change({ entered: picked }));
    finish = button("Done", () => desk.answer(entered), { kind: "primary" });
  } else {
    const named = (/** @type {string} */ it) => desk.figure(it)?.name ?? it;
    const answer = (/** @type {string} */ it) => button(named(it), () => desk.answer(it));
    body = el("div", { class: "stack" }, need.choices.map(answer));
  }
  const back = () =>
    need.sides && entered.length ? desk.change({ entered: entered.slice(0, -1) }) : desk.back();
  return card(
    "Question",
    el("h2", {}, need.text),
    el(
      "p",
      { class: "faces" },
      faces.map((/** @type {number} */ it) => el("span", {}, it)),
    ),
    body,
    el(
      "div",
      { class: "pair" },
      button("Cancel", () => desk.cancel()),
      button("Back", back),
      finish,
    ),
    told(need.so_far),
  );
}

/** One tap a die. @param {Desk} desk @param {Json} need @param {number[]} entered */
function dicePad(desk, need, entered) {
  const faces = Array.from({ length: need.sides }, (_, index) => index + 1);
  /** @param {number} face */
  const tap = (face) =>
    entered.length + 1 < need.number
      ? desk.change({ entered: [...entered, face] })
      : desk.answer([...entered, face]);
  return el(
    "div",
    { class: "pad" },
    faces.map((face) => button(face, () => tap(face))),
  );
}

/** @param {Json[]} figures @param {string[]} picked @param {(ids: string[]) => void} pick */
function picker(figures, picked, pick) {
  return el(
    "div",
    { class: "picker" },
    figures.map((it) =>
      chip(title(it), picked.includes(it.id), () => pick(toggled(picked, it.id))),
    ),
  );
}
