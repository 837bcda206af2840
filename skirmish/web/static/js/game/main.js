// Opens the game that the page names.

import { gamePath, Refused } from "../lib/api.js";
import { loadPackArt } from "../lib/art.js";
import { el, fill, isTyping } from "../lib/dom.js";
import { Chair } from "./chair.js";
import { GamePage } from "./page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

// A button with `data-key` is pressed by that key.
addEventListener("keydown", (event) => {
  if (isTyping(event) || event.altKey || event.key.length !== 1) return;
  const chord = event.ctrlKey || event.metaKey;
  const pressed = chord ? event.key === "z" && "u" : event.key.toLowerCase();
  const target = pressed && root.querySelector(`button[data-key="${CSS.escape(pressed)}"]`);
  if (target instanceof HTMLButtonElement) {
    event.preventDefault();
    target.click();
  }
});

try {
  const name = root.dataset.game ?? "";
  await loadPackArt(`${gamePath(name)}/art`);
  const page = new GamePage(root, await Chair.look(name, null));
  await page.chair.alone(() => page.reload(page.people[0] ?? null));
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  const home = el("a", { class: "button primary", href: "/" }, "Home");
  const card = el(
    "section",
    { class: "card" },
    el("h1", {}, "No way through"),
    el("p", {}, error.message),
    home,
  );
  fill(root, el("main", { class: "curtain" }, card));
}
