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
  const { selection, view } = controls;
  let lastTap = { id: "", time: 0 };

  /** @type {(at: Point) => Aim} */
  const aimAt = (at) => ({ at: onTable(at, selection.scene.table), id: view.figureAt(at) });

  /** @param {Aim} aim */
  function isPinned(aim) {
    if (!selection.aim?.pinned) return false;
    if (aim.id && aim.id === selection.aim.id) return true;
    const near = distance(view.toScreen(aim.at), view.toScreen(selection.aim.at)) <= FINGER_PX;
    return near && !aim.id && !selection.aim.id;
  }

  /**
   * @param {string} id
   * @param {PointerEvent} event
   */
  function pick(id, event) {
    const twice = lastTap.id === id && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    lastTap = { id, time: event.timeStamp };
    const others = selection.ids.filter((it) => it !== id);
    if (event.shiftKey || selection.tool === "box") {
      controls.select(selection.ids.includes(id) ? others : [...others, id]);
    } else if (twice) controls.selectFormation([id]);
    else controls.select([id]);
  }

  /**
   * @param {Aim} aim
   * @param {boolean} touch
   */
  function settle(aim, touch) {
    if (touch || !selection.open) controls.point({ ...aim, pinned: true });
    else controls.confirm(aim);
  }

  /**
   * @param {Point} from
   * @param {boolean} adding
   */
  function boxing(from, adding) {
    const show = (/** @type {Point | null} */ to) => {
      selection.box = to && [from, to];
      controls.point(null);
    };
    const end = (/** @type {Point} */ to) => {
      const inside = (/** @type {string} */ id) => {
        const { at, radius } = selection.figure(id);
        const off = (/** @type {number} */ axis) =>
          Math.abs(at[axis] - (from[axis] + to[axis]) / 2);
        return [0, 1].every((axis) => off(axis) <= (Math.abs(to[axis] - from[axis]) + radius) / 2);
      };
      selection.box = null;
      controls.select([...(adding ? selection.ids : []), ...selection.own.filter(inside)]);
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
    const dropped = () => begun && !selection.aim;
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
      selection.ruler = [from, aimAt(at)];
      controls.point(null);
    };
    return { move, end: move };
  }

  /** @param {Point} at */
  function inReach(at) {
    const { from, areas = [] } = selection.reach ?? {};
    return from && distance(from, at) <= areas[areas.length - 1].steps + 1;
  }

  return {
    /** @type {(at: Point, event: PointerEvent) => void} */
    hover(at, event) {
      if (event.pointerType === "touch") return;
      const aim = aimAt(at);
      if (aim.id && aim.id === selection.aim?.id && selection.tool === "orders") return;
      // A pinned enemy stays while the mouse crosses the ground to the panel's buttons.
      if (aim.id || !(selection.aim?.pinned && selection.aim.id)) controls.point(aim);
    },
    leave() {
      if (!selection.aim?.pinned) controls.point(null);
    },
    /** @type {(at: Point, event: PointerEvent) => void} */
    tap(at, event) {
      const aim = aimAt(at);
      const touch = event.pointerType === "touch";
      const selecting = selection.tool === "orders" || selection.tool === "box";
      if (selection.tool === "ruler") {
        selection.ruler = selection.ruler.length === 1 ? [...selection.ruler, aim] : [aim];
        controls.point(null);
      } else if (aim.id && selecting && selection.open && selection.isOwn(aim.id))
        pick(aim.id, event);
      else if (isPinned(aim)) controls.confirm();
      else if (!touch && !aim.id && selection.aim?.pinned && selection.aim.id) controls.point(aim);
      else if (aim.id && aim.id === selection.aim?.id && selecting) settle(selection.aim, touch);
      else settle(aim, touch);
    },
    /**
     * @param {Point} from
     * @param {PointerEvent} event
     */
    drag(from, event) {
      const aim = aimAt(from);
      const touch = event.pointerType === "touch";
      if (selection.tool === "ruler") return measuring(aim);
      if (!selection.open) return null;
      if (selection.tool === "box" || event.shiftKey) return boxing(from, event.shiftKey);
      if (selection.tool !== "orders") return aiming(aimAt, touch);
      if (aim.id && selection.ids.includes(aim.id)) return aiming(aimAt, touch);
      if (!aim.id && selection.movers.length && (touch ? isPinned(aim) : inReach(from))) {
        const { at } = (touch && selection.aim) || aim;
        return aiming((to) => ({ at, id: null, face: Math.round(heading(at, to)) % 360 }), touch);
      }
      return touch ? null : boxing(from, false);
    },
  };
}
