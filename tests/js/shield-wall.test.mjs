import assert from "node:assert/strict";
import { test } from "node:test";

import { killChance, leadersOf } from "/static/games/shield-wall/cards.js";
import { after } from "/static/games/shield-wall/controls.js";

test("the next unit goes round the army, from the first", () => {
  assert.deepEqual(
    ["", "a", "b"].map((it) => after(["a", "b"], it)),
    ["a", "b", "a"],
  );
  assert.equal(after([], "a"), "");
});

test("the chance to kill is that of any loss, and leaders are a side's own", () => {
  assert.equal(killChance({ losses: [0.25, 0.5, 0.25] }), "75%");
  assert.deepEqual(
    leadersOf({ leaders: { a: { side: "north" }, b: { side: "south" } } }, "south"),
    [{ side: "south" }],
  );
});
