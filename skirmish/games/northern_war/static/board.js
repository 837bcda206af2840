// Northern War: the field, its cards, and whichever controls the question calls for.

import { el, fill } from "/static/js/lib/dom.js";
import { cellCard, drawStatus, legend } from "./cards.js";
import { Field } from "./field.js";
import { WarDeployment } from "./orders/deployment.js";
import { Desk } from "./orders/order-bar.js";
import { Turn } from "./orders/turn.js";
import { WarAnimations } from "./animations.js";

/** @import { Types } from "./types.js" */

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<Types> | null} seat
 * @returns {import("/static/js/lib/types.js").Board<Types>}
 */
export function createBoard(places, seat) {
  const field = new Field(places.stage, () => desk?.controls?.draw());
  const animations = new WarAnimations(field);
  const card = el("div");
  const showCard = (/** @type {string | null} */ cell) => fill(card, cellCard(field.shown, cell));
  /** @type {Desk | null} */
  const desk = seat && new Desk(field, seat, places.bar, showCard);
  field.onpoint = (cell) => (desk ? desk.point(cell) : showCard(cell));
  fill(
    places.panel,
    el("div", { class: "war-panel" }, desk?.odds, desk?.tools, card, desk?.train, legend()),
  );

  return {
    draw(scene) {
      const viewer = scene.sides[seat?.state.seat ?? ""] ?? Object.values(scene.sides)[0];
      field.draw(scene, viewer.facing);
      drawStatus(places.status, scene);
      if (desk?.controls) desk.controls.draw();
      else desk?.close();
    },
    animate: (event, pace) => animations.play(event, pace),
    ask(question) {
      desk?.close();
      if (desk && question?.kind === "deploy") desk.open(new WarDeployment(desk, question.seat));
      if (desk && question?.kind === "turn") desk.open(new Turn(desk, question.seat));
    },
    destroy() {
      desk?.close();
      field.destroy();
    },
  };
}
