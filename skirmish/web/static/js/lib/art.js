// Finding emblems among the symbols that every page carries (templates/sprites/).
// Each kind has a `default`, so whatever a mod adds is drawn as something.

import { svg } from "./dom.js";

/** @typedef {string | number | null | undefined} ArtId */

/**
 * The address of the first id that has a symbol, or else of the kind's default.
 * @param {string} kind
 * @param {...ArtId} ids
 */
export function artHref(kind, ...ids) {
  const drawn = ids.find((id) => document.getElementById(`art-${kind}-${id}`));
  return `#art-${kind}-${drawn ?? "default"}`;
}

/**
 * An emblem in the colour of the text around it. It is decoration, so put words beside it.
 * @param {string} kind
 * @param {...ArtId} ids
 */
export function art(kind, ...ids) {
  return svg(
    "svg",
    { class: "art", viewBox: "0 0 100 100", "aria-hidden": true },
    svg("use", { href: artHref(kind, ...ids) }),
  );
}
