import assert from "node:assert/strict";
import { test } from "node:test";

import {
  attempt,
  forfeitedBy,
  marches,
  movesTo,
} from "/static/games/northern-war/orders/choices.js";
import { moved, swapped } from "/static/games/northern-war/orders/draft.js";
import { hasActed, restationed } from "/static/games/northern-war/scenes.js";

const draft = {
  cells: [
    { at: "a1", units: ["x", "y"] },
    { at: "b1", units: ["z"] },
  ],
  pieces: { courier: "a1" },
  fortifications: [],
};

test("N1: a whole cell takes its pieces along, and stacks behind those there", () => {
  const { cells, pieces } = moved(draft, "a1", "b1", []);
  assert.deepEqual([cells, pieces], [[{ at: "b1", units: ["z", "x", "y"] }], { courier: "b1" }]);
});

test("N1: lines that split off leave the pieces, and a swap does not", () => {
  const { cells, pieces } = moved(draft, "a1", "c1", ["y"]);
  assert.deepEqual(
    [cells.map((it) => `${it.at} ${it.units}`), pieces],
    [["a1 x", "b1 z", "c1 y"], draft.pieces],
  );
  const after = swapped(draft, "a1", "b1");
  assert.deepEqual(
    [after.cells.map((it) => it.at), after.pieces],
    [["b1", "a1"], { courier: "b1" }],
  );
});

function scene(changes) {
  const unit = (at, arm) => ({ at, arm, side: "south", state: "ranks" });
  return {
    phase: "movement",
    turn: "south",
    sides: { south: { facing: "north" } },
    units: { x: unit("a1", "foot"), y: unit("c1", "gun"), z: unit("e1", "foot") },
    ranks: { a1: ["x"], c1: ["y"], e1: ["z"] },
    waiting: ["a1", "c1", "e1"],
    ...changes,
  };
}

test("N10: acting forfeits the go of the cells to the side's own left", () => {
  for (const order of [
    { skip: "c1" },
    { reload: "c1" },
    { move: { cell: "c1" } },
    { form: { cell: "c1" } },
    { volley: { cell: "c1" } },
    { charge: { cell: "c1" } },
  ]) {
    assert.deepEqual(forfeitedBy(scene(), order), ["a1"]);
  }
  assert.deepEqual(forfeitedBy(scene({ sides: { south: { facing: "south" } } }), { skip: "c1" }), [
    "e1",
  ]);
  assert.deepEqual(forfeitedBy(scene(), { make_up: { unit: "z", source: "y" } }), ["a1"]);
  assert.deepEqual(forfeitedBy(scene(), { command: { cell: "e1" } }), []);
  assert.deepEqual(forfeitedBy(scene(), { send: { piece: "courier" } }), []);
  assert.deepEqual(forfeitedBy(scene(), { end_turn: "south" }), ["a1", "c1", "e1"]);
});

test("N10: anything but gunnery costs the guns their shot", () => {
  const guns = scene({ phase: "artillery", waiting: ["c1"] });
  assert.deepEqual(forfeitedBy(guns, { fire: { cell: "c1" } }), []);
  assert.deepEqual(forfeitedBy(guns, { skip: "c1" }), []);
  assert.deepEqual(forfeitedBy(guns, { move: { cell: "a1" } }), ["c1"]);
});

test("N10: a cell has acted once it waits no more", () => {
  assert.deepEqual(
    ["a1", "c1"].map((it) => hasActed(scene({ waiting: ["c1"] }), it)),
    [true, false],
  );
});

test("troops that march join the rear of a cell, and the broken leave the ranks", () => {
  assert.deepEqual(restationed(scene(), ["x"], { at: "e1" }).ranks, { c1: ["y"], e1: ["z", "x"] });
  assert.deepEqual(restationed(scene(), ["x"], { state: "fugitives" }).ranks, {
    c1: ["y"],
    e1: ["z"],
  });
});

test("a move that keeps its facing comes first, and one into a melee may fire first", () => {
  const turning = { to: "c3", steps: ["c3", "east"], facing: "east", spent: 1, fights: null };
  const straight = { to: "c3", steps: ["c3"], facing: "north", spent: 2, fights: "c4" };
  const go = {
    cell: "c2",
    lines: [],
    units: [{ facing: "north" }],
    can: { moves: [turning, straight] },
    ahead: new Map([[straight, { volleys: { c4: {} } }]]),
  };
  assert.deepEqual(movesTo(go, "c3"), [straight, turning]);
  const move = { cell: "c2", steps: ["c3"], lines: [] };
  assert.deepEqual(JSON.parse(JSON.stringify(marches(go, straight).map((it) => it.order))), [
    { move: { ...move, volley: true } },
    { move },
  ]);
  assert.deepEqual(attempt(go, "e2"), ["east", "d2", "e2"]);
});
