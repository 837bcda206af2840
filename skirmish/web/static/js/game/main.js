// Opens the game that the page names, or the seat that its link is for.

import { Refused, call } from "../lib/api.js";
import { loadPackArt } from "../lib/art.js";
import { fill, isTyping } from "../lib/dom.js";
import { loadGameStyles } from "../lib/styles.js";
import { deadEnd } from "./cards.js";
import { Connection } from "./connection.js";
import { loadGameModules } from "./game-modules.js";
import { GamePage } from "./page.js";
import { keepSeats } from "./players.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

// A button with `data-key` is pressed by that key.
addEventListener("keydown", (event) => {
  if (isTyping(event) || event.altKey || event.key.length !== 1) return;
  const chord = event.ctrlKey || event.metaKey;
  const pressed = chord ? event.key === "z" && "u" : event.key.toLowerCase();
  /** @param {string} key */
  const find = (key) => root.querySelector(`button[data-key="${CSS.escape(key)}"]`);
  const target = pressed && ((event.shiftKey && find(`shift+${pressed}`)) || find(pressed));
  if (target instanceof HTMLButtonElement) {
    event.preventDefault();
    if (!event.repeat) target.click();
  }
});

const connection = new Connection(root.dataset);
try {
  await loadPackArt(`${connection.path}/art`);
  /** @type {import("../lib/types.js").SeatState} */
  const state = await call(connection.seatPath(null));
  await Promise.all([loadGameStyles(state.ruleset), loadGameModules(state)]);
  if (connection.league && !state.guest) {
    // The organiser only watches, unless the league's page has named a seat to act for.
    keepSeats(state, new URLSearchParams(location.hash.slice(1)).getAll("seat"));
  }
  const page = new GamePage(root, connection, state);
  await page.client.alone(() => page.reload());
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  fill(root, deadEnd(error.message, Boolean(connection.link), connection.league));
}
