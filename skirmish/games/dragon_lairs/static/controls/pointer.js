// The mouse and the finger. A mouse previews by pointing and orders by a click; a finger cannot
// point, so its first tap pins the preview and a second on the same place confirms it.

import { distance, heading } from "/static/js/boards/common/shapes.js";
import { onTable } from "./plane.js";

/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {import("./selection.js").Aim} Aim */
/** @typedef {import("./plane.js").Point} Point */

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 26;

/** @param {Controls} controls */
export function pointerTool(controls) {
  const { hand, view } = controls;
  let lastTap = { id: "", time: 0 };

  /** @type {(at: Point) => Aim} */
  const aimAt = (at) => ({ at: onTable(at, hand.scene.table), id: view.figureAt(at) });

  /** @param {Aim} aim */
  function isPinned(aim) {
    if (!hand.aim?.pinned) return false;
    if (aim.id && aim.id === hand.aim.id) return true;
    const near = distance(view.toScreen(aim.at), view.toScreen(hand.aim.at)) <= FINGER_PX;
    return near && !aim.id && !hand.aim.id;
  }

  /**
   * @param {string} id
   * @param {PointerEvent} event
   */
  function pick(id, event) {
    const twice = lastTap.id === id && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    lastTap = { id, time: event.timeStamp };
    const others = hand.selection.filter((it) => it !== id);
    if (event.shiftKey || hand.tool === "box") {
      controls.select(hand.selection.includes(id) ? others : [...others, id]);
    } else if (twice) controls.selectFormation([id]);
    else controls.select([id]);
  }

  /**
   * @param {Aim} aim
   * @param {boolean} touch
   */
  function settle(aim, touch) {
    if (touch || !hand.open) controls.point({ ...aim, pinned: true });
    else controls.confirm(aim);
  }

  /**
   * @param {Point} from
   * @param {boolean} adding
   */
  function boxing(from, adding) {
    const show = (/** @type {Point | null} */ to) => {
      hand.box = to && [from, to];
      controls.point(null);
    };
    const end = (/** @type {Point} */ to) => {
      const inside = (/** @type {string} */ id) => {
        const { at, radius } = hand.figure(id);
        const off = (/** @type {number} */ axis) =>
          Math.abs(at[axis] - (from[axis] + to[axis]) / 2);
        return [0, 1].every((axis) => off(axis) <= (Math.abs(to[axis] - from[axis]) + radius) / 2);
      };
      hand.box = null;
      controls.select([...(adding ? hand.selection : []), ...hand.own.filter(inside)]);
    };
    return { move: show, end, cancel: () => show(null) };
  }

  /**
   * A drag that changes the aim as it goes. Esc drops the aim, and the drag with it.
   * @param {(at: Point) => Aim} aimFor
   * @param {boolean} touch
   */
  function aiming(aimFor, touch) {
    let begun = false;
    const dropped = () => begun && !hand.aim;
    return {
      move(/** @type {Point} */ at) {
        if (!dropped()) controls.point({ ...aimFor(at), pinned: true });
        begun = true;
      },
      end(/** @type {Point} */ at) {
        if (!dropped()) settle(aimFor(at), touch);
      },
      cancel: () => controls.point(null),
    };
  }

  /** @param {Aim} from */
  function measuring(from) {
    const move = (/** @type {Point} */ at) => {
      hand.ruler = [from, aimAt(at)];
      controls.point(null);
    };
    return { move, end: move };
  }

  /** @param {Point} at */
  function inReach(at) {
    const { from, areas } = hand.reach ?? {};
    return Boolean(from) && distance(from, at) <= areas.at(-1).steps + 1;
  }

  return {
    /** @type {(at: Point, event: PointerEvent) => void} */
    hover(at, event) {
      if (event.pointerType === "touch") return;
      const aim = aimAt(at);
      if (aim.id && aim.id === hand.aim?.id && hand.tool === "orders") return;
      // A pinned enemy stays while the mouse crosses the ground to the panel's buttons.
      if (aim.id || !(hand.aim?.pinned && hand.aim.id)) controls.point(aim);
    },
    leave() {
      if (!hand.aim?.pinned) controls.point(null);
    },
    /** @type {(at: Point, event: PointerEvent) => void} */
    tap(at, event) {
      const aim = aimAt(at);
      const touch = event.pointerType === "touch";
      const selecting = hand.tool === "orders" || hand.tool === "box";
      if (hand.tool === "ruler") {
        hand.ruler = hand.ruler.length === 1 ? [...hand.ruler, aim] : [aim];
        controls.point(null);
      } else if (aim.id && selecting && hand.open && hand.isOwn(aim.id)) pick(aim.id, event);
      else if (isPinned(aim)) controls.confirm();
      else if (!touch && !aim.id && hand.aim?.pinned && hand.aim.id) controls.point(aim);
      else if (aim.id && aim.id === hand.aim?.id && selecting) settle(hand.aim, touch);
      else settle(aim, touch);
    },
    /** @type {(from: Point, event: PointerEvent) => any} */
    drag(from, event) {
      const aim = aimAt(from);
      const touch = event.pointerType === "touch";
      if (hand.tool === "ruler") return measuring(aim);
      if (!hand.open) return null;
      if (hand.tool === "box" || event.shiftKey) return boxing(from, event.shiftKey);
      if (hand.tool !== "orders") return aiming(aimAt, touch);
      if (aim.id && hand.selection.includes(aim.id)) return aiming(aimAt, touch);
      if (!aim.id && hand.movers.length && (touch ? isPinned(aim) : inReach(from))) {
        const { at } = (touch && hand.aim) || aim;
        return aiming((to) => ({ at, id: null, face: Math.round(heading(at, to)) % 360 }), touch);
      }
      return touch ? null : boxing(from, false);
    },
  };
}
