// Pointer events, turned into a tool's hovers, taps and drags, or else into the camera's moves.

import { set } from "../../lib/dom.js";
import { between, distance } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {{move(at: Point): void, end(at: Point): void, cancel?(): void}} Drag */
/**
 * @typedef {{
 *   hover?(at: Point, event: PointerEvent): unknown,
 *   leave?(): unknown,
 *   tap?(at: Point, event: PointerEvent): unknown,
 *   drag?(from: Point, event: PointerEvent): Drag | null,
 * }} Tool
 */
/**
 * Whatever is pointed at. Both its functions give a place for a pointer's event.
 * @typedef {object} Surface
 * @property {SVGSVGElement} svg
 * @property {Tool | null} tool
 * @property {(event: MouseEvent) => Point} toStage In pixels.
 * @property {(event: MouseEvent) => Point} toTable In the table's own lengths.
 */

const SLOP = { mouse: 5, finger: 10 }; // Pixels that a tap may wander.
const WHEEL_ZOOM = 0.0015;
const PIXELS_A_LINE = 30;

/**
 * @param {Surface} view
 * @param {Pick<import("./camera.js").Camera, "pan" | "zoom">} camera
 */
export function listen(view, camera) {
  /** @type {Map<number, Point>} Where each pointer that is down was last. */
  const pointers = new Map();
  /** @type {PointerEvent | null} A press that may yet be a tap or the tool's drag. */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;

  function abandon() {
    drag?.cancel?.();
    press = drag = null;
  }

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    view.svg.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, view.toStage(event));
    abandon();
    if (pointers.size === 1 && event.button === 0) press = event;
  }

  /** @param {PointerEvent} event */
  function onpointermove(event) {
    const last = pointers.get(event.pointerId);
    if (!last) return view.tool?.hover?.(view.toTable(event), event);
    const now = view.toStage(event);
    if (press) {
      if (distance(last, now) < SLOP[event.pointerType === "mouse" ? "mouse" : "finger"]) return;
      drag = view.tool?.drag?.(view.toTable(press), press) ?? null;
      press = null;
    }
    pointers.set(event.pointerId, now);
    if (drag) return drag.move(view.toTable(event));
    camera.pan(now.map((it, axis) => (it - last[axis]) / pointers.size));
    const other = [...pointers.values()].find((it) => it !== now);
    if (other && distance(last, other)) {
      camera.zoom(distance(now, other) / distance(last, other), between(now, other, 0.5));
    }
  }

  /** @param {PointerEvent} event */
  function onpointerup(event) {
    const [tapped, dragged] = [press, drag];
    press = drag = null;
    pointers.delete(event.pointerId);
    if (tapped) view.tool?.tap?.(view.toTable(event), event);
    dragged?.end(view.toTable(event));
  }

  /** @param {WheelEvent} event */
  function onwheel(event) {
    event.preventDefault();
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl down.
    const gain = event.deltaMode ? PIXELS_A_LINE : event.ctrlKey ? 4 : 1;
    camera.zoom(Math.exp(-event.deltaY * gain * WHEEL_ZOOM), view.toStage(event));
  }

  set(view.svg, {
    onpointerdown,
    onpointermove,
    onpointerup,
    onwheel,
    onpointercancel: (/** @type {PointerEvent} */ event) => {
      pointers.delete(event.pointerId);
      abandon();
    },
    // A finger leaves whenever it lifts, which must not wipe out what its tap has just shown.
    onpointerleave: (/** @type {PointerEvent} */ event) =>
      event.pointerType !== "touch" && view.tool?.leave?.(),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  });
}
