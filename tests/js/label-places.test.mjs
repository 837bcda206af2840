import assert from "node:assert/strict";
import { test } from "node:test";

import { placeLabels, shifted } from "/static/js/boards/common/label-places.js";

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
const wish = (at, more) => ({ box: at, rank: 0, reach: 48, covers: "if-need-be", ...more });
const within = box(0, 0, 400, 300);
const HOME = box(100, 100, 60, 14);

test("the lowest rank keeps its place, and the next goes above it", () => {
  const places = placeLabels([wish(HOME, { rank: 1 }), wish(HOME)], { within });
  assert.deepEqual(places, [[0, -16], [0, 0]]);
});

test("a label at the edge is drawn in, and one beyond it is left out", () => {
  const places = placeLabels([wish(box(390, -4, 60, 14)), wish(box(401, 50, 60, 14))], { within });
  assert.deepEqual(places, [[-50, 4], null]);
});

test("a label steps off a figure, and in a crowd lies on it only if it may", () => {
  const place = (covers, figure) =>
    placeLabels([wish(HOME, { covers })], { within, figures: [figure] })[0];
  assert.deepEqual(place("if-need-be", HOME), [0, -16]);
  assert.deepEqual(place("freely", HOME), [0, 0]);
  assert.deepEqual(place("if-need-be", within), [0, 0]);
  assert.equal(place("never", within), null);
});

test("a held shift is kept while it is free", () => {
  const held = wish(HOME, { held: [0, 40] });
  assert.deepEqual(placeLabels([held], { within }), [[0, 40]]);
  assert.deepEqual(placeLabels([held], { within, barred: [box(100, 140, 5, 5)] }), [[0, 0]]);
});

test("however crowded, what is placed is in the room and touches nothing", () => {
  let state = 7;
  const lot = (most) => ((state = (state * 48271) % 2147483647) / 2147483647) * most;
  const barred = [box(300, 250, 100, 50)];
  for (let round = 0; round < 20; round += 1) {
    const wishes = Array.from({ length: 50 }, () =>
      wish(box(200 + lot(190), 150 + lot(140), 20 + lot(80), 12 + lot(16)), { rank: lot(3) }),
    );
    const boxes = placeLabels(wishes, { within, barred }).flatMap((shift, index) =>
      shift ? [shifted(wishes[index].box, shift)] : [],
    );
    assert.ok(boxes.length > 12 && boxes.length < 50, `${boxes.length} placed`);
    for (const [index, one] of boxes.entries()) {
      assert.ok(one.right < 400.1 && one.bottom < 300.1);
      for (const other of [...boxes.slice(index + 1), ...barred]) {
        const wide = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const high = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        assert.ok(wide <= 0 || high <= 0);
      }
    }
  }
});
