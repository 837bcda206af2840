// The referee's page: the list of battles, or with `?battle=ID` one of them.

import { call } from "/static/js/lib/api.js";
import { toast } from "/static/js/lib/dialogs.js";
import { Battle } from "./battle.js";
import { drawPage } from "./page.js";
import { showStart } from "./start.js";
import { ignoreDoubleTaps } from "./taps.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
root.className = "referee";
const id = new URLSearchParams(location.search).get("battle");

try {
  if (id) {
    /** @type {import("./wire.js").Sheet} */
    const sheet = await call(`referee/${encodeURIComponent(id)}`);
    const battle = new Battle(sheet, (it) => drawPage(root, it));
    ignoreDoubleTaps(root, () => Boolean(battle.need));
    battle.resume();
  }
} catch (error) {
  toast(/** @type {Error} */ (error).message);
}
if (!root.querySelector("main")) await showStart(root);
