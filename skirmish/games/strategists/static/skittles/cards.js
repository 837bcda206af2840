// The words round the floor: each side's count in the header, and the game's rules beside it.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { roundChip, roundCount, showStatus, sideChip } from "/static/js/boards/common/status.js";
import { paint } from "./toys.js";

/** @import { SkittlesScene } from "../wire.js" */

/**
 * @param {HTMLElement} element
 * @param {SkittlesScene} scene
 */
export function drawStatus(element, scene) {
  const sides = Object.values(scene.sides);
  const phase = scene.result ? "Ended" : scene.round ? "Round" : "Deploy";
  const chips = sides.map((side) => {
    const left = side.standing + side.waiting;
    const byFelled = !side.figures || scene.options.victory === "felled";
    return sideChip(
      {
        name: side.name,
        out: side.out,
        badge: art("side", side.seat),
        title: `${side.name}: ${side.standing} standing, ${side.felled} felled`,
        style: { ...paint(side), "--nerve": `${(100 * left) / (side.figures || 1)}%` },
        toPlay: scene.turn === side.id,
      },
      side.figures > 0 && el("span", { class: "nerve" }),
      el("b", { class: "score" }, byFelled ? side.felled : left),
    );
  });
  showStatus(element, { crowded: sides.length > 3 }, roundChip(phase, roundCount(scene)), chips);
}

/** @param {SkittlesScene} scene */
export function rulesCard(scene) {
  const sides = Object.values(scene.sides);
  const columns = [
    "Side",
    scene.options.teams > 0 && "Team",
    "Standing",
    scene.options.waves && "To come",
    "Felled",
  ];
  const rows = sides.map((side) => {
    /** @type {(string | number | false)[]} */
    const counts = [
      side.team ?? false,
      side.figures ? side.standing : "–",
      scene.options.waves && side.waiting,
      side.felled,
    ];
    const name = el("td", { style: paint(side) }, art("side", side.seat), " ", side.name);
    return el(
      "tr",
      {},
      name,
      counts.map((it) => it !== false && el("td", {}, it)),
    );
  });
  const head = el(
    "tr",
    {},
    columns.map((it) => it && el("th", {}, it)),
  );
  return el(
    "div",
    { class: "skittles-panel" },
    el("h2", {}, scene.name),
    el("table", {}, el("thead", {}, head), el("tbody", {}, rows)),
    el(
      "ul",
      {},
      scene.rules.map((it) => el("li", {}, it)),
    ),
  );
}
