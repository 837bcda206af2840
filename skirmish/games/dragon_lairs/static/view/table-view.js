// The Dragon Lairs table: the figures on a tabletop, and events acted out on them.

import { el, fill, set, svg } from "/static/js/lib/dom.js";
import { clipped, distance, label } from "/static/js/boards/common/shapes.js";
import { Tabletop } from "/static/js/boards/common/table/tabletop.js";
import { TableAnimations } from "./animations.js";
import { paintMinds } from "./minds.js";
import { Token } from "./token.js";

/** @import { GameEvent } from "../types.js" */
/** @import { Scene } from "../wire.js" */
/** @import { TableScene } from "/static/js/boards/common/table/types.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */
/**
 * As much of a scene as the table draws. The editor has no more.
 * @typedef {Pick<Scene, Exclude<keyof TableScene, "phase">> & {phase: string}} DrawnScene
 */
/** @typedef {Iterable<string>} Ids */
/** @typedef {{selected?: Ids, targets?: Ids, spent?: Ids, hovered?: string | null}} Marks */

const TOUCH_REACH = 16; // Pixels from a figure's centre that point at it, however small it is.

/** @extends {Tabletop<DrawnScene>} */
export class TableView extends Tabletop {
  label = label;

  #minds = svg("g");
  #figures = svg("g");
  #mindWords = svg("g", { class: "mind" });
  /** @type {Map<string, Token>} */
  #tokens = new Map();
  /** @type {Marks} */
  #marks = {};
  #animations;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    super(stage);
    const effects = svg("g", { class: "effects" });
    const herald = el("div", { class: "herald" });
    this.#animations = new TableAnimations(this, this.#tokens, effects, herald);
    this.over.before(this.#minds, this.#figures, this.#mindWords);
    this.over.after(effects);
    this.svg.after(herald);
  }

  /** @param {DrawnScene} scene */
  draw(scene) {
    super.draw(scene);
    const [width, height] = scene.table;
    const table = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ];
    fill(this.#minds, clipped(table, paintMinds(scene)));
    fill(this.#mindWords, [...this.#minds.querySelectorAll(".table-label")]);
    this.#drawFigures();
    this.mark(this.#marks);
  }

  /**
   * @param {GameEvent} event
   * @param {number} pace
   */
  async animate(event, pace) {
    await this.#animations.play(event, pace);
  }

  /** @param {Marks} marks These replace the last. */
  mark(marks) {
    this.#marks = marks;
    const { selected, targets: target, spent, hovered } = marks;
    const classes = { selected, target, spent, hovered: hovered ? [hovered] : [] };
    for (const [name, ids] of Object.entries(classes)) {
      const marked = new Set(ids);
      for (const [id, token] of this.#tokens) token.node.classList.toggle(name, marked.has(id));
    }
  }

  /**
   * A see-through token, for the caller to put in `under` or `over`.
   * @param {string} id
   * @param {Point} at
   * @param {number} facing
   */
  ghost(id, at, facing) {
    const token = new Token(this.scene.figures[id]);
    token.update(this.scene, id);
    token.place(at, facing);
    token.node.classList.add("ghost");
    return set(token.node, { "aria-hidden": true });
  }

  /**
   * The figure whose base is under a place, or else the nearest within a finger's reach.
   * @param {Point} at
   */
  figureAt(at) {
    const reach = TOUCH_REACH / this.scale;
    const near = [...this.#tokens]
      .map(([id, { rest, figure }]) => ({ id, away: distance(at, rest.at), radius: figure.radius }))
      .filter((it) => it.away <= Math.max(it.radius, reach))
      .sort((one, other) => one.away - other.away);
    return (near.find((it) => it.away <= it.radius) ?? near.at(0))?.id ?? null;
  }

  #drawFigures() {
    const { figures, phase, lairs } = this.scene;
    const shown = Object.keys(figures).filter((id) => {
      const { presence, at } = figures[id];
      // One that has not been given a place yet is at the table's very corner.
      const placed = presence === "waiting" && phase === "deployment" && (at[0] || at[1]);
      return presence === "standing" || placed;
    });
    for (const [id, token] of this.#tokens) {
      if (shown.includes(id)) continue;
      token.node.remove();
      this.#tokens.delete(id);
    }
    for (const id of shown) {
      const token = this.#tokens.get(id) ?? new Token(figures[id]);
      this.#tokens.set(id, token);
      token.update(this.scene, id);
      token.node.classList.remove("fallen");
      token.node.classList.toggle("lurking", figures[id].seen_within !== undefined);
      // Wings spread over the figures only in the air.
      const onTop = figures[id].airborne;
      if (onTop && token.node.nextSibling) this.#figures.append(token.node);
      else if (id in lairs && !onTop) this.#figures.prepend(token.node);
      else if (!token.node.parentNode) this.#figures.append(token.node);
      set(token.node, { "data-figure": id });
    }
  }
}
