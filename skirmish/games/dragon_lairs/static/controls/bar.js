// The row of orders under the table.

import { art } from "/static/js/lib/art.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";
import { canTurn, showKeys } from "./keys.js";

/** @typedef {import("./controls.js").Controls} Controls */

/** @type {[pace: import("./selection.js").Pace, label: string, key: string, hint: string][]} */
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
  const { selection, places, seat } = controls;
  if (!seat) return;
  const when = (/** @type {unknown} */ able) => ({ disabled: !(selection.open && able) });
  /** @type {(tool: typeof selection.tool, name: string) => object} */
  const tool = (tool, name) => ({
    kind: "tool",
    "aria-label": name,
    "aria-pressed": String(selection.tool === tool),
  });
  const engaged = selection.strikers.length;
  const bar = el(
    "div",
    { class: "orders-bar", role: "toolbar", "aria-label": "Orders" },
    order("Next", "N", "Select the next figure that is ready", () => controls.selectNext(1), {
      ...when(selection.unordered.length),
    }),
    order("Formation", "F", "Select its whole formation", () => controls.selectFormation(), {
      ...when(selection.ids.length),
    }),
    moves(controls, when),
    order("Turn", "Q", "Turn on the spot", () => controls.toggle("turn"), {
      ...when(canTurn(controls)),
      "aria-pressed": String(selection.tool === "turn"),
    }),
    el("span", { class: "gap" }),
    engaged > 0 &&
      order("All attack", "X", "All who can strike or shoot do", () => controls.attackWithAll(), {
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
    order(art("icon", "eye"), "Z", "The enemy's reach next turn", () => controls.toggleThreats(), {
      ...when(true),
      kind: "tool",
      "aria-label": "Threats",
      "aria-pressed": String(controls.threats.shown),
    }),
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
  const { selection } = controls;
  if (selection.lone?.disengage.why === null) {
    const chances = Object.values(selection.lone.disengage.caught);
    const caught = 1 - chances.reduce((free, it) => free * (1 - it), 1);
    const hint = "An enemy that catches it takes a free attack, or follows";
    const label = `Disengage: ${percent(caught)} caught`;
    return [order(label, "D", hint, () => controls.disengage(), when(true))];
  }
  const flies = selection.paces.includes("fly");
  const paces = PACES.filter(([pace]) => flies || pace !== "fly").map(([pace, label, key, hint]) =>
    order(label, key, hint, () => controls.setPace(pace), {
      ...when(selection.paces.includes(pace)),
      "aria-pressed": String(selection.movers.length > 0 && selection.pace === pace),
    }),
  );
  const unrolled = selection.movers.some((id) => selection.figure(id).allowance === null);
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
