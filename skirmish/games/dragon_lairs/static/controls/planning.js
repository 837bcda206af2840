// From an aim to a plan, and from a plan to orders given.

import { confirmed } from "/static/js/lib/dialogs.js";
import { distance, heading } from "/static/js/boards/common/shapes.js";
import { middle } from "./plane.js";

/** @typedef {import("./selection.js").Hand} Hand */
/** @typedef {import("./selection.js").Aim} Aim */
/** @typedef {import("./selection.js").Plan} Plan */
/** @typedef {import("/static/js/lib/types.js").Json} Json */
/** @typedef {import("/static/js/lib/types.js").Seat} Seat */

/**
 * What the selection would do about an aim, or null if it is nothing to give an order about.
 * @param {Hand} hand
 * @param {Seat} seat
 * @param {Aim} aim
 * @returns {Promise<Plan | null>}
 */
export async function planFor(hand, seat, aim) {
  const { selection: figures, tool, pace } = hand;
  if (!hand.open || !figures.length || tool === "ruler" || tool === "box") return null;
  if (tool === "turn") return planTurn(hand, aim);
  if (hand.ability) return planUse(hand, hand.ability, aim);
  const hostile = hand.isEnemy(aim.id);
  if (!hostile && (aim.id || !hand.movers.length)) return null;
  const kind = hostile ? "assault" : "advance";
  const query = hostile
    ? { figures, target: aim.id, manner: aim.manner }
    : { figures, to: aim.at, pace, face: aim.face };
  const told = await seat.preview({ [kind]: query });
  return told && { ...told, orders: told.orders, kind, aim };
}

/**
 * @param {Hand} hand
 * @param {Aim} aim
 */
function planTurn(hand, aim) {
  const figures = hand.selection.filter((id) => !hand.figure(id).acted);
  const from = middle(figures.map((id) => hand.figure(id).at));
  const face = Math.round(heading(from, aim.at)) % 360;
  return { kind: "turn", aim, figures, face, orders: [{ move: { figures, face } }] };
}

/**
 * @param {Hand} hand
 * @param {Json} ability
 * @param {Aim} aim
 */
function planUse(hand, ability, aim) {
  const [figure] = hand.selection;
  const use = { figure, ability: ability.id };
  const plan = { kind: "use", aim, orders: [] };
  if (ability.target === "self") return { ...plan, orders: [{ use }] };
  if (ability.target === "point") {
    const { at, radius } = hand.figure(figure);
    const inReach = distance(at, aim.at) - radius <= ability.reach;
    return { ...plan, orders: inReach ? [{ use: { ...use, at: aim.at } }] : [] };
  }
  // The fallen are not there to be pointed at, so the places where they fell stand in.
  /** @type {string[]} */
  const targets = ability.targets;
  const target = targets.includes(aim.id ?? "")
    ? aim.id
    : targets.find((id) => distance(hand.figure(id).at, aim.at) <= hand.figure(id).radius);
  return { ...plan, target, orders: target ? [{ use: { ...use, target } }] : [] };
}

/** @type {Record<string, (name: string) => string>} From the mildest to the gravest. */
const ALARMS = {
  rest: (name) => `This wakes the ${name}.`,
  hunt: (name) => `This brings the ${name} out against all comers.`,
  pursue: (name) => `This enters the lair: the ${name} will make for it at once.`,
  defect: (name) => `This robs the ${name}, which will then turn on you.`,
};

/**
 * The gravest thing that a plan could do to each monster.
 * @param {Plan} plan
 */
export function warnings(plan) {
  const gravity = (/** @type {Json} */ it) => Object.keys(ALARMS).indexOf(it.behaviour);
  /** @type {Json[]} */
  const rising = [...(plan.wakes ?? [])].sort((a, b) => gravity(a) - gravity(b));
  return [...new Map(rising.map((it) => [it.lair, it])).values()].map(
    (it) => ALARMS[it.behaviour]?.(it.name) ?? `The ${it.name} will be ${it.state}.`,
  );
}

/** @param {Plan} plan */
export async function dares(plan) {
  const told = warnings(plan);
  return !told.length || confirmed("Disturb the lair?", told.join(" "), "Go on");
}

/**
 * Give orders in turn, leaving out those that the dice have made pointless.
 * @param {Seat} seat
 * @param {Json[]} orders
 */
export async function give(seat, orders) {
  for (const order of orders) {
    if (order !== orders[0] && !(await stillStands(seat, order))) continue;
    if (!(await seat.answer(order)) || seat.state.question?.kind !== "turn") return;
  }
}

/**
 * @param {Seat} seat
 * @param {Json} order
 */
async function stillStands(seat, order) {
  const [{ figure, figures = [figure], target }] = Object.values(order);
  const named = [...figures, ...(target ? [target] : [])];
  if (named.some((id) => seat.state.scene?.figures[id].presence !== "standing")) return false;
  return !order.attack || (await seat.preview({ figure }))?.targets[target]?.attack.why === null;
}

/**
 * Everyone in contact attacks. Each chooses its enemy once the blow before has fallen.
 * @param {Seat} seat
 */
export async function attackWithAll(seat) {
  while (seat.state.question?.kind === "turn") {
    const told = await seat.preview({ side: seat.state.seat });
    const next = Object.entries(told?.figures ?? {}).find(([, left]) => left.attack);
    if (!next || !(await seat.answer({ attack: { figure: next[0], target: next[1].attack } }))) {
      return;
    }
  }
}

/**
 * Whether to end the turn. It asks only if somebody could attack or shoot from where it stands.
 * @param {Hand} hand
 */
export async function mayEnd(hand) {
  const idle = hand.own.filter((id) => hand.left[id]?.attack || hand.left[id]?.shoots);
  if (!idle.length) return true;
  const names = new Intl.ListFormat("en-GB").format(idle.map((id) => hand.figure(id).name));
  return confirmed("Attacks are left", `${names} could still attack or shoot.`, "End turn");
}
