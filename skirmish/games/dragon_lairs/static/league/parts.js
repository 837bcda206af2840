// Small pieces that every part of a league's page is made of.

import { Refused } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { button, el } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";

/** @import { Attributes, Children } from "/static/js/lib/dom.js" */
/** @import { League } from "./league.js" */

const SIDE_COLOURS = 6;

/**
 * A warband's arms.
 * @param {League} league
 * @param {string} id
 */
export function arms(league, id) {
  const ids = league.report.standings.map((it) => it.warband).sort();
  const style = { "--side": `var(--side-${ids.indexOf(id) % SIDE_COLOURS})` };
  return el("span", { class: "crest", style }, art("faction", league.standing(id).faction));
}

/**
 * A link that looks like a button.
 * @param {string} href
 * @param {Children} label
 * @param {Attributes} [attributes] `kind` is a class.
 */
export function way(href, label, { kind = "", ...attributes } = {}) {
  return el("a", { class: `button ${kind}`, href, "data-focus": href, ...attributes }, label);
}

/** @param {...Children} controls */
export function actions(...controls) {
  return el("div", { class: "actions" }, ...controls);
}

/**
 * @param {Children} label
 * @param {HTMLElement} input
 */
export function labelled(label, input) {
  return el("label", { class: "league-field" }, el("span", {}, label), input);
}

/**
 * @param {string[][]} options Each a value and its words.
 * @param {string | null} [chosen]
 */
export function menuOf(options, chosen) {
  const option = (/** @type {string[]} */ [value, words]) =>
    el("option", { value, selected: value === chosen }, words);
  return el("select", {}, options.map(option));
}

/** A reason for the log, and the field that holds it. */
export function reasonField() {
  const input = el("input", { maxlength: 200, placeholder: "Optional", autocomplete: "off" });
  return { input, field: labelled("Reason, for the log", input) };
}

/**
 * A form in a dialog, where the page's redrawing cannot touch it. A refusal leaves it open.
 * @param {string} title
 * @param {Children} body
 * @param {string} verb
 * @param {() => Promise<unknown>} send
 * @param {string} [kind] Of the button.
 */
export function ask(title, body, verb, send, kind = "primary") {
  const refusal = el("p", { class: "bad", role: "alert" });
  const submit = el("button", { class: `button ${kind}` }, verb);
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal.textContent = capital(error.message);
      submit.disabled = false;
    }
  }
  const dialog = sheetOver(
    title,
    el(
      "form",
      { onsubmit },
      el("h2", {}, title),
      el("div", { class: "dialog-body" }, body, refusal),
      actions(
        button("Cancel", () => dialog.close()),
        submit,
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {Children} body
 * @returns {HTMLDialogElement}
 */
export function sheetOver(title, body) {
  const inside = el("div", { class: "camp league-dialog" }, body);
  const dialog = el("dialog", { class: "card", "aria-label": title }, inside);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog to read, or to choose from.
 * @param {string} title
 * @param {Children} body
 */
export function show(title, body) {
  /** @type {HTMLDialogElement} */
  const dialog = sheetOver(title, [
    el("h2", {}, title),
    el("div", { class: "dialog-body" }, body),
    actions(button("Close", () => dialog.close(), { autofocus: true })),
  ]);
  return dialog;
}

/**
 * Things that can be done, each with a line that says what it does.
 * @param {string} title
 * @param {(false | null | undefined | [string, string, () => unknown])[]} choices
 */
export function offer(title, choices) {
  const rows = choices.flatMap((choice) => {
    if (!choice) return [];
    const [name, help, act] = choice;
    const pick = () => {
      dialog.close();
      return act();
    };
    return button([el("b", {}, name), el("small", {}, help)], pick, { kind: "power" });
  });
  const dialog = show(title, el("div", { class: "powers" }, rows));
}
