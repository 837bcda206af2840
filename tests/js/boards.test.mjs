import assert from "node:assert/strict";
import { test } from "node:test";

import { Animations } from "/static/js/boards/common/animations.js";
import { Deployment, NO_ANSWER } from "/static/js/boards/common/deployment.js";
import { Latest } from "/static/js/boards/common/latest.js";

const kept = new Map();
globalThis.sessionStorage = {
  getItem: (key) => kept.get(key) ?? null,
  setItem: (key, value) => kept.set(key, value),
};

/** A draft is a number, and the server refuses odd ones. */
class Evens extends Deployment {
  told = [];

  constructor(name, preview = async ({ deploy }) => ({ why: deploy % 2 ? "odd" : null })) {
    super({ state: { name }, preview, answer: async (order) => order }, "south", 0);
  }

  order(draft) {
    return { deploy: draft };
  }

  refuse(why) {
    this.told.push(why);
  }
}

test("a draft that is taken outlives the page, for its own game alone", async () => {
  const first = new Evens("one");
  first.take(4);
  assert.deepEqual(
    [first.earlier, new Evens("one").earlier, new Evens("two").earlier],
    [null, 4, null],
  );
  assert.deepEqual(await first.submit(), { deploy: 4 });
});

test("a refusal or a silence is told, unless the question is gone", async () => {
  const [open, shut, silent] = [new Evens("a"), new Evens("b"), new Evens("c", async () => null)];
  const late = shut.approve(3);
  shut.destroy();
  assert.deepEqual(
    [await open.approve(2), await open.approve(3), await late, await silent.approve(2)],
    [{ why: null }, null, null, null],
  );
  assert.deepEqual([open.told, shut.told, silent.told], [["odd"], [], [NO_ANSWER]]);
});

test("a proposed draft is drawn at once, and again with the verdict", async () => {
  const deployment = new Evens("d");
  const drawn = [];
  await new Promise((resolve) => {
    deployment.draw = () => drawn.push([deployment.draft, deployment.why]) === 2 && resolve();
    deployment.propose(3);
  });
  assert.deepEqual(drawn, [
    [3, null],
    [3, "odd"],
  ]);
});

test("of many quick wishes only the first and the last are asked, and a dropped one is not used", async () => {
  const [latest, used] = [new Latest(), []];
  const ask = (wish) =>
    latest.ask(
      async () => wish,
      (it) => used.push(it),
    );
  await Promise.all([1, 2, 3, 4].map(ask));
  const dropped = ask(5);
  latest.drop();
  await dropped;
  assert.deepEqual(used, [1, 4]);
});

test("an event is acted out at the pace asked, and one with no act is passed over", async () => {
  const [animations, acted] = [new Animations(), []];
  animations.acts = { move: (it) => acted.push([it.unit, animations.pace]) };
  await animations.play({ type: "move", unit: "a" }, 0.5);
  await animations.play({ type: "toss" }, 1);
  assert.deepEqual(acted, [["a", 0.5]]);
});
