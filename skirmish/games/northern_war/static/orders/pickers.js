// The rows of buttons that deployment and a turn share.

import { el } from "/static/js/lib/dom.js";
import { FACINGS } from "/static/js/boards/grid/cells.js";
import { icon } from "../signs.js";
import { sentence } from "./order-bar.js";

/** @import { Facing, Marker } from "../types.js" */
/** @import { Scene, ScenePiece, SceneUnit } from "../wire.js" */
/** @typedef {import("./order-bar.js").OrderBar} OrderBar */

const MARKERS = {
  advance: "Must not end farther from the enemy's edge",
  attack: "As advance, and fights an enemy that it ends facing",
  hold: "May turn and fire, but not leave the cell",
  retire: "Must not end nearer to the enemy's edge",
};
const FIRST_MARKER_KEY = 5;

/**
 * @param {string} title
 * @param {string} kind
 * @param {...import("/static/js/lib/dom.js").Children} children
 */
export function group(title, kind, ...children) {
  const heading = el("h4", { class: "eyebrow" }, title);
  return el("section", { "aria-label": title }, heading, el("div", { class: kind }, ...children));
}

export const gap = () => el("span", { class: "gap" });

/**
 * The number keys go clockwise from straight up the screen.
 * @param {OrderBar} orderBar
 * @param {string} now
 * @param {(facing: Facing) => unknown} face
 */
export function compass(orderBar, now, face) {
  const buttons = [..."↑→↓←"].map((pointer, at) => {
    const facing = FACINGS[(at + orderBar.field.layout.turns) % 4];
    return orderBar.button(pointer, "", () => face(facing), {
      "aria-label": `Face ${facing}`,
      "aria-pressed": String(facing === now),
      "data-key": at + 1,
      title: `Face ${facing} (${at + 1})`,
    });
  });
  return el("span", { class: "compass" }, buttons);
}

/**
 * A cell's order marker (N3).
 * @param {OrderBar} orderBar
 * @param {string} now
 * @param {(order: Marker) => unknown} change
 * @param {string | null} [why] Why it cannot be changed.
 */
export function markerPicker(orderBar, now, change, why) {
  const buttons = /** @type {[Marker, string][]} */ (Object.entries(MARKERS)).map(
    ([order, meaning], at) =>
      orderBar.button([icon(order), sentence(order)], "", () => order !== now && change(order), {
        "aria-pressed": String(order === now),
        "data-key": FIRST_MARKER_KEY + at,
        title: `${meaning} (${FIRST_MARKER_KEY + at})`,
        why: order === now ? null : why,
      }),
  );
  return orderBar.field.scene.options.orders && group("Order", "markers", buttons);
}

/**
 * Which of a cell's units go. None chosen means all of them.
 * @param {OrderBar} orderBar
 * @param {SceneUnit[]} units
 * @param {string[]} chosen
 * @param {(lines: string[]) => unknown} choose
 */
export function linePicker(orderBar, units, chosen, choose) {
  const all = units.map((it) => it.id);
  const going = chosen.length ? chosen : all;
  const buttons = units.map(({ id, name }) => {
    const toggled = all.filter((it) => going.includes(it) !== (it === id));
    return orderBar.button(name, "", () => choose(toggled.length < all.length ? toggled : []), {
      "aria-pressed": String(going.includes(id)),
      title: going.includes(id) ? "Leave it behind" : "Take it along",
      why: toggled.length ? null : "At least one line must go.",
    });
  });
  return units.length > 1 && group("Lines that go", "lines", buttons);
}

/**
 * "Courier 2", or "Caisson of 6-pounder 1".
 * @param {Scene} scene
 * @param {ScenePiece} piece
 */
export function pieceName(scene, { id, side, kind, gun }) {
  if (gun && scene.units[gun]) return `${sentence(kind)} of ${scene.units[gun].name}`;
  const alike = Object.values(scene.pieces).filter((it) => it.side === side && it.kind === kind);
  const number = alike.findIndex((it) => it.id === id) + 1;
  return sentence(alike.length > 1 ? `${kind} ${number}` : kind);
}

/**
 * A piece or a fortification, as its sign and its cell.
 * @param {OrderBar} orderBar
 * @param {{name: string, look: string, at: string | null}} thing
 * @param {boolean} held
 * @param {() => unknown} take
 * @param {string | null} [why]
 */
export function chip(orderBar, { name, look, at }, held, take, why) {
  const [kind, owner] = name.split(" of ");
  const label = `${kind} on ${at}${owner ? `, of ${owner}` : ""}`;
  const attributes = { "aria-label": label, title: label, "aria-pressed": String(held), why };
  return orderBar.button([icon(look), `${kind} on `, el("b", {}, at)], "", take, attributes);
}
