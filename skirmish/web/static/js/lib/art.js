// Finding emblems among the symbols that every page carries (skirmish/web/sprites/).
// Each kind has a `default`, so whatever a mod adds is drawn as something. A pack's own
// pictures come first. Each is an <image> inside a symbol, so nothing in it is part of the page.

import { call } from "./api.js";
import { svg } from "./dom.js";

/** @typedef {string | number | null | undefined} ArtId */

/** @type {Record<string, string>} The kind of emblem for each kind of entry. */
const KINDS = {
  units: "figure",
  factions: "faction",
  items: "item",
  spells: "spell",
  statuses: "status",
  monsters: "dragon",
  skills: "skill",
  injuries: "injury",
  slots: "slot",
};
const POSE = /-(asleep|flying)$/;

/** @type {SVGElement | undefined} */
let packSheet;

/**
 * Use the pictures that the API has at `path`, in place of any from before.
 * @param {string} path
 */
export async function loadPackArt(path) {
  /** @type {import("./wire.js").Art} */
  const pictures = await call(path);
  const symbols = Object.entries(pictures).flatMap(([kind, byId]) =>
    Object.entries(byId).map(([id, href]) =>
      svg(
        "symbol",
        { id: packSymbol(KINDS[kind], id), viewBox: "0 0 100 100" },
        svg("image", { href, width: 100, height: 100 }),
      ),
    ),
  );
  packSheet ??= svg("svg", { class: "sprites", "aria-hidden": true });
  packSheet.replaceChildren(...symbols);
  document.body.append(packSheet);
}

/**
 * An entry's id may hold any character, and an address may not.
 * @param {string} kind
 * @param {string} id
 */
function packSymbol(kind, id) {
  return `pack-${kind}-${[...id].map((letter) => letter.codePointAt(0)).join("-")}`;
}

/**
 * The address of a pack's picture for the first id, which names the entry itself; else of the
 * first id that has a symbol; else of the kind's default.
 * @param {string} kind
 * @param {...ArtId} ids
 */
export function artHref(kind, ...ids) {
  const id = String(ids[0]);
  // A monster's one picture serves for every pose.
  const own = [id, kind === "dragon" ? id.replace(POSE, "") : id]
    .map((each) => packSymbol(kind, each))
    .find((symbol) => document.getElementById(symbol));
  if (own) return `#${own}`;
  const drawn = ids.find((each) => document.getElementById(`art-${kind}-${each}`));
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

/**
 * Whether there is a picture of this very thing, and not only its kind's default.
 * @param {string} kind
 * @param {ArtId} id
 */
export function hasArt(kind, id) {
  return artHref(kind, id) !== `#art-${kind}-default`;
}
