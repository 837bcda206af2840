// Events acted out on a board. A game's own class lists its acts; this plays them at the pace asked.

import { el } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { fly, pause, tween } from "./motion.js";

/** @import { Children } from "../../lib/dom.js" */
/** @import { Point } from "./shapes.js" */

/**
 * What to do for each type of event that shows on the board.
 * @template {{type: string}} Event
 * @typedef {{[Type in Event["type"]]?: (event: Event & {type: Type}) => unknown}} Acts
 */

/**
 * The sound that each type of event begins with.
 * @template {{type: string}} Event
 * @typedef {{[Type in Event["type"]]?: import("../../lib/sound.js").Sound}} Sounds
 */

/** @template {{type: string}} Event */
export class Animations {
  /** Multiplies every duration. */
  pace = 1;
  /** @type {Acts<Event>} */
  acts = {};
  /** @type {Sounds<Event>} */
  sounds = {};

  /**
   * Resolves when the next event may begin.
   * @param {Event} event
   * @param {number} pace
   */
  async play(event, pace) {
    this.pace = pace;
    const type = /** @type {Event["type"]} */ (event.type);
    const heard = this.sounds[type];
    if (heard) sound(heard);
    await this.acts[type]?.(event);
  }

  /** @param {number} duration In milliseconds at the usual pace, as all below. */
  pause(duration) {
    return pause(duration * this.pace);
  }

  /**
   * @param {number} duration
   * @param {(share: number) => void} show
   * @param {() => void} [ended]
   */
  tween(duration, show, ended) {
    return tween(duration * this.pace, show, ended);
  }

  /**
   * Fly a missile, drawn pointing east, across a layer.
   * @param {Element} layer
   * @param {SVGElement} missile
   * @param {Point} from
   * @param {Point} to
   * @param {number} duration
   */
  shoot(layer, missile, from, to, duration) {
    layer.append(missile);
    return fly(missile, from, to, duration * this.pace);
  }

  /**
   * Hold up a card with news for the whole field.
   * @param {Element} parent
   * @param {Children} news
   * @param {number} duration
   */
  async proclaim(parent, news, duration, className = "card proclaimed") {
    const card = el("div", { class: className }, news);
    parent.append(card);
    await this.pause(duration);
    card.remove();
  }
}
