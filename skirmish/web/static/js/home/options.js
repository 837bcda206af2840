// A game's options in the set-up form. Only those that the player changes are sent, since a
// scenario may set the others.

import { button, el, fill, set } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { dropdown, field } from "./fields.js";
import { NEEDS } from "./needs.js";
import { spoken } from "./sheet.js";

/** @typedef {import("../lib/types.js").Json} Json */

/** The option that says how many of a game's sides are seated. */
export const SEATS = "players";

/** @type {Record<string, string[]>} A long list is folded by the rule that each option cites. */
const TOPICS = {
  Deployment: ["G3", "G11"],
  "Turns and moves": ["G10", "G12", "G13", "G18"],
  "Fronts and shots": ["G8", "G17"],
  "Board and armies": ["G14"],
  "Long horse, heavy horse and crossbows": ["G15", "G16"],
};
const OTHER = "Other rules";
const LONGEST_MENU = 12;
/** @type {Record<string, string>} */
const WORDS = { true: "Yes", false: "No" };

export class Options {
  /** @type {Json} What else the form has chosen, on which some options depend. */
  circumstances = {};

  /**
   * @param {Json[]} all The ruleset's.
   * @param {Json | null | undefined} offered The game's own with its values, if not all apply.
   * @param {Json} chosen Changed in place.
   */
  constructor(all, offered, chosen) {
    this.offered = offered;
    this.chosen = chosen;
    const applying = all.filter((it) => !offered || it.name in offered);
    this.seats = applying.find((it) => it.name === SEATS);
    this.listed = applying.filter((it) => it !== this.seats);
  }

  /** @param {string} name */
  value(name) {
    return this.chosen[name] ?? this.offered?.[name];
  }

  /** The changes to send. One that has since ceased to matter is kept, and not sent. */
  get changes() {
    return Object.fromEntries(Object.entries(this.chosen).filter(([name]) => this.#matters(name)));
  }

  /** @param {string} name */
  #matters(name) {
    const setting = { ...this.offered, ...this.chosen, ...this.circumstances };
    return !NEEDS[name] || Boolean(NEEDS[name](setting));
  }

  /**
   * @param {number} sides How many the game has.
   * @param {() => void} changed
   */
  seatCounter(sides, changed) {
    if (!this.seats) return null;
    const menu = dropdown(SEATS, counts(this.seats.bounds[0], sides), this.value(SEATS), (it) => {
      this.#choose(SEATS, it);
      changed();
    });
    return field("Players", menu);
  }

  /** @param {HTMLDetailsElement} fold */
  draw(fold) {
    const open = [...fold.querySelectorAll("details")].flatMap((it) =>
      it.open ? it.dataset.topic : [],
    );
    const topics = [...Object.keys(TOPICS), OTHER]
      .map((title) => ({ title, options: this.listed.filter((it) => topicOf(it) === title) }))
      .filter((it) => it.options.length);
    /** @type {[HTMLElement, Json[]][]} */
    const notes = [];
    /** @type {(title: string, options: Json[]) => HTMLElement} */
    const summary = (title, options) => {
      const note = el("small");
      notes.push([note, options]);
      return el("summary", {}, el("span", {}, title), note);
    };
    const restore = () => {
      for (const { name } of this.listed) delete this.chosen[name];
      this.draw(fold);
      fold.querySelector("summary")?.focus();
    };
    const reset = button("Back to the standard rules", restore, { kind: "quiet aside" });
    /** @type {[HTMLElement, string][]} */
    const drawn = [];
    const describe = () => {
      for (const [node, name] of drawn) node.hidden = !this.#matters(name);
      for (const [note, options] of notes) note.textContent = this.#changed(options).join(", ");
      reset.hidden = !this.#changed(this.listed).length;
    };
    /** @param {Json[]} options */
    const fields = (options) =>
      options.map((it) => {
        const node = this.#field(it, describe);
        drawn.push([node, it.name]);
        return node;
      });
    const body =
      topics.length > 2
        ? topics.map(({ title, options }) =>
            el(
              "details",
              { "data-topic": title, open: open.includes(title) },
              summary(title, options),
              fields(options),
            ),
          )
        : fields(this.listed);
    fill(fold, summary("Options", this.listed), body, reset);
    fold.hidden = !this.listed.length;
    describe();
  }

  /**
   * Unfold and mark the changed options that a refusal names. If it names only a rule, mark those
   * that cite it.
   * @param {HTMLElement} fold
   * @param {string} refusal
   */
  blame(fold, refusal) {
    const words = refusal.toLowerCase().split(/\W+/);
    const changed = this.listed.filter((it) => it.name in this.changes);
    const named = changed.filter((it) => words.includes(it.name));
    const citing = changed.filter((it) => words.includes(ruleOf(it).toLowerCase()));
    for (const it of fold.querySelectorAll("[aria-invalid]")) it.removeAttribute("aria-invalid");
    for (const { name } of (named.length ? named : citing).toReversed()) {
      const control = /** @type {HTMLElement} */ (fold.querySelector(`[name="${name}"]`));
      for (const it of [fold, control.closest("details")]) it?.setAttribute("open", "");
      set(control, { "aria-invalid": true }).focus();
    }
  }

  /** @param {Json[]} options */
  #changed(options) {
    return options.filter((it) => it.name in this.changes).map((it) => spoken(it.name));
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #choose(name, value) {
    if (String(value) === String(this.offered?.[name])) delete this.chosen[name];
    else this.chosen[name] = value;
  }

