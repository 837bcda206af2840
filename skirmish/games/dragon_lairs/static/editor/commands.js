// Starting afresh, playing and saving: each is a dialog and a call to the server.

import { attempt, refusalLine } from "/static/js/home/sheet.js";
import { Refused, call, playAddress } from "/static/js/lib/api.js";
import { choose, confirmed } from "/static/js/lib/dialogs.js";
import { el, fill } from "/static/js/lib/dom.js";
import { forget, remember } from "/static/js/lib/memory.js";
import { whole } from "./draft.js";
import { labelled, named, picker, ticks } from "./fields.js";
import { addSide } from "./panel.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @import { Palette, Playing, Saved } from "./wire.js" */

/** @param {string[]} mods @returns {Promise<Palette>} */
export function paletteFor(mods) {
  return call(`editor/palette?${new URLSearchParams(mods.map((id) => ["mod", id]))}`);
}

/** @param {Palette} palette */
export function blank(palette) {
  const scenario = whole({ name: "New Scenario" });
  addSide(scenario, palette);
  addSide(scenario, palette);
  return scenario;
}

/**
 * Ask until it is done or given up. A refusal is shown with the answers as they were.
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {string} label
 * @param {() => Promise<unknown>} work
 */
async function ask(title, fields, label, work) {
  const line = refusalLine();
  const body = el("div", { class: "editor-form" }, fields, line);
  const choices = [
    { value: "", label: "Cancel" },
    { value: "yes", label, kind: "primary" },
  ];
  while (await choose(title, body, choices)) if (await attempt(line, work)) return;
}

/** @param {Draft} draft */
export async function open(draft) {
  let [{ palette }, { mods }, source] = [draft, draft.now, ""];
  const [body, line] = [el("div"), refusalLine()];
  /** @param {string[]} ids */
  async function useMods(ids) {
    await attempt(line, async () => ([palette, mods] = [await paletteFor(ids), ids]));
    if (!palette.scenarios[source]) source = "";
    show();
  }
  function show() {
    const sources = [["", "A blank table"], ...named(palette.scenarios)];
    const select = picker(sources, source, (id) => (source = id));
    fill(body, labelled("Start from", select), ticks(palette.mods, mods, useMods, "with"));
  }
  show();
  const note = el("p", { class: "flavour" }, "Undo brings back the draft that this replaces.");
  await ask("New or open", [body, line, note], "Start", async () => {
    const scenario = source ? whole(palette.scenarios[source]) : blank(palette);
    const isShipped = source in (await paletteFor([])).scenarios;
    draft.selected = [];
    const id = isShipped ? "" : source;
    if (isShipped) scenario.name += " II";
    draft.edit((_, sketch) => Object.assign(sketch, { id, mods, scenario }));
  });
}

/** @param {Draft} draft */
export async function play(draft) {
  const sides = Object.keys(draft.scenario.sides).map((id) => [id, draft.sideName(id)]);
  const side = picker(sides, sides[0][0]);
  const words = "The computer plays any others. Your draft will be here when you come back.";
  const fields = [labelled("Your side", side), el("p", { class: "flavour" }, words)];
  await ask("Play the draft", fields, "Begin", async () => {
    /** @type {Playing} */
    const { name } = await call("editor/play", { ...draft.request, side: side.value });
    forget(name);
    remember(name, "playtest", true);
    location.assign(playAddress(name));
  });
}

/** @param {Draft} draft */
export async function save(draft) {
  const id = el("input", { value: draft.request.id });
  const pack = el("input", { value: draft.pack, list: "own-packs" });
  const own = Object.entries(draft.palette.mods).filter(([, it]) => it.own);
  const packs = own.map(([value, it]) => el("option", { value }, it.name));
  const fields = [
    labelled("Scenario id", id),
    labelled("Pack id", pack),
    el("datalist", { id: "own-packs" }, packs),
    el("p", { class: "flavour" }, "Choose one of your packs, or type a new id to make one."),
  ];
  await ask("Save in a pack", fields, "Save", async () => {
    const wish = { ...draft.request, id: id.value.trim(), pack: pack.value.trim() };
    /** @type {Saved} */
    const saved = await call("editor/save", wish).catch(async (error) => {
      if (!(error instanceof Refused) || error.status !== 409) throw error;
      const text = `${error.message}. All that it holds will be replaced.`;
      if (!(await confirmed("Replace the file?", text, "Replace"))) {
        throw new Refused("nothing was saved; another id will keep both", error.status);
      }
      return call("editor/save", { ...wish, overwrite: true });
    });
    [draft.pack, draft.now.id] = [wish.pack, wish.id];
    draft.palette = await paletteFor(wish.mods);
    draft.changed(false);
    const { name } = draft.palette.mods[wish.pack];
    const body = el(
      "div",
      { class: "editor-form" },
      el("p", {}, el("code", {}, saved.file)),
      el("p", {}, `To find it in Quick battle, switch on ${name} under Mods.`),
      el("pre", { tabindex: 0 }, saved.yaml),
    );
    await choose("Saved", body, [{ value: "", label: "Done", kind: "primary" }]);
  });
}
