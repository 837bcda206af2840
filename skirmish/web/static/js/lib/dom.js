// Building pages from elements and text nodes only, so that no name or mod text can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | (Child | Child[])[]} Children */
/** @typedef {Record<string, any>} Attributes `onclick` and the like add listeners. `style` is an object. */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * Set attributes. False, null and undefined remove one.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") {
      // The content security policy forbids the attribute, but not the object model.
      for (const [key, it] of Object.entries(value)) node.style.setProperty(key, String(it));
    } else if (value === false || value == null) node.removeAttribute(name);
    else {
      const text = value === true && !name.startsWith("aria-") ? "" : String(value);
      // Even the same value would have a shape painted again.
      if (node.getAttribute(name) !== text) node.setAttribute(name, text);
    }
  }
  return node;
}

/**
 * Replace a node's children.
 * @template {Element} T
 * @param {T} node
 * @param {...Children} children
 */
export function fill(node, ...children) {
  const kept = children.flat(2).filter((child) => child !== false && child != null);
  node.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * A button. `kind` is a class: `primary`, `quiet` or `danger`.
 * @param {Children} label
 * @param {() => unknown} onclick
 * @param {Attributes & {kind?: string}} [attributes]
 */
export function button(label, onclick, { kind = "", ...attributes } = {}) {
  return el("button", { type: "button", class: `button ${kind}`, onclick, ...attributes }, label);
}

/**
 * Whether a key press is meant for a form or a dialog, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  const inField =
    event.target instanceof Element && event.target.closest("input, select, textarea");
  return Boolean(inField || document.querySelector("dialog[open]"));
}
