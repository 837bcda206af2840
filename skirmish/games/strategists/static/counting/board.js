// The counting games: toy armies on a rug, the dice between them, and one big button.

import { el, fill } from "/static/js/lib/dom.js";
import { sound } from "/static/js/lib/sound.js";
import { pause } from "/static/js/boards/common/motion.js";
import { Army } from "./army.js";
import { openControls } from "./controls.js";
import { Tray } from "./dice.js";

/** @import { CountingTypes } from "../types.js" */
/** @import { CountingScene } from "../wire.js" */

const PROCLAIMED = ["toss", "allied", "alliance-declined", "alliance-ended", "side-out"];

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<CountingTypes> | null} seat
 * @returns {import("/static/js/lib/types.js").Board<CountingTypes>}
 */
export function createBoard(places, seat) {
  const tray = new Tray();
  const rug = el("div", { class: "counting" });
  const bar = el("div", { class: "counting-bar" });
  /** @type {Record<string, Army>} */
  const armies = {};
  /** Empty until one is drawn. */
  let scene = /** @type {CountingScene} */ ({});
  /** @type {(() => void) | null} */
  let close = null;
  fill(places.stage, rug);
  if (seat) fill(places.bar, bar);

  /** Seat the armies clockwise round the dice. */
  function layOut() {
    const sides = Object.values(scene.sides).sort((one, other) => one.seat - other.seat);
    const half = Math.ceil(sides.length / 2);
    const nodes = sides.map((side) => (armies[side.id] = new Army(side, half)).node);
    /** @param {HTMLElement[]} row */
    const rank = (row) => el("div", { class: "counting-rank" }, row);
    fill(rug, rank(nodes.slice(0, half)), tray.node, rank(nodes.slice(half).reverse()));
  }

  return {
    draw(next) {
      scene = next;
      if (!rug.firstChild) layOut();
      for (const army of Object.values(armies)) army.draw(scene);
      tray.draw(scene);
      const turn = scene.turn && `Round ${scene.round}: ${scene.sides[scene.turn].name}`;
      fill(places.status, el("div", { class: "counting-status" }, turn));
      const rules = scene.rules.map((line) => el("li", {}, line));
      const help = [el("h2", {}, "How to play"), el("ul", {}, rules)];
      fill(places.panel, el("div", { class: "counting-rules" }, help));
    },
    async animate(event, pace) {
      if (event.type === "rolled") sound("dice");
      if (event.type === "losses") sound("fall");
      if (event.type === "rolled") await tray.roll(scene, event, pace);
      else if (event.type === "losses") await armies[event.side]?.topple(event.left, pace);
      else if (PROCLAIMED.includes(event.type)) {
        tray.say(event.text ?? "");
        await pause(900 * pace);
      }
    },
    ask(question) {
      close?.();
      close = seat && question && openControls({ scene, seat, armies, bar });
    },
    destroy() {
      close?.();
      rug.remove();
    },
  };
}
