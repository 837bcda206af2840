import assert from "node:assert/strict";
import { test } from "node:test";

import { actionOf, shotOf } from "/static/games/dragon-lairs/view/framing.js";

const STAGE = [1000, 700];

function scene(south, north, phase = "turn") {
  const presence = phase === "turn" ? "standing" : "waiting";
  const figures = Object.entries({ south, north }).flatMap(([side, places]) =>
    places.map((at) => ({ side, at, presence })),
  );
  const sides = { south: { team: "a", zone: [[60, 0], [100, 10]] }, north: { team: "b" } };
  return { phase, table: [160, 70], sides, figures: { ...figures } };
}

test("the fight is framed, and a straggler who would make it too small is not", () => {
  const shown = actionOf(scene([[5, 5], [100, 30], [96, 30]], [[102, 30]]), "south", STAGE);
  assert.deepEqual(shown, [[100, 30], [102, 30], [96, 30]]);
  assert.equal(shotOf(shown, STAGE).scale, 24);
});

test("a great beast is framed whole", () => {
  const hunt = scene([[50, 30]], [[50, 38]]);
  hunt.figures[1].radius = 6;
  assert.equal(Math.max(...actionOf(hunt, "south", STAGE).map(([, y]) => y)), 44);
});

test("the view looks towards an enemy who is too far off to show", () => {
  const shot = shotOf(actionOf(scene([[10, 30]], [[150, 30]]), "south", STAGE), STAGE);
  assert.deepEqual([shot.centre[0], Math.floor(shot.scale)], [43, 13]);
});

test("deployment shows the zone, or on a phone as much of it as can be read", () => {
  const deploying = scene([[78, 8], [82, 8]], [[0, 0]], "deployment");
  assert.equal(shotOf(actionOf(deploying, "south", STAGE), STAGE).scale, 20);
  assert.ok(shotOf(actionOf(deploying, "south", [390, 390]), [390, 390]).scale >= 10);
});
