// The screens between battles, which belong to the game that is open.

/** @type {import("../lib/types.js").CampScreens} */
export let campScreens;

/** @param {import("../lib/types.js").SeatState} state */
export async function loadCampScreens({ ruleset, has_camp }) {
  if (has_camp) campScreens = await import(`/static/games/${ruleset}/camp/index.js`);
}
