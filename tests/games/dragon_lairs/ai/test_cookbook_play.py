"""Every level plays the cookbook's units and items without a refused order."""

from pathlib import Path
from random import Random

import pytest

from skirmish.ai import computer
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import play_out
from skirmish.packs import load_content
from tests.games.dragon_lairs.ai.test_battle_skills import CONTENT, Staged, one

COOKBOOK = load_content(RULESET.schema, [Path(__file__).parents[4] / "content/examples/cookbook"])
NEW, OLD = DragonLairs(COOKBOOK).codex, DragonLairs(CONTENT).codex
UNITS = [key for key, it in NEW.units.items() if key not in OLD.units and it.radius < 2]
ITEMS = [key for key, it in NEW.items.items() if key not in OLD.items and it.bearer]
TERRAIN = [key for key in NEW.terrain if key not in OLD.terrain]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "random"])
@pytest.mark.parametrize("seed", range(3))
def test_a_medley_of_the_cookbook_is_played_with_legal_orders(level, seed):
    rng = Random(seed)
    items = rng.sample(ITEMS, len(ITEMS))
    ours, theirs = (
        [
            one(f"f{x}-{n}", unit, x, 40 + 4 * n, facing, carries=[items.pop()] if items else [])
            for n, unit in enumerate(["captain", *rng.choices(UNITS, k=5)])
        ]
        for x, facing in ((40, 0), (62, 180))
    )
    patch = {"kind": rng.choice(TERRAIN), "outline": [[48, 44], [54, 44], [54, 52], [48, 52]]}
    game = Staged(ours, theirs, seed, {"purse": 500}, COOKBOOK, terrain=[patch])
    players = {"us": computer(level), "them": computer(level)}
    out = play_out(game.rules, game.position, players, lambda state: state.round > 8)
    assert out.events
    assert out.fumbles == []


@pytest.mark.parametrize(("purse", "paid"), [(100, True), (10, False)])
def test_it_bribes_an_angry_monster_if_it_has_the_coins(purse, paid):
    troll = {"id": "troll", "monster": "toll-troll", "at": [50, 50], "state": "angry"}
    ours, theirs = [one("man", "spearman", 57, 50)], [one("orc", "cleaver", 120, 50)]
    game = Staged(ours, theirs, us={"purse": purse}, content=COOKBOOK, lairs=[troll]).play()
    assert bool(game.told("ability", ability="pay-toll")) == paid
