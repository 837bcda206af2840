import assert from "node:assert/strict";

/** Two points are the same, but for rounding. */
export function near(actual, expected) {
  assert.equal(actual.length, expected.length);
  const same = actual.every((it, axis) => Math.abs(it - expected[axis]) < 1e-6);
  assert.ok(same, `${actual} is not ${expected}`);
}
