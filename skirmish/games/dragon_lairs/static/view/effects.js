// What is drawn for a moment over the table: missiles, sparks, rings, blasts and words.

import { el, set, svg } from "/static/js/lib/dom.js";
import { settings } from "/static/js/lib/settings.js";
import { tween } from "/static/js/boards/common/motion.js";
import {
  bearing,
  between,
  circle,
  distance,
  label,
  scatter,
  towards,
} from "/static/js/boards/common/shapes.js";
import { beam } from "./areas.js";
import { FLOAT_RISE } from "./labels.js";

/** @import { Sweep } from "../wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */

const ARROW = "M-1.6 0H.6M.1 .3L.8 0 .1-.3M-1.9 .3L-1.5 0-1.9-.3";
const BOLT = "M-3.4 0L0 .55A.55 .55 0 0 0 0-.55Z";
const SLASH = "M-.35 1.15Q1 0-.35-1.15Q.4 0-.35 1.15Z";
const SMALLEST_SCALE = 11; // Pixels to a step. On a farther view, missiles are drawn larger than life.
const PUFFS = 22;

export class Effects {
  /** Multiplies every duration. */
  pace = 1;
  #chance = scatter("effects");

  /**
   * @param {import("./table-view.js").TableView} view
   * @param {SVGGElement} layer
   * @param {HTMLElement} herald
   */
  constructor(view, layer, herald) {
    this.view = view;
    this.layer = layer;
    this.herald = herald;
  }

  /**
   * An arrow is lobbed, and a bolt of magic flies straight. Resolves as it lands.
   * @param {Point} from
   * @param {Point} to
   * @param {string} weapon
   * @param {string} [kind] Of damage.
   */
  missile(from, to, weapon, kind) {
    const isArrow = weapon === "bow";
    const shape = { class: `shot ${weapon}`, d: isArrow ? ARROW : BOLT, "data-kind": kind };
    const shot = svg("path", shape);
    const [length, size] = [distance(from, to), Math.max(1, SMALLEST_SCALE / this.view.scale)];
    const lob = isArrow ? length * 0.45 : 0;
    /** @param {number} share */
    const place = (share) => towards(between(from, to, share), 90, lob * share * (1 - share));
    /** @param {number} share */
    function show(share) {
      const [at, way] = [place(share), bearing(place(share - 0.01), place(share))];
      set(shot, { transform: `translate(${at}) rotate(${way}) scale(${size})` });
    }
    show(0);
    this.layer.append(shot);
    return tween((220 + length * 8) * this.pace, show, () => shot.remove()).done;
  }

  /**
   * The sweep of a blade.
   * @param {Point} at
   * @param {number} way
   * @param {number} size
   */
  slash(at, way, size) {
    const blade = svg("path", { class: "slash", d: SLASH });
    const frame = svg("g", { transform: `translate(${at}) rotate(${way}) scale(${size})` }, blade);
    blade.animate({ rotate: ["-55deg", "45deg"] }, 260 * this.pace);
    this.#flash(frame, { opacity: [1, 1, 0] }, 260);
  }

  /**
   * Lines that burst from a blow, mostly the way that it went.
   * @param {Point} at
   * @param {number} way
   * @param {number} size
   * @param {string} className
   */
  sparks(at, way, size, className) {
    const rays = [-70, -35, 0, 35, 70].map((turn) => {
      const angle = way + turn + this.#chance(-14, 14);
      return `M${towards([0, 0], angle, 0.6)}L${towards([0, 0], angle, this.#chance(1.1, 1.7))}`;
    });
    const lines = svg("path", { class: `sparks ${className}`, d: rays.join("") });
    const frame = svg("g", { transform: `translate(${at}) scale(${size})` }, lines);
    lines.animate({ scale: [0.5, 1.3] }, { duration: 340 * this.pace, easing: "ease-out" });
    this.#flash(frame, { opacity: [1, 1, 0] }, 340);
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} className
   * @param {string} [kind]
   */
  ring(at, radius, className, kind) {
    const ring = set(circle(at, radius, `burst ${className}`), { "data-kind": kind });
    this.#flash(ring, { scale: [0.3, 0.85, 1], opacity: [1, 0.8, 0] }, 520);
  }

  /**
   * A ring that closes in.
   * @param {Point} at
   * @param {number} radius
   */
  snare(at, radius) {
    this.#flash(circle(at, radius, "burst blow"), { scale: [1, 0.3], opacity: [0, 1, 1] }, 520);
  }

  /**
   * Light the very ground that an ability covers, and roll clouds across it.
   * @param {Sweep} sweep
   * @param {{at: Point, radius: number}} user
   * @param {Point} aim
   * @param {number} way
   * @param {string} [kind]
   */
  blast(sweep, user, aim, way, kind) {
    const { within, cone, line } = sweep;
    const ground = cone || line ? beam(sweep, user, way, "swept") : circle(aim, within, "swept");
    const cloud = svg("g", { class: "blast", "data-kind": kind }, ground);
    this.#flash(cloud, { opacity: [0, 1, 1, 1, 1, 0] }, 1100);
    if (settings.reducedMotion) return;
    const [source, reach] = cone || line ? [user.at, within + user.radius] : [aim, within];
    const spread = line ? 0 : (cone ?? 360) / 2;
    const size = line ? line / 2 : Math.min(reach * Math.sin(Math.min(spread, 30) / 57) * 0.4, 3);
    for (let index = 0; index < PUFFS; index++) {
      const far = (reach - size) * this.#chance(0.55, 1);
      const [x, y] = towards([0, 0], way + this.#chance(-spread, spread) * 0.8, far);
      const puff = circle(source, size, index % 3 ? "puff" : "puff bright");
      cloud.append(puff);
      puff.animate(
        { translate: ["0 0", `${x}px ${y}px`], scale: [0.15, 1], opacity: [0.95, 0.8, 0] },
        { duration: 620 * this.pace, delay: index * 20 * this.pace, easing: "ease-out" },
      );
    }
  }

  /** @param {number} pixels How far the whole table jolts. */
  shake(pixels) {
    if (settings.reducedMotion) return;
    const jolts = [0, 1, -0.8, 0.5, -0.3, 0].map((it) => `${it * pixels * 0.6}px ${it * pixels}px`);
    for (const sheet of this.view.svg.parentElement?.querySelectorAll(
      ":scope > :is(svg, canvas)",
    ) ?? []) {
      sheet.animate({ translate: jolts }, 360 * this.pace);
    }
  }

  /**
   * @param {Point} at
   * @param {string} text
   * @param {string} className
   */
  words(at, text, className) {
    const rise = settings.reducedMotion ? 0 : FLOAT_RISE / this.view.scale;
    const frames = { translate: ["0 0", `0 ${rise}px`], opacity: [1, 1, 1, 0] };
    this.#flash(svg("g", {}, label(at, text, `float ${className}`)), frames, 1100, 0.6);
  }

  /** @param {string} text News for the whole field. */
  announce(text) {
    this.herald.replaceChildren();
    const frames = { opacity: [0, 1, 1, 1, 1, 1, 1, 0] };
    this.#flash(el("p", {}, text), frames, 2000, 0.6, this.herald);
  }

  /**
   * Show something for as long as its animation lasts.
   * @param {Element} node
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration
   * @param {number} quickest However quick the play, words must stay long enough to be read.
   * @param {Element} parent
   */
  #flash(node, frames, duration, quickest = 0, parent = this.layer) {
    parent.append(node);
    node.animate(frames, duration * Math.max(this.pace, quickest)).onfinish = () => node.remove();
  }
}
