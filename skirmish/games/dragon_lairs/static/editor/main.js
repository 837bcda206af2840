// The scenario editor's page: the bar, the tools, the table and the parchment, kept in step.

import { Refused } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { toast } from "/static/js/lib/dialogs.js";
import { button, el, fill, isTyping, set } from "/static/js/lib/dom.js";
import { blank, open, paletteFor, play, save } from "./commands.js";
import { Draft } from "./draft.js";
import { labelled, named, picker } from "./fields.js";
import { DraftMap } from "./map.js";
import { form, tabs } from "./panel.js";
import { problemList } from "./problems.js";
import { Tools } from "./tools.js";

/** @typedef {import("./tools.js").Mode} Mode */

const draft = new Draft();
/** @type {Record<Mode, {name: string, icon: string, hint: string, noun?: string, choices?: () => string[][]}>} */
const MODES = {
  select: {
    name: "Select",
    icon: "eye",
    hint: "Click a thing to change it, or drag it to move it.",
  },
  terrain: {
    name: "Terrain",
    icon: "ruler",
    hint: "Drag to draw freehand, or click each corner and then the first again.",
    noun: "Draw",
    choices: () => named(draft.palette.terrain),
  },
  zone: {
    name: "Zone",
    icon: "flag",
    hint: "Drag out the rectangle in which this side deploys.",
    noun: "Zone of",
    choices: () => Object.keys(draft.scenario.sides).map((id) => [id, draft.sideName(id)]),
  },
  prize: {
    name: "Prize",
    icon: "laurel",
    hint: "Click to place the prize ground, or drag out its radius.",
  },
  lair: {
    name: "Lair",
    icon: "lair",
    hint: "Click to place the lair.",
    noun: "Lair of",
    choices: () => named(draft.palette.monsters),
  },
};
const RESHAPING =
  "Drag a corner, or a dot between two to add one. Click a corner to remove it with Delete.";
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const stage = el("div", { class: "editor-stage" });
const rail = el("div", { class: "rail", role: "group", "aria-label": "Tools" });
const hint = el("div", { class: "tool-hint" });
const tabRow = el("nav", { class: "parts", "aria-label": "Parts" });
const sheet = el("section", { class: "card editor-form", "aria-label": "Details" });
const title = el("h1");
const undo = button([art("icon", "undo"), "Undo"], () => draft.undo());
const redo = button([art("icon", "undo"), "Redo"], () => draft.redo(), { kind: "redo" });
const map = new DraftMap(stage, draft);
const tools = new Tools(map);
const problems = problemList(tools, sheet);
const bar = el(
  "header",
  {},
  el("a", { class: "button quiet", href: "/", "aria-label": "Title screen" }, art("icon", "home")),
  el("div", {}, el("span", { class: "eyebrow" }, "Scenario editor"), title),
  undo,
  redo,
  button([art("icon", "book"), "New or open"], () => open(draft)),
  button([art("icon", "scroll"), "Save"], () => save(draft)),
  button([art("icon", "play"), "Play"], () => play(draft), { kind: "primary" }),
);
const root = el("main", { class: "editor" }, bar, rail, el("div", { class: "bench" }, hint, stage));
root.append(el("aside", {}, tabRow, sheet, problems.node));

let [paletteMods, shown] = ["", ""];

/** @param {Mode} mode */
function take(mode) {
  const side = mode === "zone" && draft.selected[0] === "sides" && String(draft.selected[1]);
  tools.use(mode, side || MODES[mode].choices?.()[0]?.[0], side ? draft.selected : []);
}

function drawTools() {
  const buttons = Object.entries(MODES).map(([mode, { name, icon, choices }]) =>
    button([art("icon", icon), name], () => take(/** @type {Mode} */ (mode)), {
      name: `tool.${mode}`,
      disabled: choices?.().length === 0,
      "aria-pressed": String(mode === tools.mode),
    }),
  );
  fill(rail, buttons);
  const { noun = "", choices, hint: words } = MODES[tools.mode];
  fill(
    hint,
    choices &&
      labelled(
        noun,
        picker(choices(), tools.choice, (id) => (tools.choice = id)),
      ),
    el("p", {}, draft.selected[0] === "terrain" ? RESHAPING : words),
    tools.begun.length > 2 && button("Finish", () => tools.finish()),
  );
}

/** @param {boolean} typing */
function draw(typing) {
  if (!draft.keep()) toast("This browser cannot keep the draft. Save it before you leave.");
  if (String(draft.now.mods) !== paletteMods) void loadPalette().then(() => draw(false));
  if (tools.mode === "zone" && !draft.scenario.sides[tools.choice]) return take("select");
  const focused = document.activeElement?.getAttribute("name");
  fill(title, draft.scenario.name || "Untitled");
  set(undo, { disabled: !draft.past.length });
  set(redo, { disabled: !draft.future.length });
  map.draw();
  problems.update();
  if (typing) return;
  const scrolled = shown === String(draft.selected) ? sheet.scrollTop : 0;
  shown = String(draft.selected);
  drawTools();
  fill(tabRow, tabs(tools));
  fill(sheet, form(tools)).scrollTop = scrolled;
  if (focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
}

/** If the draft's mods are broken or gone, the check says so, and the shipped game will do. */
async function loadPalette() {
  const mods = (paletteMods = String(draft.now.mods));
  const palette = await paletteFor(draft.now.mods).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    return paletteFor([]);
  });
  if (mods === paletteMods) draft.palette = palette;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, shiftKey } = event;
  const command = (event.ctrlKey || event.metaKey) && key.toLowerCase();
  if (command === "s") {
    // Also in a field or a dialog, where the browser would offer to save the page.
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) void save(draft);
    return;
  }
  if (isTyping(event)) return;
  if (command === "y" || (command === "z" && shiftKey)) draft.redo();
  else if (command === "z") draft.undo();
  else if (key === "Escape") take("select");
  else if (key === "Enter" && tools.begun.length) tools.finish();
  else if (key === "Delete" || key === "Backspace") tools.remove();
  else if (key in ARROWS && !event.altKey && draft.selected.length) tools.nudge(ARROWS[key]);
  else return;
  event.preventDefault();
}

const isKept = draft.restore();
await loadPalette();
if (!isKept) draft.now.scenario = blank(draft.palette);
document.getElementById("page")?.replaceChildren(root);
draft.changed = draw;
draw(false);
document.addEventListener("keydown", onKey);
