// The board games (G1-G18): the field, its cards, and whichever controls the question calls for.

import { el, fill } from "/static/js/lib/dom.js";
import { CellDeployment } from "./deployment.js";
import { armies, drawStatus, howItGoes } from "./cards.js";
import { OrderBar } from "./order-bar.js";
import { Field } from "./field.js";
import { CellAnimations } from "./animations.js";
import { Turn } from "./turn.js";

/** @import { BoardTypes } from "../types.js" */

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<BoardTypes> | null} seat
 * @returns {import("/static/js/lib/types.js").Board<BoardTypes>}
 */
export function createBoard(places, seat) {
  /** @type {CellDeployment | Turn | null} */
  let controls = null;
  const field = new Field(places.stage, () => controls?.draw());
  const animations = new CellAnimations(field);
  const orderBar = seat && new OrderBar(field, seat, places.bar);
  const [rules, lists] = [el("details", { class: "card", open: Boolean(seat) }), el("div")];
  fill(places.panel, el("div", { class: "strategists-panel" }, rules, lists));

  function release() {
    if (controls instanceof CellDeployment) controls.destroy();
    controls = null;
    orderBar?.clear();
  }

  return {
    draw(scene) {
      // The log is up to date only with the seat's own scene; frames come ahead of it.
      animations.remember(scene, seat?.state.scene === scene ? seat.log : null);
      const viewer = scene.sides[seat?.state.seat ?? ""] ?? Object.values(scene.sides)[0];
      field.draw(scene, viewer.facing);
      drawStatus(places.status, scene);
      if (!rules.firstChild) fill(rules, howItGoes(scene));
      fill(lists, armies(scene));
      if (controls) controls.draw();
      else orderBar?.clear();
    },
    animate: (event, pace) => animations.play(event, pace),
    ask(question) {
      release();
      if (!orderBar || !question) return;
      const { kind, seat: side } = question;
      controls =
        kind === "turn" ? new Turn(orderBar, side) : new CellDeployment(orderBar, side, kind);
    },
    destroy() {
      release();
      field.view.destroy();
    },
  };
}
