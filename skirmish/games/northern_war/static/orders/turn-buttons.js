// The buttons of a turn, for whatever is in hand.

import { el } from "/static/js/lib/dom.js";
import { icon } from "../signs.js";
import { compass, gap, linePicker, markerPicker } from "./pickers.js";
import { errandButton, makeUp, ownPieces } from "./rear.js";

/** @import { Marker } from "../types.js" */
/** @typedef {import("./turn.js").Turn} Turn */
/** @typedef {import("./choices.js").Go} Go */

const SHOWN = 6; // Of the queue. The field numbers all of it.

/**
 * @param {Turn} turn
 * @param {string[]} queue
 */
export function queueChips(turn, queue) {
  const chips = queue.slice(0, SHOWN).map((cell) => {
    const [front] = turn.field.unitsOn(cell);
    const attributes = { title: front.name, "aria-pressed": String(cell === turn.cell) };
    return el(
      "li",
      {},
      turn.orderBar.button([icon(front.arm), cell], "", () => turn.takeCell(cell), attributes),
    );
  });
  return [...chips, queue.length > SHOWN && el("li", {}, `+${queue.length - SHOWN}`)];
}

/**
 * @param {Turn} turn
 * @param {Go} go
 */
export function goButtons(turn, { cell, can, units, lines }) {
  const { orderBar } = turn;
  const [{ arm, facing }] = units;
  const { formation, why } = can.form;
  const loaded = units.every((it) => it.loaded);
  const apart = lines.length ? "Only a whole cell charges from where it stands (N1)." : null;
  const caisson = ownPieces(turn.field.scene).find(
    (it) => it.kind === "caisson" && units.some((gun) => gun.id === it.gun),
  );
  const under = turn.field.scene.go?.cell === cell;
  return [
    compass(orderBar, facing, (it) => turn.face(it)),
    caisson && errandButton(turn, caisson, "G"),
    arm !== "gun" &&
      !loaded &&
      orderBar.button("Reload", "L", () => turn.give({ reload: cell }), { why: can.reload }),
    arm !== "gun" && orderBar.button("Charge", "C", () => turn.charge(), { why: can.why ?? apart }),
    arm === "foot" &&
      orderBar.button(`Form ${formation}`, "Q", () => turn.give({ form: { cell, formation } }), {
        why,
      }),
    can.make_up.length > 0 && orderBar.button("Make up", "K", () => makeUp(turn, can.make_up)),
    gap(),
    orderBar.button(under ? "Done" : "Skip", "S", () => turn.give({ skip: cell }), {
      why: can.why,
    }),
  ];
}

/**
 * @param {Turn} turn
 * @param {Go} go
 */
export function goTools(turn, { cell, can, units, lines }) {
  const command = (/** @type {Marker} */ order) => turn.give({ command: { cell, order } });
  return [
    markerPicker(turn.orderBar, units[0].order, command, can.command),
    !can.why && linePicker(turn.orderBar, units, lines, (it) => turn.takeCell(cell, it)),
  ];
}

/**
 * @param {Turn} turn
 * @param {import("./choices.js").Choice[]} choices
 */
export function choiceButtons(turn, choices) {
  return choices.map((choice, at) => {
    const letter = choices.findIndex((it) => it.key === choice.key) === at ? choice.key : "";
    const look = () => turn.lookAt(choice);
    return turn.orderBar.button(choice.label, letter, () => turn.give(choice.order), {
      kind: at ? "choice" : "choice primary",
      onpointerenter: look,
      onfocus: look,
    });
  });
}
