// The parts of the page that belong to the game that is open.

/** @import { CampScreens, GameLinks, SeatState } from "../lib/types.js" */

/** @type {CampScreens} */
export let campScreens;
/** @type {GameLinks | undefined} */
export let gameLinks;
/** @type {((story: any) => HTMLElement) | undefined} Draws what the game's `story` part tells. */
export let drawStory;

/** @param {SeatState} state */
export async function loadGameModules({ ruleset, has_camp }) {
  [campScreens, { links: gameLinks, drawStory }] = await Promise.all([
    has_camp && import(`/static/games/${ruleset}/camp/index.js`),
    import(`/static/games/${ruleset}/board.js`),
  ]);
}
