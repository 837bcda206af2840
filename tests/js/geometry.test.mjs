import assert from "node:assert/strict";
import { test } from "node:test";

import { Camera } from "/static/js/boards/common/camera.js";
import * as shapes from "/static/js/boards/common/shapes.js";
import {
  FACINGS,
  Layout,
  cellName,
  offset,
  parseCell,
  shifted,
} from "/static/js/boards/grid/cells.js";
import { near } from "./near.mjs";

test("bearings go anticlockwise from east, and a turn takes the short way", () => {
  assert.deepEqual([shapes.bearing([1, 1], [1, 0]), shapes.heading([1, 1], [1, 0])], [-90, 270]);
  assert.deepEqual([shapes.turnBetween(350, 10), shapes.turnBetween(10, 350)], [20, -20]);
  near(
    shapes.towards([1, 1], shapes.bearing([1, 1], [4, 5]), shapes.distance([1, 1], [4, 5])),
    [4, 5],
  );
});

test("a point along a path stops at its end", () => {
  const path = [
    [0, 0],
    [2, 0],
    [2, 4],
  ];
  assert.deepEqual(
    [0, 1.25, 9].map((it) => shapes.pointAlong(path, it)),
    [
      [0, 0],
      [2, 1],
      [2, 4],
    ],
  );
});

test("a scatter depends on its seed alone, and keeps within its bounds", () => {
  const draws = (seed) => {
    const chance = shapes.scatter(seed);
    return Array.from({ length: 200 }, () => chance(3, 5));
  };
  assert.deepEqual(draws("wood"), draws("wood"));
  assert.notDeepEqual(draws("wood"), draws("wool"));
  assert.ok(draws("wood").every((it) => it >= 3 && it < 5));
});

function fitted() {
  const camera = Object.assign(new Camera(() => {}), { table: [80, 60] });
  camera.resize([848, 648]);
  return camera;
}

test("a fitted table fills the stage but for its margin, with north up", () => {
  near(fitted().toScreen([0, 0]), [24, 624]);
  near(fitted().toTable([824, 24]), [80, 60]);
});

test("zooming keeps the place under the pointer still, and has limits", () => {
  const camera = fitted();
  const held = camera.toTable([300, 250]);
  camera.zoom(2, [300, 250]);
  near(camera.toTable([300, 250]), held);
  assert.deepEqual([camera.scale, camera.fitted], [20, false]);
  camera.zoom(100);
  assert.equal(camera.scale, 48);
  camera.zoom(0.001);
  assert.deepEqual([camera.scale, camera.fitted], [10, true]);
});

test("the table cannot be panned out of sight", () => {
  const camera = fitted();
  camera.zoom(3);
  camera.pan([1e5, -1e5]);
  near(camera.toScreen([0, 0]), [72, 576]);
  assert.deepEqual([camera.shows([1, 1]), camera.shows([79, 59])], [true, false]);
});

test("cells are named as in chess, and on past z", () => {
  assert.deepEqual(
    [
      [0, 0],
      [25, 9],
      [26, 0],
    ].map(cellName),
    ["a1", "z10", "aa1"],
  );
  for (let column = 0; column < 52; column++)
    assert.deepEqual(parseCell(cellName([column, 11])), [column, 11]);
  assert.deepEqual(offset("c3", "a4"), [-2, 1]);
  assert.deepEqual(
    [
      [1, 0],
      [0, 1],
    ].map((by) => shifted("b2", by, ["a1", "c2"])),
    ["c2", null],
  );
});

for (const up of FACINGS) {
  test(`with ${up} up, each cell is found where it is drawn`, () => {
    const layout = new Layout([5, 3], up);
    for (let it = 0; it < 15; it++) {
      const cell = cellName([it % 5, Math.floor(it / 5)]);
      assert.equal(layout.cellAt(layout.centre(cell)), cell);
    }
    const ahead = { north: "b3", east: "c2", south: "b1", west: "a2" }[up];
    const [x, y] = layout.centre("b2");
    assert.deepEqual(layout.centre(ahead), [x, y - 1]);
    assert.deepEqual(
      [layout.angle(up), layout.cellAt([-0.1, 1]), layout.cellAt(layout.size)],
      [0, null, null],
    );
  });
}
