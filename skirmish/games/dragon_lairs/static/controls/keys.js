// The keyboard, which can play a whole turn alone. One table gives the keys and their sheet.

import { choose } from "/static/js/lib/dialogs.js";
import { el, isTyping } from "/static/js/lib/dom.js";
import { distance } from "/static/js/boards/common/shapes.js";
import { along, middle, onTable } from "./plane.js";

/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {(controls: Controls, event: KeyboardEvent) => void} Command */

const ARROWS = ["arrowright", "arrowup", "arrowleft", "arrowdown"];
const TURN_BY = 15;
const way = (/** @type {KeyboardEvent} */ event) => (event.shiftKey ? -1 : 1);

/** @type {[keys: string[], shown: string, text: string, run: Command][]} */
const KEYS = [
  [["n"], "N", "Next figure that is ready; Shift goes back", (c, e) => c.selectNext(way(e))],
  [["f"], "F", "Its whole formation (or double click)", (c) => c.selectFormation()],
  [["a"], "A", "All your figures", (c) => c.select(c.selection.own)],
  [ARROWS, "Arrows", "Move the cursor; 5 steps with Shift", moveCursor],
  [["t"], "T", "Next target, nearest first", nextTarget],
  [["c"], "C", "Another way to attack it", nextManner],
  [["[", "]"], "[ ]", "Facing at the end of the move", turnGhost],
  [["enter"], "Enter", "Confirm; with Shift, add a figure", enter],
  [["escape"], "Esc", "Cancel", (c) => c.cancel()],
  [["w"], "W", "Walk", (c) => c.setPace("walk")],
  [["m"], "M", "Forced march", (c) => c.setPace("march")],
  [["y"], "Y", "Fly", (c) => c.setPace("fly")],
  [["r"], "R", "Roll first, then choose the path", (c) => c.rollFirst()],
  [["q"], "Q", "Turn on the spot", (c) => canTurn(c) && c.toggle("turn")],
  [["d"], "D", "Disengage", (c) => c.disengage()],
  [[..."123456789"], "1–9", "Spells and abilities", takeAbility],
  [["x"], "X", "All who can strike or shoot do", (c) => c.attackWithAll()],
  [["b"], "B", "Standing order: hold and brace", (c) => c.stand("hold")],
  [["s"], "S", "Standing order: shoot the nearest", (c) => c.stand("shoot")],
  [["z"], "Z", "Where the enemy can strike and shoot next turn", (c) => c.toggleThreats()],
  [["g"], "G", "Ruler", (c) => c.toggle("ruler")],
  [["e"], "E", "End the turn", (c) => c.endTurn()],
  [["?"], "?", "This sheet", showKeys],
];
const OTHERS = [
  ["V", "The view follows the action"],
  ["H", "A hint"],
  ["U", "Undo"],
  ["Shift A", "The computer finishes your turn"],
  ["Space", "Skip the animation"],
];

/**
 * @param {Controls} controls
 * @param {KeyboardEvent} event
 */
export function onKey(controls, event) {
  if (!controls.selection.open || isTyping(event)) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "a" && event.shiftKey) return;
  const onButton = event.target instanceof Element && event.target.closest("button, a, summary");
  const run = KEYS.find(([keys]) => keys.includes(key))?.[3];
  if (!run || (key === "enter" && onButton) || (event.repeat && !/^arrow|[[\]]/.test(key))) return;
  event.preventDefault();
  event.stopPropagation();
  controls.view.svg.focus({ preventScroll: true });
  run(controls, event);
}

export function showKeys() {
  const rows = [...KEYS.map(([, shown, text]) => [shown, text]), ...OTHERS];
  const entry = (/** @type {string[]} */ [key, text]) => [el("dt", {}, key), el("dd", {}, text)];
  const body = [
    el("dl", { class: "orders-keys" }, rows.map(entry)),
    el(
      "p",
      { class: "dim" },
      "Drag a box round figures, or Shift-click, to select several. Drag from a destination to " +
        "set the facing. On a touch screen, one tap previews and a second confirms.",
    ),
  ];
  return choose("Keys", body, [{ value: "", label: "Close", kind: "primary" }]);
}

/** @param {Controls} controls */
export function canTurn({ selection }) {
  return selection.ids.some((id) => !selection.figure(id).acted);
}

/** @param {Controls} controls */
function origin({ selection }) {
  const from = [selection.movers, selection.ids, selection.own].find((it) => it.length) ?? [];
  return middle(from.map((id) => selection.figure(id).at));
}

/** @type {Command} */
function moveCursor(controls, event) {
  const { selection, view } = controls;
  const degrees = ARROWS.indexOf(event.key.toLowerCase()) * 90;
  const from = selection.aim?.pinned ? selection.aim.at : origin(controls);
  const at = onTable(along(from, degrees, event.shiftKey ? 5 : 1), selection.scene.table);
  const under = selection.standing.find(
    (it) => distance(selection.figure(it).at, at) < selection.figure(it).radius,
  );
  const id =
    under && (selection.tool !== "orders" || !selection.movers.includes(under)) ? under : null;
  controls.point({ at, id, face: selection.aim?.face, pinned: true });
  view.reveal(at);
}

/** @type {Command} */
function nextTarget(controls, event) {
  const { selection, view } = controls;
  const from = origin(controls);
  const away = (/** @type {string} */ id) => distance(from, selection.figure(id).at);
  /** @type {string[]} */
  const targets = selection.ability?.targets.length
    ? [...selection.ability.targets]
    : selection.standing.filter((id) => selection.tool !== "orders" || selection.isEnemy(id));
  targets.sort((a, b) => (away(a) - away(b)) * way(event));
  const now = selection.aim?.pinned ? targets.indexOf(selection.aim.id ?? "") : -1;
  const id = targets[(now + 1) % targets.length];
  if (!id) return;
  controls.point({ at: selection.figure(id).at, id, pinned: true });
  view.reveal(selection.figure(id).at);
}

/** @type {Command} */
function nextManner(controls) {
  const { aim, plan } = controls.selection;
  if (!aim || !plan?.manners) return;
  const now = plan.manners.indexOf(aim.manner ?? "natural");
  controls.point({ ...aim, manner: plan.manners[(now + 1) % plan.manners.length] });
}

/** @type {Command} */
function turnGhost(controls, event) {
  const { selection } = controls;
  if (!selection.aim || !selection.movers.length) return;
  const face = selection.aim.face ?? selection.figure(selection.movers[0]).facing;
  const by = event.key === "[" ? TURN_BY : -TURN_BY;
  controls.point({ ...selection.aim, face: (Math.round(face) + by + 360) % 360, pinned: true });
}

/** @type {Command} */
function enter(controls, event) {
  const { selection } = controls;
  const { aim } = selection;
  if (!aim) return;
  if (selection.tool === "ruler") {
    selection.ruler = [aim];
    controls.redrawAim();
  } else if (aim.id && selection.tool === "orders" && selection.isOwn(aim.id)) {
    controls.select([...(event.shiftKey ? selection.ids : []), aim.id]);
  } else controls.confirm();
}

/** @type {Command} */
function takeAbility(controls, event) {
  const ability = controls.selection.lone?.abilities[Number(event.key) - 1];
  if (ability && !ability.why) controls.toggle("ability", ability);
}