  /**
   * @param {Json} option
   * @param {() => void} changed
   */
  #field(option, changed) {
    const control = this.#control(option, (value) => {
      this.#choose(option.name, value);
      control.removeAttribute("aria-invalid");
      changed();
    });
    const help = option.text.replace(/^([A-Z]\d+): (.*?)\.?$/, "$2 (rule $1).");
    return field(spoken(option.name), control, /^d\d/.test(help) ? help : capital(help));
  }

  /**
   * @param {Json} option
   * @param {(value: unknown) => void} choose
   * @returns {HTMLElement}
   */
  #control({ name, values, bounds }, choose) {
    const [value, usual] = [this.value(name), this.offered?.[name]];
    if (typeof usual === "boolean") {
      const box = el("input", { type: "checkbox", name, checked: value });
      box.onchange = () => choose(box.checked);
      return box;
    }
    if (values) {
      /** @type {[string | undefined, string][]} */
      const choices = values.map((/** @type {string} */ it) => [it, wording(it)]);
      if (usual === undefined) choices.unshift([undefined, "Standard"]);
      return dropdown(name, choices, value?.toString(), choose);
    }
    if (usual !== undefined && bounds?.[1] && bounds[1] - bounds[0] < LONGEST_MENU) {
      return dropdown(name, counts(bounds[0], bounds[1]), value, choose);
    }
    // Plain text even for a number: the rules refuse a bad one in words, and it stays as typed.
    const input = el("input", {
      name,
      value: this.chosen[name] ?? (usual || ""),
      placeholder: bounds ? usual : "As usual",
      inputmode: bounds && "numeric",
      autocomplete: "off",
    });
    input.oninput = () => {
      const typed = input.value.trim();
      if (bounds) choose(/^\d{1,9}$/.test(typed) ? Number(typed) : typed || usual);
      else choose(typed);
    };
    return input;
  }
}

/** @param {string} value */
function wording(value) {
  return WORDS[value] ?? (/\d/.test(value) ? value : spoken(value));
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {[number, string][]}
 */
function counts(least, most) {
  return Array.from({ length: most - least + 1 }, (_, at) => [least + at, `${least + at}`]);
}

/** @param {Json} option */
function ruleOf({ text }) {
  return /\b[A-Z]\d+\b/.exec(text)?.[0] ?? "none";
}

/** @param {Json} option */
function topicOf(option) {
  return Object.keys(TOPICS).find((it) => TOPICS[it].includes(ruleOf(option))) ?? OTHER;
}
