// What the referee's forms are made of. Whatever is typed or chosen is kept across redraws.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { heading, medal } from "./parts.js";

/** @import { Attributes } from "/static/js/lib/dom.js" */
/** @typedef {import("./parts.js").Camp} Camp */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */

const PREFIX = "referee ";

/**
 * @param {string} icon
 * @param {string} title
 * @param {string} under
 * @param {() => unknown} send
 * @param {Children} fields
 */
export function form(icon, title, under, send, fields) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  const top = heading(medal(art("icon", icon)), title, under);
  const body = el("div", { class: "fields" }, fields);
  return el("form", { class: "card", "aria-label": title, onsubmit }, top, body);
}

/** @param {string} label */
export function submit(label) {
  return el("button", { class: "button primary", "data-focus": label }, label);
}

/**
 * A labelled field that keeps what is typed across redraws.
 * @param {Camp} camp
 * @param {string} key
 * @param {string} label
 * @param {Attributes} attributes
 */
export function field({ drafts }, key, label, attributes) {
  const value = drafts[PREFIX + key] ?? attributes.value;
  const input = el("input", { ...attributes, value, "data-focus": PREFIX + key });
  input.addEventListener("input", () => (drafts[PREFIX + key] = input.value));
  return el("label", {}, el("span", {}, label), input);
}

/**
 * A labelled menu, and the value that is chosen in it.
 * @param {Camp} camp
 * @param {string} key
 * @param {string} label
 * @param {Record<string, string>} options Their labels, by value.
 * @param {string} [usual]
 */
export function menu(camp, key, label, options, usual) {
  const values = Object.keys(options);
  const value = [typed(camp, key), usual].find((it) => it && values.includes(it)) ?? values[0];
  const select = el(
    "select",
    { "data-focus": PREFIX + key, "aria-label": label },
    values.map((it) => el("option", { value: it, selected: it === value }, capital(options[it]))),
  );
  select.addEventListener("change", () => {
    camp.drafts[PREFIX + key] = select.value;
    camp.redraw();
  });
  return { value, node: el("label", {}, el("span", {}, label), select) };
}

/**
 * @param {Camp} camp
 * @param {string} key
 */
export function typed({ drafts }, key) {
  return drafts[PREFIX + key] ?? "";
}

/**
 * Empty every field but some.
 * @param {Camp} camp
 * @param {string[]} kept
 */
export function clearFields({ drafts }, kept) {
  for (const key of Object.keys(drafts)) {
    if (key.startsWith(PREFIX) && !kept.includes(key.slice(PREFIX.length))) delete drafts[key];
  }
}
