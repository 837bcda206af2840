// A figure's going from one place to another: on foot, by magic or on the wing.

import { settings } from "/static/js/lib/settings.js";
import { sound } from "/static/js/lib/sound.js";
import { between, distance, turnBetween } from "/static/js/boards/common/shapes.js";
import { monsterName } from "../account.js";

/** @import { MoveEvent } from "../wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */
/** @typedef {import("./token.js").Token} Token */

const ALOFT = 1.3; // How much larger a flyer looks at the top of its flight.

export class Moves {
  /** @type {Set<string>} The monsters whose flight has been announced. Once is enough. */
  #flown = new Set();

  /**
   * @param {import("./animations.js").TableAnimations} animations
   * @param {import("./effects.js").Effects} effects
   */
  constructor(animations, effects) {
    this.animations = animations;
    this.effects = effects;
  }

  /**
   * Set a figure sliding, and give way.
   * @param {Token} token
   * @param {MoveEvent} event
   */
  slide(token, event) {
    const from = token.rest;
    const path = [from.at, ...event.path];
    const legs = path.slice(1).map((corner, index) => distance(path[index], corner));
    const length = legs.reduce((sum, leg) => sum + leg, 0);
    const turn = turnBetween(from.facing, event.facing);
    token.rest = { at: path[path.length - 1], facing: event.facing };
    if (length > 0.5 && !token.figure.airborne) sound("steps");
    token.sliding = this.animations.tween(
      slideTime(length),
      (share) =>
        token.place(along(path, legs, share * length), from.facing + turn * Math.min(share * 2, 1)),
      () => {
        token.sliding = null;
        token.place(token.rest.at, token.rest.facing);
      },
    );
  }

  /**
   * @param {Token} token
   * @param {MoveEvent} event
   */
  async leap(token, { path, facing }) {
    for (const at of path) this.effects.ring(at, token.figure.radius * 3, "spell");
    token.rest = { at: path[path.length - 1], facing };
    token.place(token.rest.at, facing);
    sound("spell");
    await this.animations.pause(250);
  }

  /**
   * Take off if need be, cross the table, and land unless it stays aloft.
   * @param {Token} token
   * @param {MoveEvent} event
   */
  async fly(token, event) {
    const { animations } = this;
    const { scene } = animations.view;
    sound("wings");
    if (!token.figure.airborne) await this.#takeOff(token, event);
    if (animations.view.scene !== scene) return;
    const length = distance(token.rest.at, event.path[event.path.length - 1]);
    this.#swell(token, [1, ALOFT, 1], slideTime(length));
    this.slide(token, event);
    await token.sliding?.done;
    if (event.airborne || animations.view.scene !== scene) return;
    this.#pose(token, event.figure, false);
    this.effects.ring(token.rest.at, token.figure.radius * 3, "dust");
    if (event.figure in scene.lairs) this.thud(token);
    await animations.pause(200);
  }

  /** @param {Token} token Something heavy, that has met the ground. */
  thud(token) {
    sound("quake");
    this.effects.shake(3 + token.figure.radius);
  }

  /**
   * @param {Token} token
   * @param {MoveEvent} event
   */
  async #takeOff(token, { figure }) {
    const { animations, effects } = this;
    const { scene } = animations.view;
    const isNews = figure in scene.lairs && !this.#flown.has(figure);
    this.#flown.add(figure);
    this.#pose(token, figure, true);
    if (isNews) {
      effects.announce(`${monsterName(scene, figure)} takes wing`);
      effects.shake(6);
      sound("roar");
    }
    for (let beat = isNews ? 3 : 1; beat; beat--) {
      effects.ring(token.rest.at, token.figure.radius * (6 - beat), "dust");
      this.#swell(token, [1, 0.88, 1.18, 1], 340);
      await animations.pause(340);
    }
  }

  /**
   * Spread or fold its wings, ahead of the frame that says so.
   * @param {Token} token
   * @param {string} id
   * @param {boolean} airborne
   */
  #pose(token, id, airborne) {
    const { scene } = this.animations.view;
    const figure = { ...token.figure, airborne, facing: token.rest.facing };
    figure.at = [token.rest.at[0], token.rest.at[1]];
    token.update({ ...scene, figures: { ...scene.figures, [id]: figure } }, id);
    if (airborne) token.node.parentNode?.append(token.node);
  }

  /**
   * @param {Token} token
   * @param {number[]} scale
   * @param {number} duration
   */
  #swell(token, scale, duration) {
    if (!settings.reducedMotion) token.body.animate({ scale }, duration * this.animations.pace);
  }
}

/** @param {number} length */
const slideTime = (length) => Math.min(200 + length * 28, 900);

/**
 * The place some steps along a path.
 * @param {Point[]} path
 * @param {number[]} legs
 * @param {number} steps
 */
function along(path, legs, steps) {
  for (const [index, leg] of legs.entries()) {
    if (steps < leg) return between(path[index], path[index + 1], steps / leg);
    steps -= leg;
  }
  return path[path.length - 1];
}
