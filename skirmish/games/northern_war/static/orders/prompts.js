// What the bar says in a turn.

import { counted } from "/static/js/lib/words.js";
import { movesTo, targetsOf } from "./choices.js";
import { pieceName } from "./pickers.js";

/** @import { PiecePreview, Scene, ScenePiece } from "../wire.js" */
/** @typedef {import("./choices.js").Go} Go */
/** @typedef {[string, "" | "warning"]} Words */

/**
 * @param {string} text
 * @param {string[]} lost
 * @returns {Words}
 */
function warned(text, lost) {
  return lost.length
    ? [`This would forfeit the go of ${lost.join(", ")} (N10). ${text}`, "warning"]
    : [text, ""];
}

/**
 * @param {Scene} scene
 * @param {Go} go
 * @param {string[]} lost
 */
export function goWords(scene, go, lost) {
  const { cell, can, units } = go;
  const who = `${units[0].name}${units.length > 1 ? ` and ${units.length - 1} more` : ""} on ${cell}`;
  if (Object.keys(can.fire).length)
    return warned(`Artillery: ${who}. Pick a red target, or skip to move it later.`, lost);
  const walks = can.moves.some((it) => it.to !== cell);
  const picks = [walks && "a green cell", targetsOf(go).length && "a red target"].filter(Boolean);
  const held =
    scene.options.orders && units[0].order === "hold" ? " It has the order hold (N3)." : "";
  const advice = picks.length ? ` Pick ${picks.join(" or ")}.` : "";
  return warned(`${who}: ${counted(can.left, "cell")} left.${held}${advice}`, lost);
}

/**
 * @param {Go} go
 * @param {import("./choices.js").Choice[]} choices
 * @param {boolean} pinned
 * @param {string[]} lost
 */
export function choiceWords(go, choices, pinned, lost) {
  const [{ label, move, target }] = choices;
  const left = move && !target && go.ahead.get(move)?.left;
  const text = [
    typeof left === "number" ? `${label}, with ${left} left.` : `${label}.`,
    pinned && "Choose below, or pick the cell again for the gold button.",
    !pinned && choices.length > 1 && "Pick it to see the other choices.",
    !pinned &&
      move &&
      !target &&
      movesTo(go, move.to).length > 1 &&
      "Drag from it, or press R, for another facing.",
  ];
  return warned(text.filter(Boolean).join(" "), lost);
}

/**
 * @param {Scene} scene
 * @param {ScenePiece & PiecePreview} piece
 */
export function pieceWords(scene, piece) {
  return `${pieceName(scene, piece)} on ${piece.at}: pick any cell, and it goes up to ${piece.speed} towards it.`;
}
