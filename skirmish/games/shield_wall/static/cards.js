// What is said in words beside the field: the status, the omens, the armies and the odds.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { percent, signed } from "/static/js/lib/words.js";
import { sideColour } from "/static/js/boards/common/shapes.js";
import { roundChip, roundCount, showStatus, sideChip } from "/static/js/boards/common/status.js";
import { ORDERS } from "./field.js";

/** @import { BlowOdds, Duellist, Scene, SceneLeader, SceneUnit, ValueRated } from "./wire.js" */

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 */
export function drawStatus(element, scene) {
  const phase = scene.result ? "Ended" : scene.round ? "Turn" : "Deploy";
  const sides = Object.values(scene.sides).map((side) => {
    const lost = side.strength - side.figures;
    const [half, third] = [Math.floor(side.strength / 2) + 1, Math.ceil(side.strength / 3)];
    const led = leadersOf(scene, side.id).some((it) => it.rank === "chief" && !it.dead);
    const limit = led ? half : third;
    const told = `Lost ${lost} of ${side.strength}. Beaten at ${half}, or at ${third} with the chief dead (W12).`;
    return sideChip(
      {
        name: side.name,
        badge: art("side", side.seat),
        title: told,
        style: { "--side": sideColour(side.seat) },
        toPlay: scene.turn === side.id,
      },
      el("span", {
        class: "nerve wall-losses",
        role: "meter",
        "aria-label": `Losses of ${side.name}`,
        "aria-valuenow": lost,
        "aria-valuemax": limit,
        "aria-valuetext": told,
        style: { "--lost": `${(100 * lost) / half}%`, "--third": `${(100 * third) / half}%` },
      }),
      el("span", { class: "score" }, el("b", {}, lost), el("small", {}, `/${limit} lost`)),
    );
  });
  showStatus(element, {}, roundChip(phase, roundCount(scene)), sides);
}

/**
 * @param {Scene} scene
 * @param {string} side
 */
export function leadersOf(scene, side) {
  return Object.values(scene.leaders).filter((it) => it.side === side);
}

/** @param {Pick<Duellist, "wounds" | "dies_at">} fighter */
export function hearts({ wounds, dies_at }) {
  const all = Array.from({ length: dies_at }, (_, it) =>
    el("span", { class: it < dies_at - wounds ? "" : "gone" }, art("icon", "heart")),
  );
  return el(
    "span",
    { class: "wall-hearts", role: "img", "aria-label": `${wounds} of ${dies_at} wounds` },
    all,
  );
}

/**
 * @param {{face: string, name: string, words?: string, text?: string}} card
 * @param {string} whose
 */
export function omenCard({ face, name, words, text }, whose) {
  const corner = face.length > 2 ? "★" : face;
  return el(
    "div",
    { class: "wall-omen", title: text },
    el(
      "div",
      { class: "playing-card", "aria-hidden": true },
      el("b", {}, corner),
      art("icon", "eye"),
      el("b", {}, corner),
    ),
    el("div", {}, el("div", { class: "eyebrow" }, whose), el("h3", {}, name), el("p", {}, words)),
  );
}

/** @param {Scene} scene */
export function omensInForce({ omens, sides }) {
  const cards = omens.in_force;
  return cards.map((it) => omenCard(it, `${sides[it.drawer].name} drew · ${omens.left} left`));
}

/** @param {SceneLeader} leader */
function leaderLine(leader) {
  return el("p", {}, hearts(leader), ` ${leader.name}, ${leader.dead ? "slain" : leader.rank}`);
}

/** @param {Scene} scene */
export function armyList(scene) {
  return Object.values(scene.sides).map((side) =>
    el(
      "section",
      {},
      el("h3", {}, art("faction", side.faction), " ", side.name),
      leadersOf(scene, side.id).map(leaderLine),
      side.disgraced &&
        el("p", { class: "objection" }, "Lost respect: −1 attack, defence and movement."),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {SceneUnit} unit
 */
export function unitCard(scene, unit) {
  const order = unit.command && ORDERS[unit.command];
  const values = Object.entries(unit.values).map(([name, value]) =>
    el("div", {}, el("b", {}, value), el("small", {}, name)),
  );
  return el(
    "section",
    { class: "card" },
    el(
      "h3",
      {},
      art("faction", scene.sides[unit.side].faction),
      ` ${unit.name} `,
      el("small", { class: "dim" }, `${unit.figures} of ${unit.strength}`),
    ),
    el("div", { class: "values" }, values),
    leadersOf(scene, unit.side)
      .filter((it) => it.unit === unit.id && !it.dead)
      .map(leaderLine),
    order && el("p", {}, `${order.name}: ${order.effect}.`),
  );
}

/** @param {BlowOdds} blow */
export const killChance = (blow) => percent(1 - blow.losses[0]);

/**
 * @param {Scene} scene
 * @param {BlowOdds} blow
 */
export function blowOdds({ units }, blow) {
  /** @type {(name: string, rated: ValueRated) => HTMLElement} */
  const line = (name, { value, added }) => {
    const parts = added.map((it, at) => `${at ? signed(it.add) : it.add} ${it.label}`);
    return el("small", {}, `${name} ${value} or less (${parts.join(", ")})`);
  };
  return el(
    "section",
    { class: "blow-odds" },
    el("b", {}, `${units[blow.unit].name} → ${units[blow.target].name}`),
    el("span", {}, `${killChance(blow)} to kill, ${blow.mean.toFixed(2)} on average`),
    line(`${blow.dice}d6 hit on`, blow.attack),
    line("Stopped on", blow.defence),
  );
}
