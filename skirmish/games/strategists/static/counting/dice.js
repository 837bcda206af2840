// The dice in the middle of the rug, and a line that says what they mean.

import { el, fill, svg } from "/static/js/lib/dom.js";
import { pipsOn } from "/static/js/lib/pips.js";
import { pause } from "/static/js/boards/common/motion.js";
import { paint } from "./army.js";

/** @import { CountingScene, SceneArmy, SceneRoll } from "../wire.js" */

const TUMBLES = 6;

/**
 * @param {number} sides
 * @param {number | undefined} face None before the first roll.
 * @param {SceneArmy} [owner] The side whose colour it shows.
 */
function die(sides, face, owner) {
  const body =
    sides === 6
      ? svg("rect", { x: -27, y: -27, width: 54, height: 54, rx: 11 })
      : svg("path", { d: "M0-31 27-15.5v31L0 31-27 15.5v-31zM0-24 23 16h-46z" });
  const marks =
    sides === 6 && face
      ? pipsOn(face).map(([column, row]) =>
          svg("circle", { cx: column * 14 - 14, cy: row * 14 - 14, r: 5 }),
        )
      : svg("text", { y: 10 }, face ?? "?");
  const look = {
    class: `counting-die ${owner ? "painted" : ""}`,
    style: owner ? paint(owner) : {},
  };
  const label = { role: "img", "aria-label": `d${sides}: ${face ?? "not rolled"}` };
  return svg("svg", { viewBox: "-33 -33 66 66", ...look, ...label }, body, marks);
}

export class Tray {
  #dice = el("div", { class: "counting-dice" });
  #words = el("p");
  node = el("div", { class: "counting-tray" }, this.#dice, this.#words);

  /** @param {CountingScene} scene */
  draw(scene) {
    this.#show(scene, scene.roll);
    this.say(scene.roll ? meaning(scene, scene.roll) : "The armies are on parade.");
  }

  /** @param {string} words */
  say(words) {
    fill(this.#words, words);
  }

  /**
   * @param {CountingScene} scene
   * @param {SceneRoll} roll
   * @param {number} pace
   */
  async roll(scene, roll, pace) {
    /** @param {number} sides */
    const any = (sides) => Math.floor(Math.random() * sides) + 1;
    this.say(`${scene.sides[roll.side].name} rolls…`);
    this.#dice.classList.add("tumbling");
    for (let tumble = 0; tumble < TUMBLES; tumble++) {
      this.#show(scene, { count: any(scene.dice.count), colour: any(scene.dice.colour ?? 1) });
      await pause(80 * pace);
    }
    this.#dice.classList.remove("tumbling");
    this.draw({ ...scene, roll });
    await pause(500 * pace);
  }

  /**
   * @param {CountingScene} scene
   * @param {Pick<SceneRoll, "count" | "colour"> | null} roll
   */
  #show({ dice, sides }, roll) {
    const face = roll?.colour ?? undefined;
    const owner = Object.values(sides).find((side) => face && side.faces.includes(face));
    const colour = dice.colour && die(dice.colour, face, owner);
    fill(this.#dice, die(dice.count, roll?.count), colour);
  }
}

/**
 * @param {CountingScene} scene
 * @param {SceneRoll} roll
 */
function meaning({ sides }, { side, count, colour, whose }) {
  const rolled = `${sides[side].name} rolled ${count}`;
  if (!colour) return `${rolled}.`;
  if (!whose) return `${rolled}, and a common face.`;
  return whose === side ? `${rolled}, against itself!` : `${rolled}, against ${sides[whose].name}.`;
}
