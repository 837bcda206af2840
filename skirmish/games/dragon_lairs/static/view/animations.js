// Events, acted out on the table. A move starts and gives way at once, so that a formation slides
// together; every other act waits for the slides to end. Numbers float on after their act is over.

import { el, svg } from "/static/js/lib/dom.js";
import { Animations } from "/static/js/boards/common/animations.js";
import {
  bearing,
  between,
  circle,
  distance,
  label,
  towards,
  turnBetween,
} from "/static/js/boards/common/shapes.js";
import { spoken } from "./minds.js";

/** @import { AbilityEvent, AnyEvent, AttackEvent, MoveEvent } from "../wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */
/** @typedef {import("./token.js").Token} Token */

const ARROW = "M-1.6 0H.6M.1 .3L.8 0 .1-.3M-1.9 .3L-1.5 0-1.9-.3";
const BOLT = "M-3 0L0 .5A.5 .5 0 0 0 0-.5Z";

/** @extends {Animations<AnyEvent>} */
export class TableAnimations extends Animations {
  /**
   * @param {import("./table-view.js").TableView} view
   * @param {Map<string, Token>} tokens
   * @param {SVGGElement} layer
   * @param {HTMLElement} herald
   */
  constructor(view, tokens, layer, herald) {
    super();
    this.view = view;
    this.tokens = tokens;
    this.layer = layer;
    this.herald = herald;
  }

  /**
   * @param {AnyEvent} event
   * @param {number} pace
   */
  async play(event, pace) {
    if (!(event.type in this.acts) || !pace) return;
    if (event.type !== "move") {
      await Promise.all([...this.tokens.values()].map((it) => it.sliding?.done));
    }
    await super.play(event, pace);
  }

  /** @type {import("/static/js/boards/common/animations.js").Acts<AnyEvent>} */
  acts = {
    "move-roll": () => {},
    move: (event) => (event.how === "teleport" ? this.#leap(event) : this.#slide(event)),
    became: ({ figure }) => this.#say(figure, "transformed", "magic"),
    "terrain-made": ({ at, radius }) => this.#ring(at, radius, "spell"),
    "terrain-cleared": ({ at, radius }) => this.#ring(at, radius, "blow"),
    attack: (event) => this.#attack(event),
    harmed: (event) => this.#wound(event.figure, event),
    "duel-wound": (event) => this.#wound(event.figure, event),
    challenge: ({ challenger, chief }) => this.#announce(`${challenger} challenges ${chief}`),
    exchange: () => this.pause(600),
    favoured: ({ favoured }) => this.#say(favoured, "favoured", "gain"),
    healed: ({ figure, health, amount }) => {
      this.tokens.get(figure)?.showHealth(health);
      return this.#say(figure, `+${amount}`, "healing");
    },
    disengage: ({ figure, caught }) => this.#say(figure, caught ? "caught" : "slips away", "word"),
    slowed: ({ figure }) => this.#say(figure, "slowed", "word"),
    fell: ({ figure }) => this.#fall(figure),
    ability: (event) => this.#cast(event),
    "hoard-taken": ({ figure }) => this.#say(figure, "takes the hoard", "gain"),
    "monster-state": ({ figure, state, why }) =>
      this.#announce(
        `${this.#monster(figure)} is ${spoken(state)}${why ? `: ${why}` : ""}`,
        figure,
      ),
    quarry: ({ target }) => this.#singleOut(target, "hunted"),
    marked: async ({ figure, name, at }) => {
      await this.#say(figure, `readies ${name}`, "damage");
      this.#ring(at, 5, "blow");
      await this.pause(400);
    },
    seized: ({ target }) => this.#singleOut(target, "seized"),
    devoured: ({ target }) => this.#singleOut(target, "devoured"),
    "got-away": ({ figure }) => this.#say(figure, "gets away", "gain"),
    plundered: ({ side, lair, coins }) =>
      this.#announce(`${this.view.scene.sides[side].name} plunder ${coins} coins`, lair),
    routed: ({ side }) => this.#announce(`${this.view.scene.sides[side].name} rout`),
  };

