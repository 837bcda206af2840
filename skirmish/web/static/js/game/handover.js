// No input meant for one seat may act for another. Every key and press goes through here first:
// when the screen changes hands, whatever was begun before is dropped.

import { el } from "../lib/dom.js";

/** Longer than the gap in a double tap, or between two hasty presses of a key. */
const QUIET_MS = 400;
const PRESSES = ["pointerdown", "mousedown", "click", "dblclick", "submit"];

/** @type {HTMLElement | null} Over the page while it changes hands. */
let shield = null;
let lastPress = 0;
/** The click that began the present run of clicks was made by whoever has the screen now. */
let freshClick = true;
/** @type {Set<string>} The keys that they have pressed. */
const freshKeys = new Set();

/** A key that is still down, or the rest of a double click, does nothing from now on. */
export function dropBegunInput() {
  freshClick = false;
  freshKeys.clear();
}

/** Take no input until `finishHandover`, and dismiss what was being asked of the last seat. */
export function beginHandover() {
  dropBegunInput();
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!dialog.matches(".replay, :has(.sharing)")) dialog.close("");
  }
  shield ??= document.body.appendChild(el("div", { class: "handover" }));
}

/**
 * Resolves once the page takes input again, which is after a moment without any.
 * @param {string} [words] Say whose the screen is now.
 */
export async function finishHandover(words) {
  if (!shield) return;
  if (words) shield.append(el("p", { role: "status" }, words));
  lastPress = performance.now();
  for (let left = QUIET_MS; left > 0; left = lastPress + QUIET_MS - performance.now()) {
    await new Promise((resolve) => setTimeout(resolve, left));
  }
  shield?.remove();
  shield = null;
}

/**
 * The Share dialog is the host's, whoever has the screen.
 * @param {Event} event
 */
function isHosts({ target }) {
  return target instanceof Element && Boolean(target.closest("dialog:has(.sharing)"));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function onPress(event) {
  if (isHosts(event)) return;
  const clicks = event instanceof MouseEvent ? event.detail : 0;
  if (shield) lastPress = performance.now();
  else if (clicks === 1) freshClick = true;
  if (shield || (clicks > 1 && !freshClick)) drop(event);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isHosts(event)) return;
  // The browser's own keys, such as reloading, work even while the server is away.
  if (shield && (event.ctrlKey || event.metaKey || /^F\d/.test(event.key))) {
    return event.stopImmediatePropagation();
  }
  if (event.type === "keydown" && !event.repeat) {
    if (shield) lastPress = performance.now();
    else freshKeys.add(event.code);
  }
  const pressesAgain = event.repeat && event.key === "Enter";
  if (pressesAgain || !freshKeys.has(event.code)) drop(event);
}

for (const type of PRESSES) addEventListener(type, onPress, true);
addEventListener("keydown", onKey, true);
addEventListener("keyup", onKey, true);
