// Form fields, each bound to a path in the draft. A field's name is its path, so that a problem
// can lead to it and focus can find it again after a redraw.

import { el } from "/static/js/lib/dom.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Path} Path */
/** @typedef {import("/static/js/lib/dom.js").Children} Children */

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  control.setAttribute("aria-label", label);
  return el("label", { class: "entry-field" }, el("span", {}, label), control);
}

/** @param {...Children} children */
export function row(...children) {
  return el("div", { class: "field-row" }, ...children);
}

/**
 * @param {Record<string, {name?: unknown}>} entries
 * @returns {string[][]} Each one's id and name.
 */
export function named(entries) {
  return Object.entries(entries).map(([id, it]) => [id, String(it.name ?? id)]);
}

/**
 * @param {string[][]} choices Values and their wording.
 * @param {string} chosen It is offered even if it is none of them, so that a fault shows.
 * @param {(value: string) => unknown} [onchange]
 * @param {string} [name]
 */
export function picker(choices, chosen, onchange, name) {
  const all = choices.some(([it]) => it === chosen) ? choices : [...choices, [chosen, chosen]];
  const options = all.map(([value, text]) =>
    el("option", { value, selected: value === chosen }, text),
  );
  const select = el("select", { name }, options);
  select.onchange = () => onchange?.(select.value);
  return select;
}

/**
 * @param {Record<string, {name: string, text: string}>} entries
 * @param {string[]} chosen
 * @param {(chosen: string[]) => unknown} onchange
 * @param {string} name
 */
export function ticks(entries, chosen, onchange, name) {
  const boxes = [...new Set([...Object.keys(entries), ...chosen])].map((id) => {
    const checked = chosen.includes(id);
    const box = el("input", { type: "checkbox", name: `${name}.${id}`, checked });
    box.onchange = () => onchange(checked ? chosen.filter((it) => it !== id) : [...chosen, id]);
    return el("label", { title: entries[id]?.text }, box, entries[id]?.name ?? `${id} (missing)`);
  });
  return el("div", { class: "ticks" }, boxes);
}

/** @param {Draft} draft */
export function fieldsOf(draft) {
  return {
    /** @type {(label: string, path: Path, more?: {rows?: number, blank?: string, placeholder?: string}) => HTMLElement} */
    text(label, path, { rows, blank, ...more } = {}) {
      const input = el(rows ? "textarea" : "input", { name: path.join("."), rows, ...more });
      input.value = draft.at(path)?.toString() ?? "";
      input.oninput = () => draft.put(path, input.value || blank, input);
      return labelled(label, input);
    },
    /** @type {(label: string, path: Path, more?: {min?: number, step?: number, placeholder?: string}) => HTMLElement} With a placeholder it may be empty. */
    number(label, path, more = {}) {
      const value = draft.at(path);
      const input = el("input", { type: "number", name: path.join("."), value, ...more });
      input.oninput = () => {
        if (input.value) draft.put(path, input.valueAsNumber, input);
        else if (more.placeholder) draft.put(path, undefined, input);
      };
      input.onblur = () => (input.value ||= draft.at(path)?.toString() ?? "");
      return labelled(label, input);
    },
    /** @type {(label: string, path: Path, choices: string[][]) => HTMLElement} */
    pick(label, path, choices) {
      const put = (/** @type {string} */ value) => draft.put(path, value || undefined);
      return labelled(label, picker(choices, String(draft.at(path) ?? ""), put, path.join(".")));
    },
  };
}
