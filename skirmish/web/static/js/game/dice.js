// Real dice: the card that asks for the faces, and the switch that turns them on or off.

import { button, el, fill, svg } from "../lib/dom.js";
import { pipsOn } from "../lib/pips.js";
import { seatName } from "./players.js";

/** @import { DiceDetail } from "../lib/wire.js" */
/** @typedef {import("./seat.js").SeatClient} SeatClient */

/** A die with more faces than this is typed, not tapped. */
const MOST_BUTTONS = 20;
const D6 = 6;

/**
 * Taps and typing fill the same line, which can be put right until it is sent: a die stands.
 * @param {import("../lib/types.js").Question} question
 * @param {import("../lib/types.js").Seat} seat
 */
export function diceCard(question, seat) {
  const { number, sides } = /** @type {DiceDetail} */ (question.detail);
  const line = el("input", {
    // Several large faces need the space bar, which a number pad lacks.
    inputmode: number > 1 && sides > MOST_BUTTONS ? "text" : "numeric",
    autocomplete: "off",
    placeholder: number > 1 ? `${number} faces` : `1 to ${sides}`,
    "aria-label": "Faces rolled",
    oninput: draw,
  });
  const status = el("p", { class: "dice-status", role: "status" });
  const done = el("button", { class: "button primary" }, "Done");
  const erase = button("⌫", () => write(words().slice(0, -1)), { "aria-label": "Take one back" });
  const faces = Array.from({ length: sides > MOST_BUTTONS ? 0 : sides }, (_, at) =>
    button(sides === D6 ? pips(at + 1) : at + 1, () => tap(at + 1), {
      kind: "dice-face",
      "aria-label": `Face ${at + 1}`,
    }),
  );

  /** Faces of one digit need no spaces between them, which a phone's number pad lacks. */
  function words() {
    return [...(line.value.match(number > 1 && sides < 10 ? /[^\s,+]/g : /[^\s,+]+/g) ?? [])];
  }

  /** @param {(string | number)[]} all */
  function write(all) {
    line.value = all.join(" ");
    draw();
  }

  /** @param {number} face */
  function tap(face) {
    write([...words().slice(0, number - 1), face]);
  }

  function draw() {
    const given = words();
    const wrong = given.find((it) => !/^\d+$/.test(it) || Number(it) < 1 || Number(it) > sides);
    const left = number - given.length;
    let fault = wrong ? `A d${sides} shows 1 to ${sides}, not ${wrong}.` : "";
    if (left < 0) fault ||= `That is ${given.length} faces, and the roll has ${number}.`;
    const advice = given.length
      ? `${left} more to go.`
      : "Give each face as it fell, with no bonus.";
    fill(status, fault || (left ? advice : "Once entered, a die stands."));
    status.classList.toggle("wrong", Boolean(fault));
    done.disabled = Boolean(fault || left);
    erase.disabled = !given.length;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    seat.answer({ dice: words().map(Number) });
  }

  draw();
  // On a phone the keyboard would cover the faces.
  if (matchMedia("(pointer: fine)").matches) queueMicrotask(() => line.focus());
  const whose = Object.values(seat.state.players).filter((it) => it === "human").length > 1;
  const name = seatName(seat.state, question.seat);
  return el(
    "form",
    { class: "card dice-card", "aria-label": "Your roll", onsubmit: submit },
    whose && el("p", { class: "eyebrow" }, name),
    el("h2", {}, question.text),
    el("div", { class: `dice-faces ${sides > D6 ? "many" : ""}` }, faces),
    el("div", { class: "dice-line" }, line, erase, done),
    status,
    el(
      "div",
      { class: "actions" },
      button("Roll for me", () => seat.answer({ dice: "roll" })),
      button("Roll the rest", () => seat.answer({ dice: "rest" }), {
        title: "The computer makes this roll, and your others in this action",
      }),
    ),
  );
}

/**
 * Holds an order's result back until its dice are in, so that a board which gives several orders
 * in a row, such as a move and then a blow, goes on afterwards.
 */
export class AwaitedRoll {
  /** @type {((finished: boolean) => void) | null} */
  #release = null;

  /**
   * Call it after every request that was taken. False if the order was left unfinished.
   * @param {object | undefined} reply None for undo and the like.
   * @param {import("../lib/types.js").Question | null} question What is asked now.
   * @returns {boolean | Promise<boolean>}
   */
  after(reply, question) {
    const [rolled, rolling] = [Boolean(reply && "dice" in reply), question?.kind === "dice"];
    if (rolled && rolling) return true;
    this.#release?.(rolled);
    this.#release = null;
    return !(reply && rolling) || new Promise((resolve) => (this.#release = resolve));
  }
}

/** @param {number} face */
function pips(face) {
  const dots = pipsOn(face).map(([column, row]) =>
    svg("circle", { cx: 5 + column * 7, cy: 5 + row * 7, r: 2.4 }),
  );
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, dots);
}

/**
 * For the menu's dialog, which it closes.
 * @param {SeatClient} client
 */
export function diceSwitch(client) {
  const { seat, over, real_dice: on } = client.state;
  if (!seat || over) return null;
  const tick = el("input", { type: "checkbox", checked: on });
  tick.onchange = () => {
    tick.closest("dialog")?.close();
    client.useRealDice(tick.checked);
  };
  const words = [el("b", {}, "Real dice"), el("small", {}, "Roll your own, and enter the faces.")];
  return el("label", { class: "dice-tick" }, tick, words);
}
