// Northern War: the field, its cards, and whichever controls the question calls for.

import { el, fill } from "/static/js/lib/dom.js";
import { cellCard, drawStatus, legend } from "./cards.js";
import { Field } from "./field.js";
import { WarDeployment } from "./orders/deployment.js";
import { OrderBar } from "./orders/order-bar.js";
import { Turn } from "./orders/turn.js";
import { WarAnimations } from "./animations.js";

/** @import { Types } from "./types.js" */

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<Types> | null} seat
 * @returns {import("/static/js/lib/types.js").Board<Types>}
 */
export function createBoard(places, seat) {
  const field = new Field(places.stage, () => orderBar?.controls?.draw());
  const animations = new WarAnimations(field);
  const card = el("div");
  const showCard = (/** @type {string | null} */ cell) => fill(card, cellCard(field.shown, cell));
  /** @type {OrderBar | null} */
  const orderBar = seat && new OrderBar(field, seat, places.bar, showCard);
  field.onpoint = (cell) => (orderBar ? orderBar.point(cell) : showCard(cell));
  fill(
    places.panel,
    el(
      "div",
      { class: "war-panel" },
      orderBar?.odds,
      orderBar?.tools,
      card,
      orderBar?.train,
      legend(),
    ),
  );

  return {
    draw(scene) {
      const viewer = scene.sides[seat?.state.seat ?? ""] ?? Object.values(scene.sides)[0];
      field.draw(scene, viewer.facing);
      drawStatus(places.status, scene);
      if (orderBar?.controls) orderBar.controls.draw();
      else orderBar?.close();
    },
    animate: (event, pace) => animations.play(event, pace),
    ask(question) {
      orderBar?.close();
      if (orderBar && question?.kind === "deploy")
        orderBar.open(new WarDeployment(orderBar, question.seat));
      if (orderBar && question?.kind === "turn") orderBar.open(new Turn(orderBar, question.seat));
    },
    destroy() {
      orderBar?.close();
      field.destroy();
    },
  };
}
