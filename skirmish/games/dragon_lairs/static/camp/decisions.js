// The decisions that wait, in one list: a skill, a wound, a promotion, a captive, a lost hero.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { coins, control, figureArt, heading, medal } from "./parts.js";

/** @import { DecisionChoice, Decision } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function decisions(camp) {
  const waiting = waitingDecisions(camp);
  if (!waiting.length) return null;
  const rows = waiting.map((it) => decisionRow(camp, it));
  return el(
    "section",
    { class: "card waiting", "aria-label": "Decisions" },
    el("h2", { class: "eyebrow" }, `Waiting for your word · ${waiting.length}`),
    el("ul", { class: "decisions" }, rows),
  );
}

/**
 * Those that were put off, and the rest, are on their figures' pages.
 * @param {Camp} camp
 */
export function waitingDecisions({ offers, drafts, open }) {
  const all = open && offers ? offers.decisions : [];
  return all.filter((it) => it.pressing && !drafts[`put off ${it.id}`]);
}

/**
 * @param {Camp} camp
 * @param {Decision} decision
 */
export function decisionRow(camp, decision) {
  const { figure, text, choices } = decision;
  const buttons = choices.map((it, at) => choiceButton(camp, decision, it, at));
  return el(
    "li",
    { role: "group", "aria-label": `${figure.name}: ${text}` },
    heading(medal(figureArt(figure, camp.mine?.faction)), figure.name, text),
    el("div", { class: "choices" }, buttons),
  );
}

/**
 * @param {Camp} camp
 * @param {Decision} decision
 * @param {DecisionChoice} choice
 * @param {number} at
 */
function choiceButton(camp, { id }, { name, words, emblem, price, locked, order }, at) {
  function decide() {
    button.closest("dialog")?.close();
    if (order) return camp.seat.answer(order);
    camp.drafts[`put off ${id}`] = "yes";
    return camp.redraw();
  }
  const face = [
    el(
      "b",
      {},
      art(emblem[0], ...emblem.slice(1)),
      el("span", {}, name),
      price > 0 && coins(price),
    ),
    el("small", {}, words.join(" ")),
    locked && el("small", { class: "bad" }, capital(locked)),
  ];
  // They share their keys, so that the focus goes on to the next decision.
  const button = control(`choice ${at}`, face, decide, {
    kind: "choice",
    disabled: Boolean(locked),
  });
  return button;
}
