// Where the pips of a six-sided die lie.

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * Each pip's column and row, from 0 to 2.
 * @param {number} face
 */
export function pipsOn(face) {
  return PIPS[face - 1].map((at) => [at % 3, Math.floor(at / 3)]);
}
