// Events acted out on the field.

import { set, svg } from "/static/js/lib/dom.js";
import { Animations } from "/static/js/boards/common/animations.js";
import { bearing, between, turnBetween } from "/static/js/boards/common/shapes.js";

/** @import { BoardEvent, BoardFigure, BoardScene, BoardShotEvent, MoveEvent, ShiftedEvent } from "../wire.js" */

const MS = { step: 170, flight: 380, fall: 320, shift: 400, herald: 800 };

/** @param {BoardEvent} event */
const isAction = (event) => event.type === "move" || event.type === "shot";

/**
 * The moves and shots of the last turn that had any.
 * @param {BoardEvent[]} log
 */
function lastActions(log) {
  const upTo = log.slice(0, log.findLastIndex(isAction) + 1);
  const turn = upTo.slice(upTo.findLastIndex((it) => it.type === "turn") + 1);
  return turn.filter(isAction);
}

/** @extends {Animations<BoardEvent>} */
export class CellAnimations extends Animations {
  /** @type {BoardEvent[]} */
  #log = [];
  /** An action has been shown since the last scene. */
  #acted = false;

  /** @param {import("./field.js").Field} field */
  constructor(field) {
    super();
    this.field = field;
  }

  /**
   * Settle which tracks go with a scene that is about to be drawn.
   * @param {BoardScene} scene
   * @param {BoardEvent[] | null} log All that led to it, if that is known.
   */
  remember(scene, log) {
    const leapt = !this.#acted && scene.figures !== this.field.scene.figures;
    if (log || leapt) this.#log = [...(log ?? [])];
    this.#acted = false;
    this.field.tracks = lastActions(this.#log);
  }

  /**
   * @param {BoardEvent} event
   * @param {number} pace
   */
  async play(event, pace) {
    this.#log.push(event);
    this.#acted ||= isAction(event);
    await super.play(event, pace);
  }

  /** @type {import("/static/js/boards/common/animations.js").Sounds<BoardEvent>} */
  sounds = { move: "steps", shot: "gun", "who-moves": "dice", "side-out": "fall" };

  /** @type {import("/static/js/boards/common/animations.js").Acts<BoardEvent>} */
  acts = {
    move: (it) => this.#move(it),
    shot: (it) => this.#shot(it),
    shifted: (it) => this.#shift(it),
    "battle-began": (it) => this.#tell(it),
    "who-moves": (it) => this.#tell(it),
    quota: (it) => this.#tell(it),
    "side-out": (it) => this.#tell(it),
    "draw-declined": (it) => this.#tell(it),
  };

  /** @param {BoardEvent} event */
  async #tell({ text }) {
    if (text) await this.proclaim(this.field.view.node, text, MS.herald);
  }

  /** @param {MoveEvent} event */
  async #move({ figure: id, path, facing, back, removed, fallen }) {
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
      await this.tween(MS.step, (share) => {
        const now = points.map((it, end) => between(it, to[end], share));
        token.place(now, angle + wheel * Math.min(1, 2 * share));
      }).done;
      [points, angle] = [to, heading];
    };
    const standing = new Set(removed.map((it) => it.figure));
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
      if (met && standing.delete(met)) falls.push(this.#fall(met));
    }
    const last = layout.angle(/** @type {BoardFigure["facing"]} */ (facing));
    if (fallen) falls.push(this.#fall(id));
    else if (angle !== last) await glide(points, last);
    await Promise.all(falls);
  }

  /** @param {BoardShotEvent} event */
  async #shot({ origin, target, removed }) {
    const { layout, view } = this.field;
    const [from, to] = [layout.centre(origin), layout.centre(target)];
    const shaft = svg("path", {
      class: "shaft",
      d: "M-.6 0H0l-.18.08v-.16L0 0M-.7-.08l.1.08-.1.08",
    });
    view.reveal(target);
    await this.shoot(view.layers.over, shaft, from, to, MS.flight);
    await Promise.all(removed.map((it) => this.#fall(it.figure)));
  }

  /** @param {ShiftedEvent} event */
  #shift({ figures }) {
    const { layout, tokens } = this.field;
    return this.tween(MS.shift, (share) => {
      for (const { figure, from, to } of figures) {
        const [start, end] = [layout.centre(from), layout.centre(to)];
        const by = end.map((it, axis) => (it - start[axis]) * share);
        tokens.get(figure)?.node.setAttribute("transform", `translate(${by})`);
      }
    }).done;
  }

  /** @param {string} id */
  async #fall(id) {
    const node = this.field.tokens.get(id)?.node;
    if (!node) return;
    await this.tween(MS.fall, (share) => {
      set(node, {
        style: { opacity: 1 - share, scale: 1 + share * 0.7, rotate: `${share * 40}deg` },
      });
    }).done;
  }
}
