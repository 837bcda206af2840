// Finding room for labels, so that no two overlap. All is in pixels, with y running down.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/**
 * @typedef {object} Wish
 * @property {Box} box Where the label would like to be.
 * @property {number} rank The lowest chooses first. Equals choose in the order given.
 * @property {number} reach How far it may be shifted and still be understood.
 * @property {"never" | "if-need-be" | "freely"} covers Whether it may lie on a figure.
 * @property {Box} [within] Its own bounds, in place of the room's.
 * @property {number[] | null} [held] A shift to keep if it can, as jumping would draw the eye.
 */
/**
 * @typedef {object} Room
 * @property {Box} within
 * @property {Box[]} [barred] What no label may touch.
 * @property {Box[]} [figures]
 */

const STRIDE = 8;
const FARTHEST = 120;
const SIDEWAYS = 1.3; // A label above or below its owner is matched to it more easily.
const SHIFTS = shifts();

/**
 * The shift of each label, or null for one that must be left out.
 * @param {Wish[]} wishes
 * @param {Room} room
 */
export function placeLabels(wishes, { within, barred = [], figures = [] }) {
  const taken = [...barred];
  /** @type {(number[] | null)[]} */
  const places = wishes.map(() => null);
  for (const index of [...wishes.keys()].sort((a, b) => wishes[a].rank - wishes[b].rank)) {
    const wish = wishes[index];
    const bounds = wish.within ?? within;
    const clear = wish.covers !== "freely" && nearest(wish, bounds, [...taken, ...figures]);
    const shift = clear || (wish.covers === "never" ? null : nearest(wish, bounds, taken));
    if (shift) taken.push(shifted(wish.box, shift));
    places[index] = shift;
  }
  return places;
}

/** @type {(box: Box, shift: number[]) => Box} */
export const shifted = ({ left, top, right, bottom }, [x, y]) => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

/** @type {(one: Box, other: Box) => boolean} */
export const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/**
 * @param {Wish} wish
 * @param {Box} within
 * @param {Box[]} obstacles
 */
function nearest({ box, reach, held }, within, obstacles) {
  if (!overlap(box, within)) return null;
  const inward = [
    Math.max(within.left - box.left, Math.min(0, within.right - box.right)),
    Math.max(within.top - box.top, Math.min(0, within.bottom - box.bottom)),
  ];
  const isFree = (/** @type {number[]} */ shift) => {
    const it = shifted(box, shift);
    const spill = [within.left - it.left, within.top - it.top];
    spill.push(it.right - within.right, it.bottom - within.bottom);
    return Math.max(...spill) < 0.01 && !obstacles.some((other) => overlap(it, other));
  };
  if (held && isFree(held)) return held;
  for (const { x, y, far } of SHIFTS) {
    if (far > reach) break;
    const shift = [inward[0] + x, inward[1] + y];
    if (isFree(shift)) return shift;
  }
  return null;
}

/** Every shift that is tried, nearest first, and upward before downward. */
function shifts() {
  const count = (2 * FARTHEST) / STRIDE + 1;
  const line = Array.from({ length: count }, (_, it) => it * STRIDE - FARTHEST);
  return line
    .flatMap((y) => line.map((x) => ({ x, y, far: Math.hypot(x * SIDEWAYS, y) })))
    .sort((one, other) => one.far - other.far);
}
