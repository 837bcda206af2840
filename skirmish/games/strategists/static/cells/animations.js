// Events acted out on the field.

import { el, set, svg } from "/static/js/lib/dom.js";
import { fly, pause, tween } from "/static/js/boards/common/motion.js";
import { bearing, between, turnBetween } from "/static/js/boards/common/shapes.js";

/** @typedef {import("/static/js/lib/types.js").Json} Json */

const MS = { step: 170, flight: 380, fall: 320, shift: 400, herald: 800 };
const ACTIONS = ["move", "shot"];
const PROCLAIMED = ["battle-began", "who-moves", "quota", "side-out", "draw-declined"];

/**
 * The moves and shots of the last turn that had any.
 * @param {Json[]} log
 */
function lastActions(log) {
  const upTo = log.slice(0, log.findLastIndex((it) => ACTIONS.includes(it.type)) + 1);
  const turn = upTo.slice(upTo.findLastIndex((it) => it.type === "turn") + 1);
  return turn.filter((it) => ACTIONS.includes(it.type));
}

export class Theatre {
  /** @type {Json[]} */
  #log = [];
  /** An action has been shown since the last scene. */
  #acted = false;

  /** @param {import("./field.js").Field} field */
  constructor(field) {
    this.field = field;
  }

  /**
   * Settle which tracks go with a scene that is about to be drawn.
   * @param {Json} scene
   * @param {Json[] | null} log All that led to it, if that is known.
   */
  remember(scene, log) {
    const leapt = !this.#acted && scene.figures !== this.field.scene.figures;
    if (log || leapt) this.#log = [...(log ?? [])];
    this.#acted = false;
    this.field.tracks = lastActions(this.#log);
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async play(event, pace) {
    this.#log.push(event);
    this.#acted ||= ACTIONS.includes(event.type);
    if (event.type === "move") await this.#move(event, pace);
    else if (event.type === "shot") await this.#shot(event, pace);
    else if (event.type === "shifted") await this.#shift(event, pace);
    else if (PROCLAIMED.includes(event.type) && event.text) {
      const card = el("div", { class: "card proclaimed" }, event.text);
      this.field.view.node.append(card);
      await pause(MS.herald * pace);
      card.remove();
    }
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async #move({ figure: id, path, facing, back, removed, fallen }, pace) {
    const { layout, scene, tokens, view } = this.field;
    const [figure, token] = [scene.figures[id], tokens.get(id)];
    if (!figure || !token) return;
    token.node.parentNode?.append(token.node);
    const centres = (/** @type {string[]} */ cells) => cells.map((it) => layout.centre(it));
    let points = centres(figure.cells[0] === path[0] ? figure.cells : figure.cells.toReversed());
    let angle = layout.angle(figure.facing);
    /** @param {number[][]} to @param {number} heading */
    const glide = async (to, heading) => {
      const wheel = turnBetween(angle, heading);
      await tween(MS.step * pace, (share) => {
        const now = points.map((it, end) => between(it, to[end], share));
        token.place(now, angle + wheel * Math.min(1, 2 * share));
      }).done;
      [points, angle] = [to, heading];
    };
    const standing = new Set(removed.map((/** @type {Json} */ it) => it.figure));
    const falls = [];
    for (const cell of path.slice(1)) {
      view.reveal(cell);
      const head = layout.centre(cell);
      const turns = scene.fronts === "facing" && !back;
      await glide(
        [head, points[0]].slice(0, points.length),
        turns ? (bearing(points[0], head) + 450) % 360 : angle,
      );
      const met = [...standing].find((it) => scene.figures[it]?.cells.includes(cell));
      if (standing.delete(met)) falls.push(this.#fall(met, pace));
    }
    if (fallen) falls.push(this.#fall(id, pace));
    else if (angle !== layout.angle(facing)) await glide(points, layout.angle(facing));
    await Promise.all(falls);
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  async #shot({ origin, target, removed }, pace) {
    const { layout, view } = this.field;
    const [from, to] = [layout.centre(origin), layout.centre(target)];
    const shaft = svg("path", {
      class: "shaft",
      d: "M-.6 0H0l-.18.08v-.16L0 0M-.7-.08l.1.08-.1.08",
    });
    view.reveal(target);
    view.layers.over.append(shaft);
    await fly(shaft, from, to, MS.flight * pace);
    await Promise.all(removed.map((/** @type {Json} */ it) => this.#fall(it.figure, pace)));
  }

  /**
   * @param {Json} event
   * @param {number} pace
   */
  #shift({ figures }, pace) {
    const { layout, tokens } = this.field;
    return tween(MS.shift * pace, (share) => {
      for (const { figure, from, to } of figures) {
        const [start, end] = [layout.centre(from), layout.centre(to)];
        const by = end.map((it, axis) => (it - start[axis]) * share);
        tokens.get(figure)?.node.setAttribute("transform", `translate(${by})`);
      }
    }).done;
  }

  /**
   * @param {string} id
   * @param {number} pace
   */
  async #fall(id, pace) {
    const node = this.field.tokens.get(id)?.node;
    if (!node) return;
    await tween(MS.fall * pace, (share) => {
      set(node, {
        style: { opacity: 1 - share, scale: 1 + share * 0.7, rotate: `${share * 40}deg` },
      });
    }).done;
  }
}
