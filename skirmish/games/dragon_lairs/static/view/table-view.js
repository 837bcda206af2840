// The Dragon Lairs table: the figures on a tabletop, and events acted out on them.

import { el, fill, set, svg } from "/static/js/lib/dom.js";
import { clipped, distance, label } from "/static/js/boards/common/shapes.js";
import { Tabletop } from "/static/js/boards/common/table/tabletop.js";
import { TableAnimations } from "./animations.js";
import { Director } from "./director.js";
import { Labels } from "./labels.js";
import { paintMinds } from "./minds.js";
import { Minimap } from "./minimap.js";
import { Token } from "./token.js";

/** @import { GameEvent } from "../types.js" */
/** @import { Scene } from "../wire.js" */
/** @import { TableScene } from "/static/js/boards/common/table/types.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */
/**
 * As much of a scene as the table draws. The editor has no more.
 * @typedef {Pick<Scene, Exclude<keyof TableScene, "phase">> & {phase: string, turn?: string | null}} DrawnScene
 */
/** @typedef {Iterable<string>} Ids */
/** @typedef {{selected?: Ids, targets?: Ids, spent?: Ids, hovered?: string | null}} Marks */

const TOUCH_REACH = 16; // Pixels from a figure's centre that point at it, however small it is.
const MOST_GROWTH = 4;
const FAR = 12; // Pixels to a step, below which tokens give up their detail for bolder marks.

/** @extends {Tabletop<DrawnScene>} */
export class TableView extends Tabletop {
  label = label;
  /**
   * What the buttons, the minimap and the account of the last turn cover, in the stage's pixels.
   * @type {import("/static/js/boards/common/label-places.js").Box[]}
   */
  furniture = [];

  #minds = svg("g");
  #figures = svg("g");
  #mindWords = svg("g", { class: "mind" });
  /** @type {Map<string, Token>} */
  #tokens = new Map();
  /** @type {Marks} */
  #marks = {};
  #animations;
  #labels = new Labels(this, this.#tokens);
  #minimap;
  #director;
  #furnished;
  #furnishings = new ResizeObserver(() => this.#measureFurniture());

  /**
   * @param {HTMLElement} stage
   * @param {{directed?: boolean}} [options] A directed view follows the action, and has a minimap.
   */
  constructor(stage, { directed = false } = {}) {
    super(stage);
    this.#minimap = directed ? new Minimap(this) : null;
    this.#director = directed ? new Director(this) : null;
    const account = stage.parentElement?.querySelector(".account");
    this.#furnished = [this.buttons, this.#minimap?.node, account].filter(
      (it) => it instanceof HTMLElement,
    );
    for (const it of [this.svg.parentElement, ...this.#furnished])
      if (it) this.#furnishings.observe(it);
    this.addEventListener("aimed", () => this.svg.classList.toggle("far", this.scale < FAR));
    const effects = svg("g", { class: "effects" });
    const herald = el("div", { class: "herald" });
    this.#animations = new TableAnimations(this, this.#tokens, effects, herald);
    this.over.before(this.#minds, this.#figures, this.#mindWords);
    this.over.after(effects);
    this.svg.after(herald);
  }

  destroy() {
    this.#labels.destroy();
    this.#furnishings.disconnect();
    super.destroy();
  }

  /**
   * Show a side's part of the battle, unless the player has taken the view.
   * @param {string | null} side With none, the monsters'.
   */
  frame(side) {
    this.#director?.frame(side);
  }

  /**
   * Bring an event's places on to the stage, unless the player has taken the view.
   * @param {Point[]} points If they lie too far apart, the last is shown.
   * @param {number} [pace]
   */
  async follow(points, pace = 1) {
    await this.#director?.follow(points, pace);
  }

  /** Move the minimap off the figures. */
  clearFurniture() {
    this.#minimap?.makeWay([...this.#tokens.values()].map((it) => this.toScreen(it.rest.at)));
    this.#measureFurniture();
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
    this.#minimap?.draw(scene, [...this.#tokens.keys()]);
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

  #measureFurniture() {
    this.furniture = this.#furnished.map((it) => ({
      left: it.offsetLeft,
      top: it.offsetTop,
      right: it.offsetLeft + it.offsetWidth,
      bottom: it.offsetTop + it.offsetHeight,
    }));
    this.#labels.place();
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
      const style = { "--radius": figures[id].radius, "--room": roomFor(id, shown, figures) };
      set(token.node, { "data-figure": id, style });
    }
  }
}

/**
 * How many times its size a token may be drawn from afar. Half of any gap stays, so that figures
 * which are apart never seem to touch.
 * @param {string} id
 * @param {string[]} shown
 * @param {DrawnScene["figures"]} figures
 */
function roomFor(id, shown, figures) {
  const { at, radius } = figures[id];
  const rooms = shown
    .filter((it) => it !== id)
    .map((it) => (1 + distance(at, figures[it].at) / (radius + figures[it].radius)) / 2);
  return Math.min(MOST_GROWTH, ...rooms).toFixed(1);
}
