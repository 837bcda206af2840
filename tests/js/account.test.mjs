import assert from "node:assert/strict";
import { test } from "node:test";

import { account } from "../../skirmish/games/dragon_lairs/static/account.js";

const figures = {
  wat: { name: "Wat", side: "south" },
  ivo: { name: "Ivo", side: "south" },
  grub: { name: "Grub", side: "north" },
  snag: { name: "Snag", side: "north" },
  wyrm: { name: "Wyrm", unit_name: "Wyrm", side: null },
};
const scene = {
  figures,
  sides: { south: { name: "Humans" }, north: { name: "Orcs" } },
  lairs: { wyrm: { name: "Wyrm" } },
};
const turn = (side) => ({ type: "turn", side });
const move = (figure, how = "walk") => ({ type: "move", figure, how, path: [[0, 0], [1, 1]] });
const attack = (figure, dealt) => ({ type: "attack", figure, hit: dealt > 0, dealt });
const fell = (figure) => ({ type: "fell", figure });
const told = (...events) => account([turn("south"), ...events, turn("south")], "south", scene);

test("it counts the enemy's deeds and the monsters', and none of the side's own turn", () => {
  const own = [move("wat"), { type: "free-attack" }, attack("snag", 9), attack("wat", 20), fell("snag")];
  const orcs = [turn("north"), move("grub"), move("grub"), attack("grub", 7), attack("grub", 0)];
  const breath = { type: "ability", figure: "wyrm", name: "Breath" };
  const wyrm = [breath, { type: "harmed", figure: "ivo", dealt: 11 }, fell("ivo"), fell("grub")];
  assert.equal(
    told(...own, ...orcs, ...wyrm),
    "Orcs moved 1 figure, hit 1 of 2 and dealt 7. The Wyrm used Breath and dealt 11. " +
      "You lost Ivo. Grub fell.",
  );
});

test("monsters that move straight after the side are told of, whatever it strikes back", () => {
  const reply = [{ type: "second-rank" }, attack("wat", 3)];
  const state = { type: "monster-state", figure: "wyrm", state: "going-home" };
  assert.equal(
    told(move("wat"), move("wyrm"), attack("wyrm", 0), ...reply, state),
    "The Wyrm moved, missed 1 attack and is now going home.",
  );
});

test("a figure that is pushed has done nothing, and a quiet turn has no account", () => {
  assert.equal(told(move("wat"), turn("north"), move("grub", "pushed")), "");
  assert.equal(account([], "south", scene), "");
});

test("the first turn tells of an enemy that went first, and of no earlier battle", () => {
  const earlier = [turn("south"), turn("north"), attack("grub", 5)];
  const log = [...earlier, { type: "battle-began" }, turn("north"), move("snag"), turn("south")];
  assert.equal(account(log, "south", scene), "Orcs moved 1 figure.");
});
