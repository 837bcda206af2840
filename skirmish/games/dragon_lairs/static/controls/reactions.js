// Reactions settled beforehand (T9). The browser keeps the choice for later battles.

import { el } from "/static/js/lib/dom.js";

/** @import { SetReactions } from "../wire.js" */

const KEY = "skirmish-reactions";
/** @type {[name: keyof SetReactions, label: string, never: string][]} */
const REACTIONS = [
  ["second_rank", "Shoot a charger from the second rank", "Never"],
  ["free_attack", "Strike an enemy that is caught leaving", "Never: follow it"],
];
let unfolded = false;

/** @returns {{reactions?: SetReactions}} What to add to a deployment. */
export function usualReactions() {
  try {
    const reactions = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return reactions ? { reactions } : {};
  } catch {
    return {};
  }
}

/** @param {SetReactions} changed */
export function rememberReactions(changed) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...usualReactions().reactions, ...changed }));
  } catch {
    // Storage is switched off, so the choice lasts for this battle.
  }
}

/** @param {import("./controls.js").Controls} controls */
export function reactionChoices(controls) {
  const { reactions, open } = controls.selection;
  if (!reactions || !open) return null;
  const rows = REACTIONS.map(([name, label, never]) => {
    const habits = Object.entries({ ask: "Ask me", always: "Always", never });
    const choice = el(
      "select",
      {},
      habits.map(([value, text]) =>
        el("option", { value, selected: value === reactions[name] }, text),
      ),
    );
    choice.addEventListener("change", () => controls.setReactions({ [name]: choice.value }));
    return el("label", {}, label, choice);
  });
  const fold = el(
    "details",
    { class: "reactions", open: unfolded },
    el("summary", {}, "Reactions"),
    rows,
  );
  fold.addEventListener("toggle", () => (unfolded = fold.open));
  return fold;
}
