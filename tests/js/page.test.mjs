import assert from "node:assert/strict";
import { test } from "node:test";

import { patched } from "/static/js/game/frames.js";
import { seatColours } from "/static/js/lib/colours.js";
import { pipsOn } from "/static/js/lib/pips.js";
import { capital, counted, percent, signed } from "/static/js/lib/words.js";

test("a frame sets and removes values, and leaves the old scene alone", () => {
  const scene = { round: 1, turn: "a", units: { a: { at: [1, 2] }, b: {} }, sides: {} };
  const before = structuredClone(scene);
  const changes = [
    [["round"], 2],
    [["turn"], null],
    [["units", "a", "at", 1], 5],
    [["units", "b"]],
  ];
  const after = patched(scene, { changes });
  assert.deepEqual(after, { round: 2, turn: null, units: { a: { at: [1, 5] } }, sides: {} });
  assert.deepEqual(scene, before);
  assert.equal(after.sides, scene.sides);
});

test("a frame with an empty path replaces the whole scene", () => {
  assert.deepEqual(patched(null, { changes: [[[], { round: 1 }]] }), { round: 1 });
});

test("a chance is never rounded to certain or impossible", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
});

test("counts, signs and capitals", () => {
  assert.deepEqual(
    [counted(0, "hit"), counted(1, "hit"), counted(2, "die", "dice")],
    ["0 hits", "1 hit", "2 dice"],
  );
  assert.deepEqual([-2, 0, 3].map(signed), ["−2", "+0", "+3"]);
  assert.deepEqual(["", "élan of N3"].map(capital), ["", "Élan of N3"]);
});

test("each face has its number of pips, and looks the same upside down", () => {
  for (let face = 1; face <= 6; face++) {
    const pips = pipsOn(face);
    assert.equal(new Set(pips.map(String)).size, face);
    assert.deepEqual(pips.map(([x, y]) => [2 - x, 2 - y]).reverse(), pips);
  }
});

test("sides wear the colours that they are named after, only if all are", () => {
  assert.deepEqual(seatColours(["blue", "red"]), {
    "--side-0": "var(--blue)",
    "--side-1": "var(--red)",
  });
  assert.deepEqual(seatColours(["blue", "north"]), {});
});
