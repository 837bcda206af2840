// What effects did to this warband as the camp was pitched. Coins and items are in the purse.

import { el } from "/static/js/lib/dom.js";
import { effects, note } from "./parts.js";

/** @param {import("./parts.js").Camp} camp */
export function tidings({ seat, mine }) {
  const opened = seat.log.findLastIndex((it) => it.type === "chapter" || it.type === "season");
  return seat.log.slice(opened + 1).flatMap((it) => {
    switch (it.type) {
      case "camp-story":
      case "camp-choice":
      case "camp-chance":
      case "camp-counter":
      case "camp-became":
        return it.warband === mine?.id ? note("check", it.words, "news") : [];
      default:
        return [];
    }
  });
}

/**
 * The faction's own rule between battles (P9).
 * @param {import("./parts.js").Camp} camp
 */
export function customs({ mine }) {
  // What a holding offers has no name, and is on its site's card.
  return mine?.customs
    .filter((it) => it.name)
    .map(({ name, text, words }) =>
      el(
        "section",
        { class: "plaque", "aria-label": name, title: text },
        el("h2", { class: "eyebrow" }, `Custom · ${name}`),
        effects(words),
      ),
    );
}
