// The referee's page: the list of battles, or with `?battle=ID` one of them.

import { call } from "/static/js/lib/api.js";
import { toast } from "/static/js/lib/dialogs.js";
import { Desk } from "./battle.js";
import { drawPage } from "./page.js";
import { showStart } from "./start.js";
import { ignoreDoubleTaps } from "./taps.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
root.className = "referee";
const id = new URLSearchParams(location.search).get("battle");

try {
  if (id) {
    const sheet = await call(`referee/${encodeURIComponent(id)}`);
    const desk = new Desk(sheet, (it) => drawPage(root, it));
    ignoreDoubleTaps(root, () => Boolean(desk.need));
    desk.resume();
  }
} catch (error) {
  toast(/** @type {Error} */ (error).message);
}
if (!root.querySelector("main")) await showStart(root);
