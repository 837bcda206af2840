// The card that tells a side, as it deploys, what the battle is for.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";

/** @import { Scene, SideShown } from "./wire.js" */

/**
 * @param {Scene} scene
 * @param {SideShown} side
 */
export function briefing(scene, side) {
  const goals = side.objectives;
  const keys = { N: "next figure", Arrows: "nudge", "Q W": "turn", A: "all" };
  return el(
    "section",
    { class: "card deploy-briefing", "aria-label": "Briefing" },
    el("div", { class: "eyebrow" }, `Deploy ${side.name}`),
    el("h2", {}, scene.name),
    el("p", { class: "flavour" }, scene.text),
    scene.conditions?.map((it) => el("p", {}, it)),
    el("h3", { class: "eyebrow" }, goals.length > 1 ? "To win, do one of these" : "To win"),
    el(
      "ul",
      {},
      goals.map((goal) => el("li", {}, art("icon", "laurel"), goal)),
    ),
    el("p", { class: "dim" }, `The battle lasts ${scene.rounds} rounds at most.`),
    el(
      "p",
      { class: "keys dim" },
      Object.entries(keys).map(([key, does]) => el("span", {}, el("kbd", {}, key), ` ${does}`)),
    ),
  );
}
