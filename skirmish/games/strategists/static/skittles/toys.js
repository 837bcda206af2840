// The pictures: tin soldiers, the ball, a catapult and the rug. One unit is one step, and y is down.

import { artHref } from "/static/js/lib/art.js";
import { svg } from "/static/js/lib/dom.js";

/** @import { SkittlesSide } from "../wire.js" */

/** @type {(kind: string, d: string) => SVGElement} */
const shape = (kind, d) => svg("path", { class: kind, d });
/** @type {(kind: string, cx: number, cy: number, r: number) => SVGElement} */
const disc = (kind, cx, cy, r) => svg("circle", { class: kind, cx, cy, r });

/** @param {SkittlesSide | undefined} side Undefined for the army that belongs to nobody. */
export function paint(side) {
  return { "--side": side ? `var(--side-${side.seat})` : "var(--tin)" };
}

/**
 * A soldier whose base is at the origin. Its `.body` turns about that point to fall.
 * @param {SkittlesSide | undefined} side
 * @param {boolean} commander
 */
export function soldier(side, commander) {
  const arms = commander
    ? [shape("pole", "M.52-.4V-2.75"), shape("coat", "M.52-2.75h1l-.28.32.28.32h-1z")]
    : shape("pole", "M.47-.55V-1.95");
  const hat = commander
    ? shape("gold", "M-.3-1.68l-.1-.56.24.2.16-.34.16.34.24-.2-.1.56z")
    : [shape("black", "M-.29-1.66l-.03-.5q.32-.22.64 0l-.03.5z"), disc("coat", 0, -2.3, 0.13)];
  const badge = { href: artHref("side", side?.seat), x: -0.16, y: -1.1, width: 0.32, height: 0.32 };
  const body = svg(
    "g",
    { class: "body" },
    svg("ellipse", { class: "coat", rx: 0.5, ry: 0.3 }),
    arms,
    shape("white", "M-.25-.7h.5l-.02.55h-.19L0-.5l-.04.35h-.19z"),
    shape("black", "M-.25-.22h.21V.04h-.29zM.04-.22h.21l.08.26H.04z"),
    shape("coat", "M-.3-1.3h.6q.2.05.2.55H.32l.02.17h-.68l.02-.17H-.5q0-.5.2-.55z"),
    svg("use", badge),
    disc("skin", 0, -1.5, 0.28),
    shape("eyes", "M-.1-1.53h0M.1-1.53h0"),
    shape("smile", "M-.09-1.4q.09.07.18 0"),
    hat,
  );
  const shadow = svg("ellipse", { class: "shadow", cx: 0.15, cy: 0.12, rx: 0.65, ry: 0.38 });
  return svg("g", { class: "soldier", style: paint(side) }, shadow, body);
}

/**
 * Its `.lift` rises off the floor, and its `.spin` turns.
 * @param {SkittlesSide} side
 * @param {number} radius
 */
export function ball(side, radius) {
  const spin = svg(
    "g",
    { class: "spin" },
    disc("white", 0, 0, 1),
    shape(
      "coat",
      "M0 0Q.5-.35 0-1A1 1 0 0 1 .87-.5Q.7.1 0 0Q.05.6.87.5A1 1 0 0 1 0 1Q-.44.56 0 0Q-.55-.26-.87.5A1 1 0 0 1-.87-.5Q-.26-.66 0 0z",
    ),
    disc("gold", 0, 0, 0.17),
  );
  const shine = svg("ellipse", { class: "shine", cx: -0.35, cy: -0.45, rx: 0.3, ry: 0.2 });
  const lit = [disc("shadow", 0.2, 0.25, 1), svg("g", { class: "lift" }, spin, shine)];
  const sized = svg("g", { transform: `scale(${radius})` }, lit);
  return svg("g", { class: "ball", style: paint(side) }, sized);
}

/** How far each post of a catapult stands from its ball. */
export const POST = 1.6;

/** A catapult that shoots along +x. */
export function catapult() {
  const posts = [-POST, POST].map((y) => [disc("wood", 0, y, 0.42), disc("coat", 0, y, 0.22)]);
  return svg("g", {}, shape("fork", `M0-${POST}Q-2.1-1.5-2.1 0T0 ${POST}M-2.1 0h-1.2`), posts);
}

/**
 * A burst where a figure is hit.
 * @param {number} duration
 */
export function sparks(duration) {
  const star = shape(
    "gold",
    "M0-1l.2.55.5-.25-.25.5L1 0l-.55.2.25.5-.5-.25L0 1l-.2-.55-.5.25.25-.5L-1 0l.55-.2-.25-.5.5.25z",
  );
  const frames = { scale: [0.3, 1.5], opacity: [1, 1, 0] };
  star.animate(frames, { duration, fill: "forwards" });
  return svg("g", {}, star);
}

/**
 * Floorboards without end, and on them a rug as big as the rules' floor.
 * @param {number[]} size
 */
export function nursery([width, height]) {
  const tile = { patternUnits: "userSpaceOnUse" };
  const boards = svg(
    "pattern",
    { ...tile, id: "skittles-boards", width: 24, height: 6 },
    shape("plank", "M0 0h24v6H0z"),
    shape("plank pale", "M7 0h17v3H7zM0 3h15v3H0z"),
    shape("seam", "M0 0h24M0 3h24M0 6h24M7 0v3M15 3v3"),
  );
  const weave = svg(
    "pattern",
    { ...tile, id: "skittles-weave", width: 4, height: 4 },
    shape("wool", "M-1-1h6v6h-6z"),
    shape("wool pale", "M2 0l2 2-2 2-2-2z"),
  );
  /** @type {(inset: number, attributes: object) => SVGElement} */
  const rect = (inset, attributes) => {
    const size = { width: width - 2 * inset, height: height - 2 * inset };
    return svg("rect", { x: inset, y: inset - height, ...size, ...attributes });
  };
  return [
    svg("defs", {}, boards, weave),
    rect(-200, { fill: "url(#skittles-boards)" }),
    rect(-1.3, { class: "fringe", rx: 1.6 }),
    rect(-1, { class: "hem", rx: 1.4 }),
    rect(0, { fill: "url(#skittles-weave)", rx: 0.6 }),
    rect(-0.5, { class: "stitch", rx: 1 }),
  ];
}
