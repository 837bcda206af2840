// Rearranging a side's figures within its zone. The server judges the result.

import { FACINGS, STEPS, offset, shifted } from "/static/js/boards/grid/cells.js";

/** @typedef {import("./token.js").Figure} Figure */

/**
 * The line once the figure on one cell is set down on another. Those in the way take its place.
 * @param {Figure[]} line
 * @param {string} from
 * @param {string} to
 * @param {string[]} zone
 * @returns {Figure[] | null} Null if a long horse has no room.
 */
export function moved(line, from, to, zone) {
  const [mover, other] = [from, to].map((cell) => line.find((it) => it.cells.includes(cell)));
  if (!mover) return line;
  const met = other === mover ? undefined : other;
  if (met && met.cells.length > mover.cells.length) return moved(line, to, from, zone);
  if (met?.cells.length === mover.cells.length) return setDown(line, mover, met.cells);
  if (mover.cells.length === 1) return setDown(line, mover, [to]);
  const slid = mover.cells.map((it) => shifted(it, offset(from, to), zone));
  const swung = STEPS.map((it) => [to, shifted(to, it, zone)]);
  const cells = [slid, ...swung].find((it) => fits(line, mover, it));
  return cells ? setDown(line, mover, /** @type {string[]} */ (cells)) : null;
}

/**
 * The line once a figure has made a quarter turn. A long horse swings its tail if it can.
 * @param {Figure[]} line
 * @param {Figure} figure
 * @param {string[]} zone
 * @param {boolean} hasFacing
 */
export function rotated(line, figure, zone, hasFacing) {
  const [head, tail] = figure.cells;
  const next = (FACINGS.indexOf(figure.facing) + 1) % 4;
  let cells = figure.cells;
  if (tail) {
    const now = STEPS.findIndex((it) => shifted(head, it, zone) === tail);
    const ways = hasFacing ? [next + 2] : [now + 1, now + 2, now + 3];
    const tails = ways.map((it) => shifted(head, STEPS[it % 4], zone));
    cells = [head, tails.find((it) => fits(line, figure, [it])) ?? tail];
  }
  return setDown(line, figure, cells, hasFacing ? FACINGS[next] : figure.facing);
}

/**
 * Whether cells are in the zone, and clear of other long horse.
 * @param {Figure[]} line
 * @param {Figure} mover
 * @param {(string | null)[]} cells
 */
function fits(line, mover, cells) {
  const taken = line.flatMap((it) => (it !== mover && it.cells.length > 1 ? it.cells : []));
  return cells.every((it) => it && !taken.includes(it));
}

/**
 * @param {Figure[]} line
 * @param {Figure} mover
 * @param {string[]} cells
 */
function setDown(line, mover, cells, facing = mover.facing) {
  const vacated = mover.cells.filter((it) => !cells.includes(it));
  return line.map((figure) => {
    if (figure === mover) return { ...figure, cells, facing };
    const inTheWay = figure.cells.some((it) => cells.includes(it));
    return inTheWay ? { ...figure, cells: vacated.splice(0, figure.cells.length) } : figure;
  });
}
