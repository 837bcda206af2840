// Square cells named as in chess, and where each lies once the board is turned.

/** @typedef {"north" | "east" | "south" | "west"} Facing */
/** @typedef {number[]} Point In cells, rightwards and downwards from the top left as drawn. */

/** Clockwise. */
/** @type {Facing[]} */
export const FACINGS = ["north", "east", "south", "west"];
/** A step each way, as columns and rows. */
export const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // prettier-ignore

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @param {number[]} place A column and a row, from 0. */
export function cellName([column, row]) {
  return `${column > 25 ? "a" : ""}${LETTERS[column % 26]}${row + 1}`;
}

/** @param {string} cell */
export function parseCell(cell) {
  const [, long, letter, row] = /^(a?)([a-z])(\d+)$/.exec(cell) ?? [];
  return [26 * long.length + LETTERS.indexOf(letter), Number(row) - 1];
}

/**
 * @param {string} from
 * @param {string} to
 */
export function offset(from, to) {
  const start = parseCell(from);
  return parseCell(to).map((it, axis) => it - start[axis]);
}

/**
 * The cell so far from another, unless it is outside a zone.
 * @param {string} cell
 * @param {number[]} by
 * @param {string[]} zone Its south-west and north-east corners.
 */
export function shifted(cell, by, zone) {
  const [low, high] = zone.map(parseCell);
  const place = parseCell(cell).map((it, axis) => it + by[axis]);
  return place.every((it, axis) => low[axis] <= it && it <= high[axis]) ? cellName(place) : null;
}

/** A board of some size, seen by one who looks some way. */
export class Layout {
  /**
   * @param {number[]} board Columns and rows.
   * @param {Facing} up The facing that points away from the viewer.
   */
  constructor(board, up) {
    this.board = board;
    this.up = up;
    this.turns = FACINGS.indexOf(up);
    /** Across and down, as drawn. */
    this.size = this.turns % 2 ? board.toReversed() : board;
  }

  /**
   * @param {string} cell
   * @returns {Point}
   */
  centre(cell) {
    const [x, y] = parseCell(cell).map((it) => it + 0.5);
    const [width, height] = this.board;
    return [[x, height - y], [height - y, width - x], [width - x, y], [y, x]][this.turns]; // prettier-ignore
  }

  /** @param {Point} at */
  cellAt(at) {
    if (at.some((it, axis) => it < 0 || it >= this.size[axis])) return null;
    const [x, y] = at.map(Math.floor);
    const [right, top] = this.board.map((it) => it - 1);
    return cellName([[x, top - y], [right - y, top - x], [right - x, y], [y, x]][this.turns]); // prettier-ignore
  }

  /**
   * Degrees clockwise from straight up the screen.
   * @param {Facing} facing
   */
  angle(facing) {
    return 90 * ((FACINGS.indexOf(facing) - this.turns + 4) % 4);
  }
}
