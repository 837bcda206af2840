// What is said beside the board: who stands how, the game's rules, the armies and the quota.

import { art } from "/static/js/lib/art.js";
import { el, svg } from "/static/js/lib/dom.js";
import { roundChip, showStatus, sideChip } from "/static/js/boards/common/status.js";
import { colours, emblemHref } from "../emblems.js";

/** @import { BoardScene, SceneTroop } from "../wire.js" */

const QUIET_WARNING = 10; // Turns before a draw for want of removals (G4).
/** @type {Record<string, string>} */
const PHASES = { toss: "Deploy", deployment: "Deploy", shift: "Shift", over: "Ended" };

/**
 * @param {HTMLElement} element
 * @param {BoardScene} scene
 */
export function drawStatus(element, scene) {
  const turn = roundChip(PHASES[scene.phase] ?? "Turn", el("b", {}, scene.turns || "–"));
  const sides = Object.values(scene.sides).map((side) =>
    sideChip(
      {
        name: side.name,
        out: side.out,
        badge: art("side", side.seat),
        title: `${side.name}: ${side.figures} of ${side.strength} figures`,
        style: colours(side),
        toPlay: scene.phase === "turn" && scene.turn === side.id,
      },
      el("span", {
        class: "nerve",
        style: { "--nerve": `${(100 * side.figures) / side.strength}%` },
      }),
      el("b", { class: "score" }, side.figures),
    ),
  );
  showStatus(element, { kind: "strategists-status", crowded: sides.length > 2 }, turn, sides);
}

/** @param {BoardScene} scene */
export function howItGoes({ rules }) {
  const lines = rules.map((it) => el("li", {}, it));
  return [el("summary", {}, "How this game goes"), el("ul", {}, lines)];
}

/** @param {BoardScene} scene */
export function armies(scene) {
  return Object.values(scene.sides).map((side) => {
    const saved = side.saved_turns > 0 && el("small", {}, ` · saved turns: ${side.saved_turns}`);
    const rows = Object.values(side.troops).map((troop) =>
      el(
        "li",
        { class: troop.left ? "" : "lost" },
        svg("svg", { class: "art", "aria-hidden": true }, svg("use", { href: emblemHref(troop) })),
        el("span", {}, troop.name, " ", el("small", {}, powers(troop))),
        el(
          "span",
          { class: "number" },
          el("b", {}, troop.left),
          el("small", {}, `/${troop.count}`),
        ),
      ),
    );
    const attributes = { class: "army", style: colours(side) };
    return el("section", attributes, el("h3", {}, side.name, saved), el("ul", {}, rows));
  });
}

/** @param {SceneTroop} troop */
function powers({ move, range, shots, move_and_shoot: both, pierces }) {
  const shot = ` ${both ? "and" : "or"} ${pierces ? "pierce" : "shoot"} ${range}, ${shots}`;
  return `move ${move}${range ? shot : ""}`;
}

/**
 * What is left of the turn.
 * @param {BoardScene} scene
 */
export function quotaChips({ quota, quiet }) {
  if (!quota) return [];
  const toDraw = quiet.limit - quiet.turns;
  const warning = toDraw <= QUIET_WARNING ? [{ label: "Turns to a draw", left: toDraw + 1 }] : [];
  return [...quota.lines, ...warning].map(({ label, left }) =>
    el("li", { class: left ? "" : "used" }, label, " ", el("b", {}, left)),
  );
}
