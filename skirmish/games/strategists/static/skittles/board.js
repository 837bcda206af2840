// The skittles board: the nursery floor, and whichever controls the question calls for.

import { el, fill } from "/static/js/lib/dom.js";
import { Aim } from "./aim.js";
import { drawStatus, rulesCard } from "./cards.js";
import { Floor } from "./floor.js";
import { SkittlesDeployment } from "./deployment.js";
import { SkittlesAnimations } from "./animations.js";

/** @import { SkittlesTypes } from "../types.js" */
/** @import { SkittlesSide } from "../wire.js" */

/**
 * @typedef {object} ControlContext Where controls put themselves, and whose they are.
 * @property {Floor} floor
 * @property {HTMLElement} bar
 * @property {import("/static/js/lib/types.js").Seat<SkittlesTypes>} seat
 * @property {SkittlesSide} side
 */

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<SkittlesTypes> | null} seat
 * @returns {import("/static/js/lib/types.js").Board<SkittlesTypes>}
 */
export function createBoard(places, seat) {
  const floor = new Floor(places.stage);
  const animations = new SkittlesAnimations(floor);
  const bar = el("div", { class: "skittles-bar" });
  if (seat) fill(places.bar, bar);
  /** @type {Map<string, import("./aim.js").Shot>} Each side takes aim from its last shot. */
  const aims = new Map();
  /** @type {{destroy(): void} | null} */
  let controls = null;

  function release() {
    controls?.destroy();
    controls = floor.tool = null;
    floor.prompt("");
    fill(floor.marks);
    fill(bar);
  }

  return {
    draw(scene) {
      animations.stop();
      floor.draw(scene);
      drawStatus(places.status, scene);
      fill(places.panel, rulesCard(scene));
    },
    animate: (event, pace) => animations.play(event, pace),
    ask(question) {
      release();
      if (!seat || !question) return;
      const context = { floor, bar, seat, side: floor.scene.sides[question.seat] };
      controls =
        question.kind === "deploy" ? new SkittlesDeployment(context) : new Aim(context, aims);
    },
    destroy() {
      release();
      animations.stop();
      floor.destroy();
    },
  };
}