  /** @param {string} id */
  #monster(id) {
    const { lairs, figures } = this.view.scene;
    const name = figures[id]?.name ?? lairs[id].name;
    return name === lairs[id].name ? `The ${name}` : name;
  }

  /**
   * @param {string} figure
   * @param {string} word
   */
  async #singleOut(figure, word) {
    const token = this.tokens.get(figure);
    if (!token) return;
    const ring = circle(token.rest.at, token.figure.radius * 5, "burst blow");
    this.#flash(this.layer, ring, { scale: [1, 0.3], opacity: [0, 1, 1] }, 520);
    await this.#say(figure, word, "damage");
    await this.pause(300);
  }

  /** @param {MoveEvent} event */
  async #slide(event) {
    const token = this.tokens.get(event.figure);
    if (!token) return;
    await token.sliding?.done;
    const from = token.rest;
    const path = [from.at, ...event.path];
    const legs = path.slice(1).map((corner, index) => distance(path[index], corner));
    const length = legs.reduce((sum, leg) => sum + leg, 0);
    const turn = turnBetween(from.facing, event.facing);
    token.rest = { at: path[path.length - 1], facing: event.facing };
    this.view.reveal(token.rest.at);
    token.sliding = this.tween(
      Math.min(200 + length * 28, 900),
      (share) =>
        token.place(along(path, legs, share * length), from.facing + turn * Math.min(share * 2, 1)),
      () => {
        token.sliding = null;
        token.place(token.rest.at, token.rest.facing);
      },
    );
  }

  /** @param {MoveEvent} event */
  async #leap({ figure, path, facing }) {
    const token = this.tokens.get(figure);
    if (!token) return;
    await token.sliding?.done;
    for (const at of path) this.#ring(at, token.figure.radius * 3, "spell");
    token.rest = { at: path[path.length - 1], facing };
    token.place(token.rest.at, facing);
    await this.pause(250);
  }

  /** @param {AttackEvent} event */
  async #attack(event) {
    const [token, target] = [this.tokens.get(event.figure), this.tokens.get(event.target)];
    if (!token || !target) return;
    const [from, to] = [token.rest.at, target.rest.at];
    await this.view.reveal(to);
    if (event.weapon === "melee") {
      const [x, y] = towards([0, 0], -bearing(from, to), 50 / token.figure.radius);
      token.body.animate({ translate: ["0 0", `${x}px ${y}px`, "0 0"] }, 280 * this.pace);
      await this.pause(140);
    } else await this.#loose(from, to, event.weapon);
    await (event.hit ? this.#wound(event.target, event) : this.#say(event.target, "miss", "word"));
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {string} weapon
   */
  #loose(from, to, weapon) {
    const shot = svg("path", { class: `shot ${weapon}`, d: weapon === "bow" ? ARROW : BOLT });
    return this.shoot(this.layer, shot, from, to, 160 + distance(from, to) * 7);
  }

  /**
   * @param {string} figure
   * @param {{health: number, dealt: number, critical?: boolean}} harm
   */
  async #wound(figure, { health, dealt, critical }) {
    const token = this.tokens.get(figure);
    if (!token) return;
    token.showHealth(health);
    token.body.animate({ rotate: ["0deg", "-14deg", "10deg", "0deg"] }, 240 * this.pace);
    this.#ring(token.rest.at, token.figure.radius * 1.6, "blow");
    await this.#say(figure, `−${dealt}${critical ? "!" : ""}`, critical ? "critical" : "damage");
  }

  /** @param {string} figure */
  async #fall(figure) {
    const token = this.tokens.get(figure);
    if (!token) return;
    const duration = 380 * this.pace;
    token.body.animate({ scale: [1, 0.5], rotate: ["0deg", "80deg"], opacity: [1, 0] }, duration);
    token.node.classList.add("fallen");
    await this.pause(380);
  }

  /** @param {AbilityEvent} event */
  async #cast(event) {
    const token = this.tokens.get(event.figure);
    if (!token) return;
    const aim = event.at ?? this.tokens.get(event.target ?? "")?.rest.at;
    this.#ring(token.rest.at, 6, "spell");
    await this.#say(event.figure, event.name, "magic");
    if (!aim) return;
    await this.view.reveal(aim);
    this.#ring(aim, 4.5, "spell");
    await this.pause(250);
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} className
   */
  #ring(at, radius, className) {
    const ring = circle(at, radius, `burst ${className}`);
    this.#flash(this.layer, ring, { scale: [0.3, 0.85, 1], opacity: [1, 0.8, 0] }, 520);
  }

  /**
   * @param {string} figure
   * @param {string} text
   * @param {string} className
   */
  async #say(figure, text, className) {
    const token = this.tokens.get(figure);
    if (!token) return;
    await this.view.reveal(token.rest.at);
    const at = towards(token.rest.at, 90, token.figure.radius / 2);
    const words = svg("g", {}, label(at, text, `float ${className}`));
    const rise = { translate: ["0 0", "0 3px"], opacity: [1, 1, 1, 0] };
    this.#flash(this.layer, words, rise, 1100);
    await this.pause(280);
  }

  /**
   * @param {string} text
   * @param {string} [monster]
   */
  async #announce(text, monster = "") {
    const token = this.tokens.get(monster);
    if (token) {
      await this.view.reveal(token.rest.at);
      this.#ring(token.rest.at, token.figure.radius * 3, "blow");
    }
    this.herald.replaceChildren();
    this.#flash(this.herald, el("p", {}, text), { opacity: [0, 1, 1, 1, 1, 1, 1, 0] }, 2000);
    await this.pause(900);
  }

  /**
   * Show something for as long as its animation lasts.
   * @param {Element} parent
   * @param {Element} node
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration
   */
  #flash(parent, node, frames, duration) {
    parent.append(node);
    // However quick the play, words must stay long enough to be read.
    node.animate(frames, duration * Math.max(this.pace, 0.6)).onfinish = () => node.remove();
  }
}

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
