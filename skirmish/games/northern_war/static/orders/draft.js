// A deployment in the making, and the changes to it. The server judges each one.

/** @import { Place } from "../wire.js" */

/**
 * @typedef {object} Draft
 * @property {Place[]} cells
 * @property {Record<string, string>} pieces Those left out take their usual places.
 * @property {{kind: string, at: string}[]} fortifications
 */

/**
 * Some or all of a cell's units go to another, behind any that are there.
 * @param {Draft} draft
 * @param {string} from
 * @param {string} to
 * @param {string[]} lines None means all, and then the cell's pieces go too.
 * @returns {Draft}
 */
export function moved(draft, from, to, lines) {
  const source = /** @type {Place} */ (draft.cells.find((it) => it.at === from));
  const going = lines.length ? lines : source.units;
  const joins = draft.cells.some((it) => it.at === to);
  const cells = [...draft.cells, ...(joins ? [] : [{ ...source, at: to, units: [] }])]
    .map((it) => {
      const staying = it.units.filter((id) => !going.includes(id));
      return { ...it, units: it.at === to ? [...staying, ...going] : staying };
    })
    .filter((it) => it.units.length);
  return { ...draft, cells, pieces: lines.length ? draft.pieces : carried(draft, { [from]: to }) };
}

/**
 * @param {Draft} draft
 * @param {string} one
 * @param {string} other
 * @returns {Draft}
 */
export function swapped(draft, one, other) {
  const goes = { [one]: other, [other]: one };
  const cells = draft.cells.map((it) => ({ ...it, at: goes[it.at] ?? it.at }));
  return { ...draft, cells, pieces: carried(draft, goes) };
}

/**
 * @param {Draft} draft
 * @param {string} cell
 * @param {Partial<Place>} change
 * @returns {Draft}
 */
export function amended(draft, cell, change) {
  return { ...draft, cells: draft.cells.map((it) => (it.at === cell ? { ...it, ...change } : it)) };
}

/**
 * @param {Draft} draft
 * @param {Record<string, string>} goes Where the contents of each cell go.
 */
function carried({ pieces }, goes) {
  return Object.fromEntries(Object.entries(pieces).map(([id, at]) => [id, goes[at] ?? at]));
}
