// The Shield Wall board: the field, its status, and whichever controls the question calls for.

import { el, fill } from "/static/js/lib/dom.js";
import { armyList, drawStatus, omensInForce } from "./cards.js";
import { WallDeployment } from "./deployment.js";
import { Field } from "./field.js";
import { WallAnimations } from "./animations.js";
import { Turn } from "./turn.js";

/** @import { Types } from "./types.js" */

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<Types> | null} seat
 * @returns {import("/static/js/lib/types.js").Board<Types>}
 */
export function createBoard(places, seat) {
  const field = new Field(places.stage);
  const animations = new WallAnimations(field, places.stage);
  const [omens, panel, bar] = [el("div"), el("div"), el("div", { class: "wall-bar" })];
  fill(places.panel, el("div", { class: "wall-panel" }, omens, panel));
  if (seat) fill(places.bar, bar);
  /** @type {{destroy(): void} | null} */
  let controls = null;

  function release() {
    controls?.destroy();
    controls = field.view.tool = null;
    fill(bar);
    fill(field.marks);
  }

  return {
    draw(scene) {
      field.draw(scene);
      animations.draw(scene);
      drawStatus(places.status, scene);
      fill(omens, omensInForce(scene));
      if (!controls) fill(panel, armyList(scene));
    },
    animate: (event, pace) => animations.play(event, pace),
    ask(question) {
      release();
      if (!seat || !question) return;
      const context = { field, panel, bar, seat, side: question.seat };
      controls = question.kind === "deploy" ? new WallDeployment(context) : new Turn(context);
    },
    destroy() {
      release();
      field.view.destroy();
      animations.node.remove();
    },
  };
}
