// The row of orders under the table.

import { art } from "/static/js/lib/art.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";
import { canTurn, showKeys } from "./keys.js";

/** @typedef {import("./controls.js").Controls} Controls */

/** @type {[pace: string, label: string, key: string, hint: string][]} */
const PACES = [
  ["walk", "Walk", "W", "Roll the move die"],
  ["march", "March", "M", "Two move dice, but no action, and a slow turn to follow"],
  ["fly", "Fly", "Y", "Over all terrain; landing costs a pip"],
];

/**
 * @param {import("/static/js/lib/dom.js").Children} label
 * @param {string} key
 * @param {string} hint
 * @param {() => unknown} run
 * @param {import("/static/js/lib/dom.js").Attributes} attributes
 */
function order(label, key, hint, run, attributes) {
  const title = key ? `${hint} (${key})` : hint;
  const named = { title, "aria-keyshortcuts": key || null, "data-order": key || hint };
  const cap = typeof label === "string" && el("kbd", { "aria-hidden": true }, key);
  return button([label, cap].flat(2), run, { ...named, ...attributes });
}

/** @param {Controls} controls */
export function drawBar(controls) {
  const { hand, places, seat } = controls;
  if (!seat) return;
  const when = (/** @type {unknown} */ able) => ({ disabled: !(hand.open && able) });
  /** @type {(tool: typeof hand.tool, name: string) => object} */
  const tool = (tool, name) => ({
    kind: "tool",
    "aria-label": name,
    "aria-pressed": String(hand.tool === tool),
  });
  const engaged = hand.inContact.length;
  const bar = el(
    "div",
    { class: "orders-bar", role: "toolbar", "aria-label": "Orders" },
    order("Next", "N", "Select the next figure that is ready", () => controls.selectNext(1), {
      ...when(hand.ready.length),
    }),
    order("Formation", "F", "Select its whole formation", () => controls.selectFormation(), {
      ...when(hand.selection.length),
    }),
    moves(controls, when),
    order("Turn", "Q", "Turn on the spot", () => controls.toggle("turn"), {
      ...when(canTurn(controls)),
      "aria-label": "Turn on the spot",
      "aria-pressed": String(hand.tool === "turn"),
    }),
    el("span", { class: "gap" }),
    engaged > 0 &&
      order("All attack", "X", "Everyone in contact attacks", () => controls.attackWithAll(), {
        ...when(true),
        kind: "danger",
      }),
    order(
      el("span", { class: "box-icon" }),
      "",
      "Drag a box to select",
      () => controls.toggle("box"),
      {
        ...when(true),
        ...tool("box", "Box select"),
      },
    ),
    order(
      art("icon", "ruler"),
      "G",
      "Ruler",
      () => controls.toggle("ruler"),
      tool("ruler", "Ruler"),
    ),
    order(["?"], "?", "Keys", showKeys, { kind: "tool", "aria-label": "Keys" }),
    order("End turn", "E", "Those that have not moved are braced", () => controls.endTurn(), {
      ...when(true),
      kind: "primary",
    }),
  );
  refill(places.bar, bar);
}

/**
 * @param {Controls} controls
 * @param {(able: unknown) => object} when
 */
function moves(controls, when) {
  const { hand } = controls;
  if (hand.lone?.disengage.why === null) {
    /** @type {number[]} */
    const chances = Object.values(hand.lone.disengage.caught);
    const caught = 1 - chances.reduce((free, it) => free * (1 - it), 1);
    const hint = "An enemy that catches it takes a free attack, or follows";
    const label = `Disengage: ${percent(caught)} caught`;
    return [order(label, "D", hint, () => controls.disengage(), when(true))];
  }
  const flies = hand.paces.includes("fly");
  const paces = PACES.filter(([pace]) => flies || pace !== "fly").map(([pace, label, key, hint]) =>
    order(label, key, hint, () => controls.setPace(pace), {
      ...when(hand.paces.includes(pace)),
      "aria-pressed": String(hand.movers.length > 0 && hand.pace === pace),
    }),
  );
  const unrolled = hand.movers.some((id) => hand.figure(id).allowance === null);
  return [
    el("span", { class: "paces", role: "group", "aria-label": "Pace" }, paces),
    order("Roll first", "R", "See the roll, then choose the path", () => controls.rollFirst(), {
      ...when(unrolled),
    }),
  ];
}

/**
 * Replace a place's content only if it differs, so that a press in progress is not lost, and keep
 * the focus on the button that had it.
 * @param {HTMLElement} place
 * @param {HTMLElement} content
 */
export function refill(place, content) {
  if (place.firstChild?.isEqualNode(content)) return;
  const focused = place.querySelector(":focus")?.getAttribute("data-order");
  fill(place, content);
  const buttons = [...content.querySelectorAll("button")];
  if (focused) buttons.find((it) => it.dataset.order === focused)?.focus();
}
