// The record of a battle on a page of its own, which still opens once the warbands have marched.

import { Refused, call, gamePath, playAddress } from "../lib/api.js";
import { loadPackArt } from "../lib/art.js";
import { el, fill } from "../lib/dom.js";
import { recorder } from "./record.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const name = root.dataset.game ?? "";
const back = el("a", { class: "button", href: playAddress(name) }, "To the game");
const page = el("main", { class: "camp record-page" }, back);
fill(root, page);

try {
  await loadPackArt(`${gamePath(name)}/art`);
  page.append(recorder(await call(`${gamePath(name)}/seats/~`)));
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  page.append(el("p", { class: "card", role: "alert" }, error.message));
}
