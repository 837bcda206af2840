// The roller's choices: roll or offer an alliance, then pick a victim or share the losses.

import { button, el, fill } from "/static/js/lib/dom.js";
import { paint } from "./army.js";

/** @import { CountingTypes } from "../types.js" */
/** @import { CountingScene, LossesDue, SceneArmy } from "../wire.js" */

/**
 * @typedef {object} ControlContext
 * @property {CountingScene} scene
 * @property {import("/static/js/lib/types.js").Seat<CountingTypes>} seat
 * @property {Record<string, import("./army.js").Army>} armies
 * @property {HTMLElement} bar
 */

/**
 * Open the controls, until the function given back is called.
 * @param {ControlContext} context
 */
export function openControls(context) {
  const { scene, armies, bar } = context;
  if (!scene.losses) roll(context);
  else if (scene.losses.shared) share(context, scene.losses, {});
  else chooseVictim(context, scene.losses);
  return () => {
    for (const army of Object.values(armies)) army.offer(null);
    fill(bar);
  };
}

/**
 * @param {SceneArmy} side
 * @param {string} label
 * @param {(() => unknown) | null} press Null shuts it.
 */
function painted(side, label, press) {
  return button(label, () => press?.(), { kind: "painted", style: paint(side), disabled: !press });
}

/** @param {ControlContext} context */
function roll({ scene, seat, bar }) {
  const offers = scene.invitable.map((id) =>
    painted(scene.sides[id], `Ally with ${scene.sides[id].name}`, () => seat.answer({ ally: id })),
  );
  const label = ["Roll", el("kbd", { "aria-hidden": true }, "R")];
  const go = button(label, () => seat.answer({ roll: scene.turn }), {
    kind: "primary",
    "data-key": "r",
  });
  fill(bar, el("span", {}, `${scene.sides[scene.turn ?? ""].name}’s turn`), go, offers);
}

/**
 * @param {ControlContext} context
 * @param {LossesDue} losses
 */
function chooseVictim({ scene, seat, armies, bar }, losses) {
  const buttons = Object.entries(losses.most).map(([id, lost]) => {
    const pick = () => seat.answer({ count_out: { [id]: lost } });
    armies[id].offer(pick);
    return painted(scene.sides[id], `${scene.sides[id].name} loses ${lost}`, pick);
  });
  fill(bar, el("span", {}, "Choose a victim"), buttons);
}

/**
 * Each click marks one more soldier.
 * @param {ControlContext} context
 * @param {LossesDue} losses
 * @param {Record<string, number>} shares
 */
function share(context, losses, shares) {
  const { scene, seat, armies, bar } = context;
  const left = Object.values(shares).reduce((rest, lost) => rest - lost, losses.due);
  const focused = [...bar.children].indexOf(document.activeElement ?? bar);
  const buttons = Object.entries(losses.most).map(([id, most]) => {
    const lost = shares[id] ?? 0;
    const pick =
      left && lost < most ? () => share(context, losses, { ...shares, [id]: lost + 1 }) : null;
    armies[id].offer(pick, lost);
    return painted(scene.sides[id], `${scene.sides[id].name}: ${lost}`, pick);
  });
  const done = button("Topple them", () => left || seat.answer({ count_out: shares }), {
    kind: "primary",
    disabled: left > 0,
  });
  const even = button("Evenly", () => share(context, losses, evenly(losses.most, losses.due)));
  const again = button("Clear", () => share(context, losses, {}), { kind: "quiet" });
  fill(bar, el("span", {}, left ? `Share out ${left}` : "All shared"), buttons, even, again, done);
  const next = left ? bar.children[focused] : done;
  if (focused >= 0 && next instanceof HTMLElement) next.focus();
}

/**
 * The losses dealt round the victims.
 * @param {Record<string, number>} most
 * @param {number} due
 */
function evenly(most, due) {
  /** @type {Record<string, number>} */
  const shares = {};
  for (let lap = 1, left = due; left; lap++) {
    for (const id of Object.keys(most)
      .filter((it) => most[it] >= lap)
      .slice(0, left)) {
      shares[id] = lap;
      left--;
    }
  }
  return shares;
}
