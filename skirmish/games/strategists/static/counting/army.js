// One army of wooden soldiers on its mat. They fall from the front rank back, and stay lying.

import { el, fill, set, svg } from "/static/js/lib/dom.js";
import { pause } from "/static/js/boards/common/motion.js";

/** @import { CountingScene, SceneArmy } from "../wire.js" */

const [FILE, RANK] = [30, 47];

/** @param {SceneArmy} side */
export function paint(side) {
  return { "--paint": `var(--toy-${side.seat})` };
}

/** Drawn about his feet, so that he topples over them. */
function soldier() {
  return svg(
    "g",
    { class: "toy" },
    svg("path", { class: "toy-wood", d: "M-8 0v-2.5h16V0zM7.5-13v-22h1.6v22z" }),
    svg("path", { class: "toy-white", d: "M-4.5-6v-8h9v8H.7v-6H-.7v6z" }),
    svg("path", { class: "toy-black", d: "M-5-2.5V-6h4.3v3.5zM.7-2.5V-6H5v3.5z" }),
    svg("rect", { class: "toy-coat", x: -7.5, y: -25, width: 15, height: 12, rx: 3 }),
    svg("path", { class: "toy-belts", d: "M-4-24.5l8 10M4-24.5l-8 10" }),
    svg("circle", { class: "toy-face", cy: -29, r: 4.8 }),
    svg("path", { class: "toy-smile", d: "M-1.8-29.4v.1M1.8-29.4v.1M-1.5-27q1.5 1 3 0" }),
    svg("path", { class: "toy-coat", d: "M-4.8-32l-.8-8h11.2l-.8 8z" }),
    svg("path", { class: "toy-black", d: "M-5.8-31.2v-1.7h11.6v1.7z" }),
    svg("circle", { class: "toy-gold", cy: -41, r: 2 }),
  );
}

export class Army {
  #count = el("strong", { class: "counting-count" });
  #notes = el("span", { class: "counting-notes" });
  /** @type {(() => unknown) | null} What a click on the mat does. */
  #pick = null;
  #standing = 0;

  /**
   * @param {SceneArmy} side
   * @param {number} abreast How many mats share the width of the rug.
   */
  constructor(side, abreast) {
    const files = Math.min(side.strength, Math.ceil(Math.sqrt((side.strength * 4.8) / abreast)));
    const ranks = Math.ceil(side.strength / files);
    this.soldiers = Array.from({ length: side.strength }, (_, at) =>
      // No two fall quite alike.
      set(soldier(), { style: { "--fall": `${72 + ((at * 7) % 17)}deg` } }),
    );
    const placed = this.soldiers.map((it, at) => {
      const [x, y] = [(at % files) * FILE, Math.floor(at / files) * RANK];
      return svg("g", { transform: `translate(${x} ${y})` }, it);
    });
    const viewBox = `-24 -48 ${(files - 1) * FILE + 70} ${ranks * RANK + 14}`;
    this.node = el(
      "section",
      { class: "counting-army", style: paint(side), "aria-label": side.name },
      el("header", {}, el("h3", {}, side.name), this.#notes, this.#count),
      svg("svg", { viewBox, "aria-hidden": true }, placed),
    );
    this.node.addEventListener("click", () => this.#pick?.());
    this.id = side.id;
  }

  /** @param {CountingScene} scene */
  draw(scene) {
    const side = scene.sides[this.id];
    const allies = side.allies.map((id) => scene.sides[id].name).join(", ");
    const until = side.allied_until ? ` to round ${side.allied_until}` : "";
    const fate = side.out === "concession" ? "Resigned" : "Counted out";
    const faces = side.faces.map((it) => el("span", { class: "die" }, it));
    fill(this.#notes, side.out ? fate : faces, allies && ` With ${allies}${until}`);
    set(this.node, { "aria-current": scene.turn === this.id, "data-out": side.out });
    this.#stand(side.figures);
  }

  /**
   * @param {number} left
   * @param {number} pace
   */
  async topple(left, pace) {
    const beat = Math.min(130, 900 / (this.#standing - left));
    while (this.#standing > left) {
      this.#stand(this.#standing - 1);
      await pause(beat * pace);
    }
    await pause(450 * pace);
  }

  /**
   * Let the mat be clicked, or with null not, and mark the soldiers chosen to fall.
   * @param {(() => unknown) | null} pick
   */
  offer(pick, marked = 0) {
    this.#pick = pick;
    this.node.classList.toggle("pickable", Boolean(pick));
    for (const [at, it] of this.soldiers.entries()) {
      it.classList.toggle("marked", at < this.#standing && at >= this.#standing - marked);
    }
  }

  /** @param {number} figures */
  #stand(figures) {
    this.#standing = figures;
    fill(this.#count, figures);
    this.soldiers.forEach((it, at) => it.classList.toggle("fallen", at >= figures));
  }
}
