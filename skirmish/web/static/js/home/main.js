// The home page. The address's fragment names the screen, so Back and reload work, and each form
// is built once, so leaving it loses nothing.

import { call, Refused } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { battleScreen } from "./battle.js";
import { campaignScreen } from "./campaign.js";
import { savesScreen } from "./saves.js";
import { loadScripts } from "./set-up-scripts.js";
import { titleScreen } from "./title.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const home = el("div", { class: "home" });
/** @type {Record<string, HTMLElement>} */
const forms = {};
/** @type {import("./wire.js").Catalogue | undefined} */
let catalogue;

/** @param {string} fragment */
async function screenFor(fragment) {
  /** @type {import("./wire.js").Catalogue} */
  const known = catalogue ?? (await call("catalogue"));
  if (!catalogue) await loadScripts(known);
  catalogue = known;
  if (fragment === "#campaign") return (forms.campaign ??= campaignScreen(known));
  if (fragment === "#battle") return (forms.battle ??= battleScreen(known));
  /** @type {import("./wire.js").Listing[]} */
  const saves = await call("games");
  return fragment === "#saves" ? savesScreen(saves) : titleScreen(known, saves);
}

async function show() {
  const fragment = location.hash;
  let screen;
  try {
    screen = await screenFor(fragment);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    screen = el("p", { class: "card", role: "alert" }, error.message);
  }
  if (fragment !== location.hash) return;
  fill(home, screen);
  screen.querySelector("h1")?.focus();
}

fill(page, home);
addEventListener("hashchange", show);
// Coming back from a game may restore this page as it was, with a stale list of saves.
addEventListener("pageshow", (event) => event.persisted && location.reload());
void show();
