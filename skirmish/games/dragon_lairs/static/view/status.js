// The header's summary of a battle: the round, and how each side stands.

import { art } from "/static/js/lib/art.js";
import { el, set } from "/static/js/lib/dom.js";
import { sideColour } from "/static/js/boards/common/shapes.js";
import { roundChip, roundCount, showStatus, sideChip } from "/static/js/boards/common/status.js";

/** @import { Scene, SideShown } from "../wire.js" */

const ROUT_SHARE = 2 / 3; // Of the cost fielded (A3).
/** @type {Record<string, string>} */
const PHASES = { deployment: "Deploy", monsters: "Monsters", over: "Ended" };

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 */
export function drawStatus(element, scene) {
  const round = roundChip(PHASES[scene.phase] ?? "Round", roundCount(scene));
  const sides = Object.entries(scene.sides).map(([id, side]) =>
    standing(side, scene.phase === "turn" && scene.turn === id),
  );
  showStatus(element, { crowded: sides.length > 2 }, round, omen(scene), conditions(scene), sides);
}

/** @param {Scene} scene */
function conditions({ conditions: lines = [] }) {
  const chip = roundChip("Conditions", el("span", {}, lines.length));
  return lines.length > 0 && set(chip, { title: lines.join("\n") });
}

/**
 * The cards in force (K8).
 * @param {Scene} scene
 */
function omen(scene) {
  const cards = scene.omens?.in_force ?? [];
  const told = cards.map((it) => `${scene.sides[it.drawer].name} drew ${it.name}. ${it.words}`);
  const names = el("span", {}, cards.map((it) => it.name).join(", "));
  return cards.length > 0 && set(roundChip("Omen", names), { title: told.join("\n") });
}

/**
 * @param {SideShown} side
 * @param {boolean} toPlay
 */
function standing(side, toPlay) {
  const limit = Math.ceil(side.fielded * ROUT_SHARE);
  const nerve = side.out ? 0 : Math.max(0, 1 - (limit && side.fallen / limit));
  const losses = side.out ?? (limit ? `lost ${side.fallen}, routs at ${limit}` : "no losses");
  const title = [
    `${side.name}${toPlay ? ", to play" : ""}: score ${side.score}, level ${side.level}, ${losses}`,
    ...(side.disgraced ? ["Lost respect"] : []),
    ...(side.cash ? [`${side.cash} coins to spend`] : []),
    ...side.objectives,
    ...side.statuses.map((it) => it.name),
  ].join("\n");
  const meter = el("span", {
    class: `nerve ${nerve < 1 / 3 ? "failing" : ""}`,
    role: "meter",
    "aria-label": `Nerve of ${side.name}`,
    "aria-valuenow": Math.round(nerve * 100),
    "aria-valuetext": losses,
    style: { "--nerve": `${nerve * 100}%` },
  });
  const badge = art("side", String(side.seat % 4));
  const style = { "--side": sideColour(side.seat) };
  return sideChip(
    { name: side.name, out: side.out, badge, title, style, toPlay },
    meter,
    side.level > 0 && el("span", { class: "level" }, art("icon", "star"), side.level),
    side.cash ? el("span", { class: "level" }, art("icon", "hoard"), side.cash) : null,
    el("b", { class: "score" }, side.score),
  );
}
