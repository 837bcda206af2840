// Sliding and wheeling a group of figures before a battle. Each function gives a new layout.
// It keeps a group inside its zone as a courtesy; the server says whether a layout is legal.

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, {at: Point, facing: number}>} Layout */
/** @typedef {{zone: Point[], radius: (id: string) => number}} Room */

/** @param {number} value */
const tidy = (value) => Math.round(value * 1000) / 1000;

/**
 * @param {Layout} layout
 * @param {string[]} ids
 * @returns {Point}
 */
export function centre(layout, ids) {
  /** @param {number} axis */
  const mean = (axis) => ids.reduce((sum, id) => sum + layout[id].at[axis], 0) / ids.length;
  return [mean(0), mean(1)];
}

/**
 * Move a group by an offset, or as far as the zone allows.
 * @param {Layout} layout
 * @param {string[]} ids
 * @param {Point} by
 * @param {Room} room
 * @returns {Layout}
 */
export function slide(layout, ids, by, { zone, radius }) {
  const [dx, dy] = by.map((wanted, axis) => {
    const least = ids.map((id) => zone[0][axis] + radius(id) - layout[id].at[axis]);
    const most = ids.map((id) => zone[1][axis] - radius(id) - layout[id].at[axis]);
    return Math.max(...least, Math.min(wanted, ...most));
  });
  const moved = { ...layout };
  for (const id of ids) {
    const { at, facing } = layout[id];
    moved[id] = { at: [tidy(at[0] + dx), tidy(at[1] + dy)], facing };
  }
  return moved;
}

/**
 * Turn a group counter-clockwise about its centre, keeping its shape.
 * @param {Layout} layout
 * @param {string[]} ids
 * @param {number} degrees
 * @param {Room} room
 */
export function wheel(layout, ids, degrees, room) {
  const [x, y] = centre(layout, ids);
  const [cos, sin] = [Math.cos, Math.sin].map((it) => it((degrees * Math.PI) / 180));
  const turned = { ...layout };
  for (const id of ids) {
    const [dx, dy] = [layout[id].at[0] - x, layout[id].at[1] - y];
    turned[id] = {
      at: [x + dx * cos - dy * sin, y + dx * sin + dy * cos],
      facing: (((layout[id].facing + degrees) % 360) + 360) % 360,
    };
  }
  return slide(turned, ids, [0, 0], room);
}

/**
 * Where the handle that turns a group lies: a little ahead of it.
 * @param {Layout} layout
 * @param {string[]} ids
 * @param {Room} room
 * @returns {Point}
 */
export function handleOf(layout, ids, { radius }) {
  const [x, y] = centre(layout, ids);
  const angle = (layout[ids[0]].facing * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const fronts = ids.map(
    (id) => (layout[id].at[0] - x) * cos + (layout[id].at[1] - y) * sin + radius(id),
  );
  const reach = Math.max(...fronts) + 3;
  return [x + reach * cos, y + reach * sin];
}

/**
 * The figures whose centres lie in the box between two corners.
 * @param {Layout} layout
 * @param {Point} one
 * @param {Point} other
 */
export function boxed(layout, one, other) {
  return Object.keys(layout).filter((id) =>
    layout[id].at.every((value, axis) => (value - one[axis]) * (value - other[axis]) <= 0),
  );
}
