// The bare board: its frame, its squares and its coordinates.

import { svg } from "../../lib/dom.js";
import { parseCell } from "./cells.js";

/** @typedef {import("./cells.js").Layout} Layout */

const RIM = 11; // Pixels from the squares to the middle of a coordinate.
const CROWDED = 17; // Where a cell has fewer pixels, only every other one is labelled.

/** @param {Layout} layout */
export function paintSquares(layout) {
  const [width, height] = layout.size;
  const squares = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const cell = String(layout.cellAt([x, y]));
    const [column, row] = parseCell(cell);
    // Squares are inlaid one by one, so no two neighbours are quite the same shade.
    const shade = `${(column + row) % 2 ? "light" : "dark"} grain-${(column * column * 7 + row * 5 + column * row) % 3}`;
    return svg("rect", { class: shade, x, y, width: 1, height: 1, "data-cell": cell });
  });
  const frame = ["frame-edge", "frame-wood", "frame-inlay"].map((name) =>
    svg("rect", { class: name, width, height }),
  );
  return [...frame, svg("g", { class: "squares" }, squares)];
}

/**
 * Coordinates in pixels: on the frame, or along the stage's edge when the frame is beyond it.
 * @param {Layout} layout
 * @param {number[]} corner Where the top left of the board is on the stage.
 * @param {number} scale Pixels to a cell.
 * @param {number[]} stage
 */
export function paintCoordinates(layout, corner, scale, stage) {
  const edges = [
    Math.min(corner[1] + layout.size[1] * scale + RIM, stage[1] - RIM),
    Math.max(corner[0] - RIM, RIM),
  ];
  return layout.size.flatMap((count, axis) =>
    Array.from({ length: count }, (_, at) => {
      const cell = String(layout.cellAt(axis ? [0, at] : [at, 0]));
      const text = cell.replace((axis + layout.turns) % 2 ? /\D+/ : /\d+/, "");
      const along = corner[axis] + (at + 0.5) * scale;
      const [x, y] = axis ? [edges[1], along] : [along, edges[0]];
      return (scale >= CROWDED || at % 2 === 0) && svg("text", { x, y }, text);
    }),
  );
}
