// Options that do nothing until something else in the set-up form is chosen.

/** @typedef {import("../lib/types.js").Json} Json */

const isCrowd = (/** @type {Json} */ it) => it.players > 2;
const hasOneArmy = (/** @type {Json} */ it) => it.advance || it.together;

/**
 * By option, whether it matters. Each is given the other options' values, and for a single battle
 * its `sides`, `shop` and `gear`.
 * @type {Record<string, (setting: Json) => unknown>}
 */
export const NEEDS = {
  income: (it) => it.shop !== false,
  pipe_is_prize: (it) => it.shop !== false,
  bandage_heal: (it) => it.shop !== false || it.gear,
  duels: (it) => it.sides !== 1,

  shift_figures: (it) => it.shift !== "none",
  long_horse_bonus: (it) => it.long_horse !== "none" || it.army || it.second_army,

  victim: isCrowd,
  alliances: isCrowd,
  alliance_rounds: (it) => isCrowd(it) && it.alliances === "temporary",
  common_faces: (it) => it.colour_die !== "none",

  teams: (it) => isCrowd(it) && !hasOneArmy(it),
  rounds: (it) => it.victory !== "last" || hasOneArmy(it),
  shots: (it) => !it.shots_die,
  handicapped: (it) => it.handicap && !hasOneArmy(it),
};
