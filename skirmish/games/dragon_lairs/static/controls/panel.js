// The panel beside the table: the plan on show, or else the card of what is pointed at or selected.

import { art } from "/static/js/lib/art.js";
import { button, el } from "/static/js/lib/dom.js";
import { capital, percent } from "/static/js/lib/words.js";
import { refill } from "./bar.js";
import { figureCard, figureHead, selectionCard, sideCard, targetRow } from "./cards.js";
import { leadingPath, measured } from "./marks.js";
import { damageChart, headline, modifiers } from "./odds.js";
import { steps } from "./plane.js";
import { warnings } from "./planning.js";
import { reactionChoices } from "./reactions.js";
import { lapses, standingButtons } from "./standing-orders.js";

/** @import { AbilityChoice, AssaultPlan, FigureShown } from "../wire.js" */
/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {import("./selection.js").Plan} Plan */

/** @type {Record<string, string>} */
const MANNERS = { natural: "As usual", volley: "Volley", charge: "Charge", formation: "Formation" };
const REASONS_LISTED = 2;

/** @param {Controls} controls */
export function drawPanel(controls) {
  const attributes = { class: "card orders-card", "aria-label": "Selection" };
  refill(controls.places.panel, el("section", attributes, ...content(controls)));
}

/**
 * @param {Controls} controls
 * @returns {import("/static/js/lib/dom.js").Children[]}
 */
function content(controls) {
  const { selection } = controls;
  const { aim, plan, tool } = selection;
  if (selection.ability) return abilityCard(controls, selection.ability);
  if (tool === "turn") {
    return toolCard(controls, "Turn on the spot", "Choose a point to face. It takes no roll.");
  }
  if (tool === "box") return toolCard(controls, "Box select", "Drag a box round your figures.");
  if (tool === "ruler") {
    const told = measured(selection);
    const text = "Drag, or choose two points. On figures it measures from edge to edge.";
    return toolCard(controls, told ? `Ruler: ${steps(told.length)}` : "Ruler", text);
  }
  if (plan && (plan.kind === "assault" || aim?.pinned || isEventful(plan))) {
    return planCard(controls, plan);
  }
  if (aim?.id && !selection.ids.includes(aim.id)) return figureCard(selection, aim.id);
  return selection.ids.length
    ? [...selectionCard(controls), standingButtons(controls)]
    : [...sideCard(controls), lapses(controls), reactionChoices(controls)];
}

/** A plain move is told on the table, and leaves the panel to the selection. */
const isEventful = (/** @type {Plan} */ plan) =>
  warnings(plan).length > 0 || Boolean(leadingPath(plan)?.odds);

/**
 * The buttons that stand in for a second tap and for Esc.
 * @param {Controls} controls
 * @param {string} verb
 */
function decision(controls, verb) {
  const { aim, plan } = controls.selection;
  const ready = Boolean(aim?.pinned && plan?.order);
  return el(
    "div",
    { class: "decision" },
    ready && button(verb, () => controls.confirm(), { kind: "primary", "data-order": "confirm" }),
    button("Cancel", () => controls.cancel()),
  );
}

/**
 * @param {Controls} controls
 * @param {string} title
 * @param {string} text
 */
function toolCard(controls, title, text) {
  return [el("h3", {}, title), el("p", {}, text), decision(controls, "Turn")];
}

/**
 * @param {Controls} controls
 * @param {AbilityChoice} ability
 */
function abilityCard(controls, { id, name, text, target, targets, reach, spell }) {
  const { selection } = controls;
  const health = (/** @type {FigureShown} */ it) => `${it.health}/${it.full_health}`;
  const chosen = selection.plan?.target && ` on ${selection.figure(selection.plan.target).name}`;
  const prompt =
    target === "point" || targets.length
      ? `Choose a ${target === "point" ? "point" : "target"} within ${reach}.`
      : `There is no target within ${reach}.`;
  return [
    el("h3", {}, art("spell", id), " ", name, chosen),
    el("p", {}, text),
    target !== "self" && el("p", { class: "flavour" }, prompt),
    el(
      "div",
      { class: "rows" },
      targets.map((it) => targetRow(controls, it, health(selection.figure(it)))),
    ),
    decision(controls, spell ? "Cast" : "Use"),
  ];
}

/**
 * A plan's orders in a word or two.
 * @param {Plan} plan
 */
function verbOf({ orders, kind }) {
  if (kind === "advance" && orders.length) {
    return orders.at(-1)?.attack ? "Charge" : capital(orders[0].move?.pace ?? "");
  }
  const names = [...new Set(orders.flatMap(Object.keys))];
  return capital(new Intl.ListFormat("en-GB").format(names) || "No attack");
}

/**
 * @param {Controls} controls
 * @param {Plan} plan
 */
function planCard(controls, plan) {
  const { selection } = controls;
  const lead = leadingPath(plan);
  const odds = plan.strikes[0] ?? lead?.odds;
  const target = plan.aim.id ?? odds?.target;
  const count = plan.strikes.length + Object.keys(plan.paths).length;
  const verb = verbOf(plan);
  const all = plan.together ?? odds;
  /** @type {[string, string][]} */
  const numbers = [];
  if (lead) numbers.push([percent(lead.chance), "to arrive"]);
  if (all) numbers.push([percent(all.hit), "to hit"], [percent(all.kill), "to kill"]);
  if (all && !lead) numbers.push([all.mean.toFixed(1), "on average"]);
  const away = plan.together ? odds.weapon !== "melee" && odds.distance : lead?.cost;
  const details = [
    count > 1 && `${count} figures`,
    odds?.weapon === "melee" && `from the ${odds.arc}`,
    away && steps(away),
    plan.kind === "advance" && !lead?.chance && "goes on next turn",
  ];
  const reasons = Object.values(plan.left_out);
  return [
    target && figureHead(selection, target),
    el(
      "p",
      { class: "deed" },
      el("b", {}, verb),
      details.map((it) => (it && ` · ${it}`) || null),
    ),
    warnings(plan).map((it) => el("p", { class: "alarm" }, art("icon", "warning"), " ", it)),
    numbers.length > 0 && headline(numbers),
    all && damageChart(all.damage, selection.figure(odds.target).health),
    odds && count > 1 && el("small", {}, `The rolls of ${selection.figure(odds.figure).name}:`),
    odds && modifiers(odds),
    reasons.slice(0, REASONS_LISTED).map((it) => el("p", { class: "flavour" }, capital(it))),
    reasons.length > REASONS_LISTED &&
      el("p", { class: "flavour" }, `${reasons.length - REASONS_LISTED} more are left out.`),
    manners(controls, plan),
    selection.aim?.pinned && decision(controls, verb),
  ];
}

/**
 * The other ways to go for the same enemy.
 * @param {Controls} controls
 * @param {Plan} plan
 */
function manners(controls, plan) {
  const others = (plan.manners ?? []).filter((it) => it !== plan.manner);
  const offer = (/** @type {AssaultPlan["manner"]} */ manner) =>
    button(MANNERS[manner], () => {
      const { aim } = controls.selection;
      controls.point(aim && { ...aim, manner, pinned: true });
    });
  return (
    others.length > 0 &&
    el("div", { class: "manners" }, el("small", {}, "Or ", el("kbd", {}, "C")), others.map(offer))
  );
}
