// What a thing in hand is, where it can go, and the order that would put it there.

import { byId } from "./parts.js";

/** @import { CampOffers, CampOrder, KitKind, OwnPiece } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/**
 * @typedef {object} Held
 * @property {string} key Its source and its id, as `market spear`.
 * @property {string} source `market`, `aid`, `piece`, or `item` for gear, an artifact or a lot.
 * @property {Pick<KitKind, "id" | "name" | "text" | "words" | "slots" | "fits">} kind
 * @property {OwnPiece} [piece]
 * @property {boolean} [borne] It is the warband's own, and needs a bearer.
 */

/** A target is a figure's id, a unit's id, or this. */
export const STASH = "";

/**
 * @param {Camp} camp
 * @returns {Held | null}
 */
export function held({ offers, drafts: { held: key } }) {
  if (!offers || !key) return null;
  const [source] = key.split(" ", 1);
  const id = key.slice(source.length + 1);
  const piece = source === "piece" ? byId(offers.pieces, id) : undefined;
  const kind = offers.kinds[piece?.item ?? id] ?? byId(offers.items, id);
  const borne = offers.bearers.some((it) => it.item === id);
  return kind ? { key, source, kind, piece, borne } : null;
}

/**
 * The figures that a target stands for.
 * @param {CampOffers} offers
 * @param {string} target
 */
export function figuresOf({ roster }, target) {
  return roster.filter((it) => it.id === target || it.unit === target);
}

/**
 * @param {Camp} camp
 * @param {Held} thing
 * @param {string} target
 */
export function suits({ offers }, { source, kind }, target) {
  if (target === STASH) return source === "market" || source === "piece";
  const figures = offers ? figuresOf(offers, target) : [];
  if (!figures.length || !kind.fits.includes(figures[0].unit)) return false;
  if (source !== "market" && source !== "aid") return figures[0].id === target;
  // A second of the same would only push the first off.
  return figures.some(({ kit }) => !kit.some((it) => it.item === kind.id && !it.uses));
}

/**
 * @param {Held} thing
 * @param {string} target
 * @returns {CampOrder | null} Null if it is there already, or is only being tried on.
 */
export function deal({ source, kind, piece, borne }, target) {
  const figure = target || null;
  if (piece) return piece.figure === figure ? null : { equip: { item: piece.id, figure } };
  if (source === "item") return borne ? { equip: { item: kind.id, figure } } : null;
  return { buy: { item: kind.id, for: figure, aid: source === "aid" } };
}
