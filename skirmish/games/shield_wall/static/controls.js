// What deployment and a turn share: where they put themselves, and going from unit to unit.

/** @import { Types } from "./types.js" */

/**
 * @typedef {object} ControlContext
 * @property {import("./field.js").Field} field
 * @property {HTMLElement} panel
 * @property {HTMLElement} bar
 * @property {import("/static/js/lib/types.js").Seat<Types>} seat
 * @property {string} side
 */

/**
 * The id after one in a list, going round.
 * @param {string[]} ids
 * @param {string} id
 */
export function after(ids, id) {
  return ids[(ids.indexOf(id) + 1) % ids.length] ?? "";
}
