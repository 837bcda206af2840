import assert from "node:assert/strict";
import { test } from "node:test";

import {
  box,
  firstLoop,
  isInside,
  simplified,
  snap,
} from "/static/games/dragon-lairs/editor/plane.js";
import { middle, onTable, steps } from "/static/games/dragon-lairs/controls/plane.js";
import { boxed, handleOf, slide, wheel } from "/static/games/dragon-lairs/layout.js";
import { near } from "./near.mjs";

const room = {
  zone: [
    [0, 0],
    [20, 10],
  ],
  radius: () => 1,
};
const layout = {
  a: { at: [4, 5], facing: 90 },
  b: { at: [8, 5], facing: 90 },
  c: { at: [15, 2], facing: 0 },
};

test("a group slides as one, and stops with its bases inside the zone", () => {
  const { a, b, c } = slide(layout, ["a", "b"], [-50, 1], room);
  assert.deepEqual([a.at, b.at, c], [[1, 6], [5, 6], layout.c]);
});

test("a group wheels about its centre", () => {
  const { a, b } = wheel(layout, ["a", "b"], -180, room);
  assert.deepEqual(
    [a, b],
    [
      { at: [8, 5], facing: 270 },
      { at: [4, 5], facing: 270 },
    ],
  );
});

test("the handle is ahead of a group, and a box may be drawn from any corner", () => {
  near(handleOf(layout, ["a", "b"], room), [6, 9]);
  assert.deepEqual(boxed(layout, [9, 0], [3, 6]), ["a", "b"]);
});

test("an aim is kept on the table, and lengths are told to a tenth", () => {
  assert.deepEqual(onTable([-3, 70], [80, 60]), [0, 60]);
  assert.deepEqual(
    middle([
      [0, 0],
      [4, 2],
    ]),
    [2, 1],
  );
  assert.deepEqual([1.04, 2.46].map(steps), ["1 step", "2.5 steps"]);
});

test("the editor knows the inside of a hollow outline", () => {
  const ell = [
    [0, 0],
    [4, 0],
    [4, 1],
    [1, 1],
    [1, 4],
    [0, 4],
  ];
  assert.deepEqual(
    [
      [0.5, 3],
      [3, 3],
      [5, 0.5],
    ].map((it) => isInside(it, ell)),
    [true, false, false],
  );
  assert.deepEqual(box(ell), [
    [0, 0],
    [4, 4],
  ]);
  assert.deepEqual([1.2, 1.3].map(snap), [1, 1.5]);
});

test("a stroke keeps its corners, and is cut where it crosses itself", () => {
  assert.deepEqual(
    simplified(
      [
        [0, 0],
        [2, 0.1],
        [4, 0],
        [4.1, 2],
        [4, 4],
      ],
      0.5,
    ),
    [
      [0, 0],
      [4, 0],
      [4, 4],
    ],
  );
  const loop = [
    [4, 0],
    [4, 4],
    [0, 4],
  ];
  assert.deepEqual(firstLoop([[-2, 0], ...loop, [0, -2]]), loop);
});
