// A game's options in the set-up form. Only those that the player changes are sent, since a
// scenario may set the others.

import { button, el, fill, set } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { dropdown, field } from "./fields.js";
import { spoken } from "./sheet.js";

/** @import { SetUpScript, Values } from "./set-up-scripts.js" */
/** @import { OptionEntry, OptionValue, ScenarioEntry } from "./wire.js" */

/** The option that says how many of a game's sides are seated. */
export const SEATS = "players";

const OTHER = "Other rules";
const LONGEST_MENU = 12;
/** @type {Record<string, string>} */
const WORDS = { true: "Yes", false: "No" };

export class Options {
  /** @type {Values} What else the form has chosen, on which some options depend. */
  circumstances = {};

  /**
   * @param {OptionEntry[]} all The ruleset's.
   * @param {ScenarioEntry["offered"] | undefined} offered The game's own with its values, if not all apply.
   * @param {Values} chosen Changed in place.
   * @param {SetUpScript} script
   */
  constructor(all, offered, chosen, { NEEDS = {}, TOPICS = {} }) {
    this.needs = NEEDS;
    this.topics = TOPICS;
    this.offered = offered;
    this.chosen = chosen;
    const applying = all.filter((it) => !offered || it.name in offered);
    this.seats = applying.find((it) => it.name === SEATS);
    this.applying = applying;
    this.listed = applying.filter((it) => it !== this.seats && it.needs !== "map");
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
    const needs = this.needs[this.applying.find((it) => it.name === name)?.needs ?? name];
    return !needs || Boolean(needs(setting));
  }

  /**
   * @param {number} sides How many the game has.
   * @param {() => void} changed
   */
  seatCounter(sides, changed) {
    if (!this.seats) return null;
    const menu = dropdown(
      SEATS,
      counts(this.seats.bounds?.[0] ?? 1, sides),
      this.value(SEATS),
      (it) => {
        this.#choose(SEATS, it);
        changed();
      },
    );
    return field("Players", menu);
  }

  /** Those of a campaign on a map, which stand outside the fold. */
  mapFields() {
    const own = this.applying.filter((it) => it.needs === "map" && this.#matters(it.name));
    return own.map((it) => this.#field(it, () => {}));
  }

  /** @param {HTMLDetailsElement} fold */
  draw(fold, heading = "Options") {
    const open = [...fold.querySelectorAll("details")].flatMap((it) =>
      it.open ? it.dataset.topic : [],
    );
    const topics = [...Object.keys(this.topics), OTHER]
      .map((title) => ({ title, options: this.listed.filter((it) => this.#topicOf(it) === title) }))
      .filter((it) => it.options.length);
    /** @type {[HTMLElement, OptionEntry[]][]} */
    const notes = [];
    /** @type {(title: string, options: OptionEntry[]) => HTMLElement} */
    const summary = (title, options) => {
      const note = el("small");
      notes.push([note, options]);
      return el("summary", {}, el("span", {}, title), note);
    };
    const restore = () => {
      for (const { name } of this.listed) delete this.chosen[name];
      this.draw(fold, heading);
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
    /** @param {OptionEntry[]} options */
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
    fill(fold, summary(heading, this.listed), body, reset);
    fold.hidden = !this.listed.length;
    describe();
  }

  /**
   * Unfold and mark the options that a refusal blames.
   * @param {HTMLElement} fold
   * @param {string[]} blamed
   */
  blame(fold, blamed) {
    for (const it of fold.querySelectorAll("[aria-invalid]")) it.removeAttribute("aria-invalid");
    for (const { name } of this.listed.filter((it) => blamed.includes(it.name)).toReversed()) {
      const control = /** @type {HTMLElement} */ (fold.querySelector(`[name="${name}"]`));
      for (const it of [fold, control.closest("details")]) it?.setAttribute("open", "");
      set(control, { "aria-invalid": true }).focus();
    }
  }

  /** @param {OptionEntry} option */
  #topicOf({ rule }) {
    return Object.keys(this.topics).find((it) => this.topics[it].includes(rule ?? "")) ?? OTHER;
  }

  /** @param {OptionEntry[]} options */
  #changed(options) {
    return options.filter((it) => it.name in this.changes).map((it) => spoken(it.name));
  }

  /**
   * @param {string} name
   * @param {OptionValue | undefined} value
   */
  #choose(name, value) {
    if (String(value) === String(this.offered?.[name])) delete this.chosen[name];
    else this.chosen[name] = value;
  }

  /**
   * @param {OptionEntry} option
   * @param {() => void} changed
   */
  #field(option, changed) {
    const control = this.#control(option, (value) => {
      this.#choose(option.name, value);
      control.removeAttribute("aria-invalid");
      changed();
    });
    const { help } = option;
    return field(spoken(option.name), control, /^d\d/.test(help) ? help : capital(help));
  }

  /**
   * @param {OptionEntry} option
   * @param {(value: OptionValue | undefined) => void} choose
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
      const choices = values.map((it) => [it, wording(it)]);
      if (usual === undefined) choices.unshift([undefined, "Standard"]);
      return dropdown(name, choices, value?.toString(), choose);
    }
    const [least, most] = [bounds?.[0] ?? 0, bounds?.[1]];
    if (usual !== undefined && most && most - least < LONGEST_MENU) {
      return dropdown(name, counts(least, most), value, choose);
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
