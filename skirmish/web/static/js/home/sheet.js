// What the home screens share: the parchment sheet, and starting a game.

import { Refused, call, playAddress } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { forget } from "../lib/memory.js";
import { capital } from "../lib/words.js";

/**
 * An id as words.
 * @param {string} id
 */
export function spoken(id) {
  return capital(id.replaceAll(/[-_]/g, " "));
}

/**
 * @param {string} title
 * @param {...import("../lib/dom.js").Children} children
 */
export function sheet(title, ...children) {
  const back = el("a", { class: "button quiet", href: "#" }, "‹ Back");
  const header = el("header", {}, back, el("h1", { tabindex: -1 }, title));
  return el("section", { class: "card sheet" }, header, ...children);
}

/** A place for the reason why something was refused. */
export function refusalLine() {
  return el("p", { class: "refusal", role: "alert" });
}

/**
 * Do something, and say whether it worked. A refusal is written on the line.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 */
export async function attempt(line, work) {
  line.textContent = "";
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    line.textContent = capital(error.message);
    return false;
  }
}

/**
 * Start a game and go to it. The button stays off meanwhile, so a double click starts only one.
 * Gives the options that a refusal blames.
 * @param {"campaigns" | "battles"} kind
 * @param {object} request
 * @param {HTMLButtonElement} pressed
 * @param {HTMLElement} line
 */
export async function start(kind, request, pressed, line) {
  pressed.disabled = true;
  /** @type {string[]} */
  let blamed = [];
  pressed.disabled = await attempt(line, async () => {
    /** @type {Promise<import("./wire.js").Started>} */
    const starting = call(kind, request);
    const { name } = await starting.catch((error) => {
      blamed = error.body?.options ?? [];
      throw error;
    });
    forget(name);
    location.assign(playAddress(name));
  });
  return blamed;
}
