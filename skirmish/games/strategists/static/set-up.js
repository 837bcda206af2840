// This game's say in the set-up forms.

/** @import { SetUpScript, Values } from "/static/js/home/set-up-scripts.js" */

const isCrowd = (/** @type {Values} */ it) => Number(it.players) > 2;
const hasOneArmy = (/** @type {Values} */ it) => it.advance || it.together;

/** @type {SetUpScript["NEEDS"]} */
export const NEEDS = {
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

export const TOPICS = {
  Deployment: ["G3", "G11"],
  "Turns and moves": ["G10", "G12", "G13", "G18"],
  "Fronts and shots": ["G8", "G17"],
  "Board and armies": ["G14"],
  "Long horse, heavy horse and crossbows": ["G15", "G16"],
};

/**
 * Only the children's games seat any number of players.
 * @type {SetUpScript["heading"]}
 */
export const heading = ({ offered }) => (offered?.players ? "Children's games" : null);
