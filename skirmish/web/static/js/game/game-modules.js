// The parts of the page that belong to the game that is open.

/** @import { CampScreens, GameLinks, SeatState } from "../lib/types.js" */

/** @type {CampScreens} */
export let campScreens;
/** @type {GameLinks | undefined} */
export let gameLinks;

/** @param {SeatState} state */
export async function loadGameModules({ ruleset, has_camp }) {
  [campScreens, { links: gameLinks }] = await Promise.all([
    has_camp && import(`/static/games/${ruleset}/camp/index.js`),
    import(`/static/games/${ruleset}/board.js`),
  ]);
}
