// From an aim to a plan, and what to ask before its order is given.

import { choose, confirmed } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { distance, heading } from "/static/js/boards/common/shapes.js";
import { middle } from "./plane.js";
import { spoken } from "../view/minds.js";

/** @import { Seat } from "../types.js" */
/** @import { AbilityChoice, Waking } from "../wire.js" */
/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {import("./selection.js").Aim} Aim */
/** @typedef {import("./selection.js").Plan} Plan */

const NO_FORECAST = { orders: [], paths: {}, strikes: [], together: null, wakes: [], left_out: {} };

/**
 * What the selection would do about an aim, or null if it is nothing to give an order about.
 * @param {Selection} selection
 * @param {Seat} seat
 * @param {Aim} aim
 * @returns {Promise<Plan | null>}
 */
export async function planFor(selection, seat, aim) {
  const { ids: figures, tool, pace } = selection;
  if (!selection.open || !figures.length || tool === "ruler" || tool === "box") return null;
  if (tool === "turn") return planTurn(selection, aim);
  if (selection.ability) return planUse(selection, selection.ability, aim);
  const hostile = selection.isEnemy(aim.id);
  if (!hostile && (aim.id || !selection.movers.length)) return null;
  const told = aim.id
    ? await seat.preview({ assault: { figures, target: aim.id, manner: aim.manner } })
    : await seat.preview({ advance: { figures, to: aim.at, pace, face: aim.face } });
  return told && { ...told, kind: hostile ? "assault" : "advance", aim };
}

/**
 * @param {Selection} selection
 * @param {Aim} aim
 * @returns {Plan}
 */
function planTurn(selection, aim) {
  const figures = selection.ids.filter((id) => !selection.figure(id).acted);
  const from = middle(figures.map((id) => selection.figure(id).at));
  const face = Math.round(heading(from, aim.at)) % 360;
  const turn = { figures, face };
  return { ...NO_FORECAST, kind: "turn", aim, turn, order: { move: turn } };
}

/**
 * @param {Selection} selection
 * @param {AbilityChoice} ability
 * @param {Aim} aim
 * @returns {Plan}
 */
function planUse(selection, ability, aim) {
  const [figure] = selection.ids;
  const use = { figure, ability: ability.id };
  /** @type {Plan} */
  const plan = { ...NO_FORECAST, kind: "use", aim, order: null };
  if (ability.target === "self") return { ...plan, order: { use } };
  if (ability.target === "point") {
    const { at, radius } = selection.figure(figure);
    const inReach = distance(at, aim.at) - radius <= ability.reach;
    return { ...plan, order: inReach ? { use: { ...use, at: aim.at } } : null };
  }
  // The fallen are not there to be pointed at, so the places where they fell stand in.
  const { targets } = ability;
  const target = targets.includes(aim.id ?? "")
    ? aim.id
    : targets.find(
        (id) => distance(selection.figure(id).at, aim.at) <= selection.figure(id).radius,
      );
  return { ...plan, target, order: target ? { use: { ...use, target } } : null };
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
  const gravity = (/** @type {Waking} */ it) => Object.keys(ALARMS).indexOf(it.behaviour);
  const rising = plan.wakes.toSorted((a, b) => gravity(a) - gravity(b));
  const changes = [...new Map(rising.map((it) => [it.lair, it])).values()].map((it) => {
    const plain = `The ${it.name} will be ${spoken(it.state)}${it.why ? `: ${it.why}` : ""}.`;
    return it.why ? plain : (ALARMS[it.behaviour]?.(it.name) ?? plain);
  });
  return [...new Set(Object.values(plan.paths).flatMap((it) => it.perils ?? [])), ...changes];
}

/** @param {Plan} plan */
export async function dares(plan) {
  // To end in peril is warned of, and is often meant. To rouse a monster is asked about.
  return !plan.wakes.length || confirmed("Disturb the lair?", warnings(plan).join(" "), "Go on");
}

/**
 * What to do about ending the turn. It asks only if somebody could strike from where it stands.
 * @param {Selection} selection
 * @returns {Promise<string | null>} `end`, `attack` or nothing.
 */
export async function beforeEnding(selection) {
  const idle = selection.strikers.filter(
    (id) => selection.left[id].attack || selection.taskOf(id) !== "shoot",
  );
  if (!idle.length) return "end";
  const names = new Intl.ListFormat("en-GB").format(idle.map((id) => selection.figure(id).name));
  return choose("Attacks are left", el("p", {}, `${names} could still attack or shoot.`), [
    { value: "", label: "Cancel" },
    { value: "attack", label: "Attack with them", kind: "danger" },
    { value: "end", label: "End turn", kind: "primary" },
  ]);
}
