// This game's say in the set-up forms and on the title screen.

/** @import { SetUpScript } from "/static/js/home/set-up-scripts.js" */

/** @type {SetUpScript["NEEDS"]} */
export const NEEDS = {
  income: (it) => it.shop !== false,
  shop: (it) => it.shop !== false,
  gear: (it) => it.shop !== false || it.gear,
  map: (it) => it.map,
  duels: (it) => it.sides !== 1,
};

export const BUILDER = "/builder";

export const LEAGUE = "/new-league";

export const PAGES = [
  { href: BUILDER, icon: "shield", name: "Warband builder" },
  { href: "/bestiary", icon: "lair", name: "Bestiary" },
  { href: "/editor", icon: "hammer", name: "Scenario editor" },
  { href: "/referee", icon: "scales", name: "Referee a real table" },
];

/** @type {SetUpScript["EXTRAS"]} */
export const EXTRAS = {
  options: ["kit", "ranks", "injuries"],
  without: "Original rules",
  help: "No kit of a figure's own, no ranks and no injuries.",
};
