// What is in hand: a ware or a piece that has been picked up by dragging, tapping or a key, and whom
// it is held against. None of this redraws the camp, since a redraw would end a drag.

import { el } from "/static/js/lib/dom.js";
import { drawFitting } from "./fitting.js";
import { deal, held, suits } from "./held.js";

/** @import { Attributes, Children } from "/static/js/lib/dom.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/**
 * Something to pick up.
 * @param {Camp} camp
 * @param {string} key See `held`.
 * @param {Attributes} attributes
 * @param {...Children} face
 */
export function handle(camp, key, attributes, ...face) {
  /** @param {Event} event */
  function onclick(event) {
    const thing = held(camp);
    const figure = node.closest("[data-target]")?.getAttribute("data-target");
    // With a ware in hand, a figure's full slot stands for the figure.
    if (thing && !thing.piece && figure && suits(camp, thing, figure)) return;
    event.stopPropagation();
    if (thing?.key === key) return putDown(camp);
    pickUp(camp, key);
    focus(".fitting select") || focus(".fitting .button");
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    node.click();
  }
  /** @param {DragEvent} event */
  function ondragstart(event) {
    event.dataTransfer?.setData("text/plain", key);
    // Chromium drops a drag if the page changes under the pointer as it begins.
    setTimeout(() => pickUp(camp, key));
  }
  const ondragend = () => setTimeout(() => putDown(camp));
  // Firefox will not drag a real button.
  const own = { role: "button", tabindex: 0, draggable: String(camp.open), "data-focus": key };
  const events = { onclick, onkeydown, ondragstart, ondragend };
  const node = el("div", { ...own, "data-handle": key, ...events, ...attributes }, ...face);
  return node;
}

/**
 * The attributes of a figure, a unit's heading or the stash, where what is in hand can go.
 * @param {Camp} camp
 * @param {string} target
 * @returns {Attributes}
 */
export function receiver(camp, target) {
  function aim() {
    const thing = held(camp);
    if (!thing || !suits(camp, thing, target)) return null;
    if (camp.drafts.target !== target) {
      camp.drafts.target = target;
      showHand(camp);
    }
    return thing;
  }
  /** @param {DragEvent} event */
  const ondragover = (event) => aim() && event.preventDefault();
  /** @param {DragEvent} event */
  function ondrop(event) {
    event.preventDefault();
    const thing = aim();
    const reply = thing && deal(thing, target);
    if (reply) camp.seat.answerNext(reply);
    putDown(camp);
  }
  return { "data-target": target, ondragenter: ondragover, ondragover, ondrop, onclick: aim };
}

/**
 * @param {Camp} camp
 * @param {string} key
 * @param {string} [target] By default the last one, if it suits.
 */
export function pickUp(camp, key, target = camp.drafts.target) {
  camp.drafts.held = key;
  const thing = held(camp);
  const figures = camp.offers?.roster.map((it) => it.id) ?? [];
  const likely = [thing?.piece?.figure, target, ...figures];
  camp.drafts.target = likely.find((it) => thing && it && suits(camp, thing, it)) ?? "";
  showHand(camp);
}

/** @param {Camp} camp */
export function putDown(camp) {
  const key = camp.drafts.held;
  if (!key) return;
  const within = document.activeElement?.closest(".fitting");
  delete camp.drafts.held;
  showHand(camp);
  if (within) focus(`[data-focus="${CSS.escape(key)}"]`);
}

/** @param {Camp} camp */
export function showHand(camp) {
  const thing = held(camp);
  for (const node of document.querySelectorAll(".camp [data-handle]")) {
    node.setAttribute("aria-pressed", String(node.getAttribute("data-handle") === thing?.key));
  }
  for (const node of document.querySelectorAll(".camp [data-target]")) {
    const target = node.getAttribute("data-target") ?? "";
    const fits = Boolean(thing && suits(camp, thing, target));
    node.classList.toggle("suited", fits);
    node.classList.toggle("unsuited", Boolean(thing) && !fits);
    node.classList.toggle("aimed", fits && target === camp.drafts.target);
  }
  const panel = document.querySelector(".camp .fitting");
  if (!(panel instanceof HTMLElement)) return;
  const hand = { changed: () => showHand(camp), putDown: () => putDown(camp) };
  drawFitting(panel, camp, thing, hand);
}

/** @param {string} selector */
function focus(selector) {
  const node = document.querySelector(selector);
  if (node instanceof HTMLElement) node.focus({ preventScroll: true });
  return Boolean(node);
}
