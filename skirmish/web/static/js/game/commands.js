// The orders that every game has: undo, hints, lending a seat to the computer, and conceding.

import { art } from "../lib/art.js";
import { choose, confirmed } from "../lib/dialogs.js";
import { button, el } from "../lib/dom.js";
import { key } from "../lib/keys.js";
import { recall } from "../lib/memory.js";
import { diceSwitch } from "./dice.js";
import { showSharing } from "./share.js";

/** @typedef {import("./chair.js").Chair} Chair */

/** @param {Chair} chair */
export function undoButton(chair) {
  return button([art("icon", "undo"), "Undo", key("U")], () => chair.undo(), {
    disabled: !chair.state.can_undo,
    title: "Take back an order, as far as the last die or secret",
    "data-key": "u",
  });
}

/** @param {Chair} chair */
export function hintButton(chair) {
  return button(["Hint", key("H")], () => showHint(chair), {
    disabled: !chair.state.question,
    title: "What the computer would do, and why",
    "data-key": "h",
  });
}

/** @param {Chair} chair */
async function showHint(chair) {
  const hint = document.querySelector("dialog[open]") ? null : await chair.hint();
  if (!hint) return;
  const body = [el("p", {}, el("b", {}, hint.words)), el("p", {}, hint.reason)];
  const choices = [
    { value: "", label: "Not now" },
    { value: "do", label: "Do it", kind: "primary" },
  ];
  if (await choose("Hint", body, choices)) await chair.answer(hint.order);
}

/** @param {Chair} chair */
export function finishButton(chair) {
  return button(
    [art("icon", "dice"), "Computer plays my turn", key("A")],
    () => chair.finish("turn"),
    {
      disabled: !chair.state.question,
      "data-key": "a",
    },
  );
}

/**
 * For a host who has not said which seats of a shared game are theirs.
 * @param {Chair} chair
 */
export function sitButton(chair) {
  const { shared, guest, seat, over } = chair.state;
  return shared && !guest && !seat && !over && button("Take a seat", () => showSharing(chair));
}

/**
 * The way back, from a game that this tab began in the editor.
 * @param {import("../lib/types.js").SeatState} state
 */
export function editorLink({ name, guest }) {
  const link = { class: "button", href: "/editor", title: "Back to the editor" };
  return !guest && Boolean(recall(name, "playtest")) && el("a", link, "‹ Editor");
}

/** @param {Chair} chair */
export function menuButton(chair) {
  return button(art("icon", "menu"), () => menu(chair), { "aria-label": "Menu" });
}

/** @param {Chair} chair */
async function menu(chair) {
  const { seat, scene, over, question, ruleset, guest, kind, name } = chair.state;
  const unfought = kind === "campaign" && scene?.phase === "deployment";
  const fighting = seat && scene && !over && seat in scene.sides;
  const choices = [
    ...(fighting ? [{ value: "concede", label: "Concede", kind: "danger" }] : []),
    ...(fighting && question ? [{ value: "finish", label: "Computer plays this battle" }] : []),
    ...(guest ? [] : [{ value: "share", label: "Share" }]),
    { value: "", label: "Back to the game", kind: "primary" },
  ];
  const saved = guest
    ? "The host's computer saves every order. Your link brings you back here."
    : `Every order is saved as you give it, under the name “${name}”.`;
  /** @param {string} href @param {string} words */
  const aside = (href, words) => el("p", {}, el("a", { href, target: "_blank" }, words));
  /** @param {string} href @param {string} words */
  const away = (href, words) => el("p", {}, el("a", { href }, words));
  const body = [
    el("p", {}, saved),
    diceSwitch(chair),
    aside(chair.line.rulebook(ruleset), "Open the rulebook"),
    !guest && aside("/referee", "Open the referee's page, for a real table"),
    !guest &&
      unfought &&
      away(`/record/${encodeURIComponent(name)}`, "Record this battle from a real table"),
    !guest && away("/", "Leave for the title screen"),
  ];
  const choice = await choose(chair.state.title, body, choices);
  if (choice === "share") await showSharing(chair);
  if (choice === "finish") await chair.finish("battle");
  if (
    choice === "concede" &&
    (await confirmed("Concede?", "Your side leaves the field.", "Concede"))
  ) {
    await chair.answer({ concede: seat });
  }
}
