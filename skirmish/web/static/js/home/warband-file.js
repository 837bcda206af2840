// Seating a warband file in a set-up form: one from the disk, or one that a game's builder made.

import { art } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { dropdown, field } from "./fields.js";
import { scripts } from "./set-up-scripts.js";

/** @typedef {{name: string, json: unknown}} WarbandFile */
/** @typedef {"campaign" | "battle"} Form */

/** No game has this name, so its memory is the forms' own. */
const FORMS = "/forms";

/**
 * Go to a form, with a warband in one of its seats. The seats filled before are still filled.
 * @param {Form} form
 * @param {number} seat
 * @param {WarbandFile} file
 */
export function goOnWith(form, seat, file) {
  keepSeated(form, seat, file);
  location.assign(`/#${form}`);
}

/** @type {(form: Form, seat: number) => WarbandFile | undefined} */
export const seatedFile = (form, seat) => recall(FORMS, `${form} ${seat}`) ?? undefined;

/** @type {(form: Form, seat: number, file?: WarbandFile) => void} */
const keepSeated = (form, seat, file) => remember(FORMS, `${form} ${seat}`, file ?? null);

/**
 * @param {Form} form
 * @param {number} seat
 * @param {{file?: WarbandFile}} choice Changed in place.
 * @param {{ruleset: {id: string}, line: HTMLElement, redraw: () => void}} setting
 */
export function fileControl(form, seat, choice, { ruleset, line, redraw }) {
  /** @param {WarbandFile} [file] */
  function take(file) {
    choice.file = file;
    keepSeated(form, seat, file);
    line.textContent = "";
    redraw();
  }
  if (choice.file) {
    const drop = button("Choose a faction instead", () => take(), { kind: "quiet aside" });
    const name = el("p", { class: "file" }, art("icon", "scroll"), " ", choice.file.name);
    return el("div", { class: "actions seated" }, name, drop);
  }
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      take({ name: file.name, json: JSON.parse(await file.text()) });
    } catch {
      line.textContent = `“${file.name}” is not a warband file. Build one, or export one from a campaign's camp.`;
      picker.value = "";
    }
  };
  const builder = scripts[ruleset.id].BUILDER;
  const link = { class: "button quiet aside", href: `${builder}?seat=${seat}` };
  return el(
    "div",
    { class: "actions sources" },
    picker,
    builder && el("a", link, "Build a warband"),
    button("Use a warband file", () => picker.click(), { kind: "quiet aside" }),
  );
}

/**
 * Whose units and items count, where a file's differ from the game's.
 * @param {Record<string, string>} keep Changed in place.
 */
export function clashControl(keep) {
  /** @type {[string, string][]} */
  const choices = [
    ["", "Tell me"],
    ["ours", "Use the game's (ours)"],
    ["theirs", "Use the file's (theirs)"],
  ];
  const menu = dropdown("keep", choices, keep.all ?? "", (whose) => {
    if (whose) keep.all = whose;
    else delete keep.all;
  });
  return field("If a file's rules differ", menu, "A file carries its own units and items.");
}
