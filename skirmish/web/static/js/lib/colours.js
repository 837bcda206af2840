// A seat's colour is `--side-<seat>`. Sides that are named after colours wear those instead.

const NAMED = ["red", "blue", "green", "yellow", "purple", "orange"];

/**
 * The style that recolours the seats inside an element.
 * @param {string[]} sides Their ids, in seat order.
 * @returns {Record<string, string>}
 */
export function seatColours(sides) {
  if (!sides.every((id) => NAMED.includes(id))) return {};
  return Object.fromEntries(sides.map((id, seat) => [`--side-${seat}`, `var(--${id})`]));
}
