// What the record form is made of. Each field writes into its part of the account.

import { el } from "/static/js/lib/dom.js";

/** @import { Attributes, Children } from "/static/js/lib/dom.js" */

/**
 * @param {Children} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return el("label", { class: "record-field" }, el("span", {}, label), input);
}

/**
 * @template {string} Key
 * @param {{[key in NoInfer<Key>]?: string | null}} part
 * @param {Key} key
 * @param {string[][]} options Each a value and its words.
 * @param {Attributes} [attributes]
 */
export function choice(part, key, options, attributes = {}) {
  if (!options.some(([value]) => value === part[key])) delete part[key];
  const select = el(
    "select",
    { ...attributes, onchange: () => (part[key] = select.value || undefined) },
    options.map(([value, words]) => el("option", { value, selected: value === part[key] }, words)),
  );
  return select;
}

/**
 * @template {string} Key
 * @param {{[key in NoInfer<Key>]?: number | null}} part
 * @param {Key} key
 * @param {Attributes} attributes
 */
export function number(part, key, attributes) {
  const onchange = () => (part[key] = input.value ? input.valueAsNumber : undefined);
  const input = el("input", { type: "number", min: 0, value: part[key], onchange, ...attributes });
  return input;
}

/**
 * @param {boolean | undefined} checked
 * @param {string | null} name
 * @param {(on: boolean) => unknown} take
 */
export function checkbox(checked, name, take) {
  const onchange = () => void take(input.checked);
  const input = el("input", { type: "checkbox", checked, "aria-label": name, onchange });
  return input;
}
