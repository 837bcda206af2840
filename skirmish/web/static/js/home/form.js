// What setting up a campaign and a battle share: the ruleset, a list to choose from, the name,
// options, mods and seed, and the Begin button. Choices live outside the elements, so a redraw or
// a refusal loses none of them.

import { call } from "../lib/api.js";
import { loadPackArt } from "../lib/art.js";
import { el, fill } from "../lib/dom.js";
import { checkboxes, field, radios } from "./fields.js";
import { Options } from "./options.js";
import { scripts } from "./set-up-scripts.js";
import { attempt, refusalLine, sheet, start } from "./sheet.js";

/** @import { Values } from "./set-up-scripts.js" */
/** @import { Catalogue, MenuEntry, RulesetMenu, ScenarioEntry } from "./wire.js" */
/** @typedef {MenuEntry & Partial<Pick<ScenarioEntry, "offered">>} Entry */
/**
 * @template {Entry} E
 * @typedef {object} Setting What has been chosen so far.
 * @property {RulesetMenu} ruleset
 * @property {E} entry The campaign or scenario.
 * @property {import("./fields.js").Players} players
 * @property {Options} options
 * @property {HTMLElement} line For refusals.
 * @property {() => void} redraw
 * @property {() => void} reconsider Redraws only the options.
 */
/**
 * @template {Entry} E
 * @typedef {object} Plan What differs between the forms.
 * @property {string} title
 * @property {"campaigns" | "battles"} kind
 * @property {string} noun
 * @property {(ruleset: RulesetMenu) => E[]} entries
 * @property {(entry: E, ruleset: RulesetMenu) => string} size
 * @property {(setting: Setting<E>) => import("../lib/dom.js").Children} seats
 * @property {(setting: Setting<E>) => object} request
 * @property {(entry: E, ruleset: RulesetMenu) => string | null} [heading] Of the part of the list that it is in.
 * @property {(setting: Setting<E>) => Values} [usualOptions] Sent unless the player sets them.
 * @property {(setting: Setting<E>) => Values} [circumstances] What some options depend on.
 */

/**
 * @template {Entry} E
 * @param {Catalogue} catalogue
 * @param {Plan<E>} plan
 */
export function setUpForm(catalogue, plan) {
  const chosen = { ruleset: "", entry: "" };
  /** @type {Record<string, Values>} By ruleset, or by game where each offers its own. */
  const switched = {};
  /** @type {Set<string>} */
  const mods = new Set();
  const allMods = catalogue.mods;

  const line = refusalLine();
  const name = el("input", { name: "name", placeholder: "Optional", autocomplete: "off" });
  const seed = el("input", { name: "seed", inputmode: "numeric", placeholder: "Random" });
  const begin = el("button", { class: "button primary" }, "Begin");
  const [list, seats, modList] = [1, 2, 3].map(() => el("div"));
  const switches = el("details", { class: "switches" });
  /**
   * @param {string} summary
   * @param {HTMLElement} body
   */
  const fold = (summary, body) => el("details", {}, el("summary", {}, summary), body);
  const form = el(
    "form",
    { onsubmit: submit },
    el(
      "div",
      { class: "columns" },
      list,
      el(
        "div",
        {},
        seats,
        switches,
        fold("Mods", modList),
        fold("More", field("Seed", seed, "The same seed and orders give the same dice.")),
      ),
    ),
    el("footer", {}, field("Save as", name), line, begin),
  );

  function rulesets() {
    return catalogue.rulesets.filter((it) => plan.entries(it).length);
  }

  /** @returns {Setting<E>} */
  function setting() {
    const ruleset = rulesets().find((it) => it.id === chosen.ruleset) ?? rulesets()[0];
    const entries = plan.entries(ruleset);
    const entry = entries.find((it) => it.id === chosen.entry) ?? entries[0];
    const { temperaments } = ruleset;
    const players = { names: catalogue.players, levels: catalogue.levels, temperaments };
    const key = entry.offered ? `${ruleset.id}/${entry.id}` : ruleset.id;
    const options = new Options(
      ruleset.options,
      entry.offered,
      (switched[key] ??= {}),
      scripts[ruleset.id],
    );
    const now = { ruleset, entry, players, options, line, redraw, reconsider };
    options.circumstances = plan.circumstances?.(now) ?? {};
    return now;
  }

  /** @param {RulesetMenu} ruleset */
  function modsOf(ruleset) {
    return allMods.filter((it) => !it.ruleset || it.ruleset === ruleset.id);
  }

  async function loadMods() {
    const query = new URLSearchParams([...mods].map((id) => ["mod", id]));
    await attempt(line, async () => {
      catalogue = await call(`catalogue?${query}`);
      await loadPackArt(`art?${query}`);
    });
    redraw();
  }

  /** @param {"ruleset" | "entry"} what */
  function choosing(what) {
    return (/** @type {string} */ id) => {
      chosen[what] = id;
      line.textContent = "";
      redraw();
    };
  }

  function reconsider() {
    setting().options.draw(switches);
  }

  function redraw() {
    const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
    const now = setting();
    const { ruleset, entry } = now;
    const tabs = { name: "ruleset", label: "Ruleset", kind: "tabs", chosen: ruleset.id };
    const cards = { name: "entry", label: plan.noun, kind: "cards", chosen: entry.id };
    const parts = new Set(plan.entries(ruleset).map((it) => plan.heading?.(it, ruleset)));
    fill(
      list,
      rulesets().length > 1 && radios(tabs, rulesets(), (it) => it.name, choosing("ruleset")),
      [...parts].flatMap((heading) => [
        heading && el("h3", { class: "part" }, heading),
        radios(
          { ...cards, label: heading ?? cards.label },
          plan.entries(ruleset).filter((it) => plan.heading?.(it, ruleset) === heading),
          (it) => entryCard(it, ruleset),
          choosing("entry"),
        ),
      ]),
    );
    fill(seats, el("h2", {}, entry.name), el("p", { class: "story" }, entry.text), plan.seats(now));
    now.options.draw(switches);
    fill(
      modList,
      modsOf(ruleset).length
        ? checkboxes("mod", modsOf(ruleset), mods, loadMods)
        : el("p", { class: "flavour" }, "No mods are installed for this ruleset."),
    );
    [...form.querySelectorAll("input"), ...form.querySelectorAll("select")]
      .find((it) => it.name === focused?.name && it.value === focused.value)
      ?.focus({ preventScroll: true });
  }

  /**
   * @param {E} entry
   * @param {RulesetMenu} ruleset
   */
  function entryCard(entry, ruleset) {
    const size = el("span", { class: "eyebrow" }, plan.size(entry, ruleset));
    return [el("b", {}, entry.name), size, el("small", {}, entry.text)];
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const digits = seed.value.trim();
    if (!/^\d{0,15}$/.test(digits)) {
      line.textContent = "The seed must be a whole number of at most 15 digits.";
      return;
    }
    const now = setting();
    const request = {
      ...plan.request(now),
      name: name.value.trim() || undefined,
      seed: digits ? Number(digits) : undefined,
      options: { ...plan.usualOptions?.(now), ...now.options.changes },
      mods: modsOf(now.ruleset).flatMap((it) => (mods.has(it.id) ? [it.id] : [])),
    };
    now.options.blame(switches, await start(plan.kind, request, begin, line));
  }

  redraw();
  return sheet(plan.title, form);
}
