import assert from "node:assert/strict";
import { test } from "node:test";

import { moved, rotated } from "/static/games/strategists/cells/line.js";
import { attemptOn, orderOf, planFor } from "/static/games/strategists/cells/plan.js";

const zone = ["a1", "d2"];
const figure = (...cells) => ({ cells, facing: "north" });
const cellsOf = (line) => line.map((it) => it.cells.join(" "));

test("G3: a figure set down on another changes places with it", () => {
  assert.deepEqual(cellsOf(moved([figure("a1"), figure("b1")], "a1", "b1", zone)), ["b1", "a1"]);
});

test("G15: a long horse needs two cells of the zone, and those in its way take its own", () => {
  const line = [figure("a2", "a1"), figure("c2"), figure("c1")];
  assert.deepEqual(cellsOf(moved(line, "a2", "c2", zone)), ["c2 c1", "a2", "a1"]);
  assert.equal(moved(line, "a2", "c5", zone), null);
});

test("G15: a long horse that turns keeps its tail behind it", () => {
  const horse = figure("b2", "b1");
  assert.deepEqual(rotated([horse], horse, zone, true), [{ cells: ["b2", "a2"], facing: "east" }]);
});

const selected = {
  figure: figure("b1"),
  path: ["b1"],
  removed: [],
  ahead: {
    next: { b2: { removed: [] } },
    reach: {
      b3: { path: ["b1", "b2", "b3"], removed: ["b3"], spent: 2 },
      c2: { path: ["b1", "c1", "c2"], removed: [], spent: 1 },
    },
    shots: { c2: { figure: "b1", removed: ["c2"] } },
    back: null,
  },
};

test("G1: a pick makes a step, a whole way or a shot, and a shot comes first", () => {
  assert.equal(orderOf(selected), null);
  assert.deepEqual(orderOf(planFor(selected, "b2")).move.path, ["b1", "b2"]);
  assert.deepEqual(orderOf(planFor(selected, "b3")).move.path, ["b1", "b2", "b3"]);
  assert.deepEqual(orderOf(planFor(selected, "c2")), { shoot: { figure: "b1", target: "c2" } });
  assert.equal(planFor(selected, "d4"), null);
});

test("G1: a pick after a shot starts afresh, and one out of reach tries the cheapest way", () => {
  assert.deepEqual(planFor(planFor(selected, "c2"), "b2").path, ["b1", "b2"]);
  assert.deepEqual(attemptOn(selected, "c3"), ["b1", "c1", "c2", "c3"]);
});
